# Writes OUTPUT, a C++ file that defines SYMBOL as the digest of SOURCES, of every file that they
# include, and of the macros that the build defines for them. System headers and those of imported
# libraries are left out. Only contents count, so neither path, target nor compiler changes it.

cmake_minimum_required(VERSION 3.22)

include("${SETTINGS}")
execute_process(COMMAND "${COMPILER}" -std=c++20 -MM -MG -MT sources ${MACROS} ${FOLDERS} ${SOURCES}
                OUTPUT_VARIABLE rules COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\\n" " " rules "${rules}")
string(REPLACE "sources:" " " rules "${rules}")
string(REPLACE "$$" "$" rules "${rules}")
string(REGEX REPLACE "(['\"])" "\\\\\\1" rules "${rules}")
separate_arguments(files UNIX_COMMAND "${rules}")

set(digests ${MACROS})
list(FILTER digests INCLUDE REGEX "^-D[^_]")
list(REMOVE_ITEM digests -DNDEBUG)
string(REPLACE " " "\\ " dependencies "${OUTPUT}:")
foreach(file IN LISTS files)
  # An installed library's header is not found here, and keeps its bare name.
  if(IS_ABSOLUTE "${file}")
    file(SHA256 "${file}" digest)
    list(APPEND digests "${digest}")
    string(REGEX REPLACE "([ #])" "\\\\\\1" file "${file}")
    string(REPLACE "$" "$$" file "${file}")
    string(APPEND dependencies " ${file}")
  endif()
endforeach()
list(REMOVE_DUPLICATES digests)
list(SORT digests)
string(SHA256 digest "${digests}")

file(WRITE "${OUTPUT}.d" "${dependencies}\n")
file(WRITE "${OUTPUT}" "extern \"C\" const char ${SYMBOL}[] = \"${digest}\";\n")

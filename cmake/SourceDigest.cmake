# Writes OUTPUT, a C++ file that defines SYMBOL as the digest of SOURCES and of every file that they
# include, system headers apart. Only contents count, so neither path, target nor compiler changes it.

list(TRANSFORM INCLUDE_DIRS PREPEND "-I")
execute_process(COMMAND "${COMPILER}" -std=c++20 -MM -MG -MT sources ${INCLUDE_DIRS} ${SOURCES}
                OUTPUT_VARIABLE rules COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\\\n" " " rules "${rules}")
string(REPLACE "sources:" " " rules "${rules}")
string(REGEX REPLACE "(['\"])" "\\\\\\1" rules "${rules}")
separate_arguments(files UNIX_COMMAND "${rules}")

set(digests "")
string(REPLACE " " "\\ " dependencies "${OUTPUT}:")
foreach(file IN LISTS files)
  # A header that is not found belongs to another library, whose folder only the build knows.
  if(IS_ABSOLUTE "${file}" AND EXISTS "${file}")
    file(SHA256 "${file}" digest)
    list(APPEND digests "${digest}")
    string(REPLACE " " "\\ " file "${file}")
    string(APPEND dependencies " ${file}")
  endif()
endforeach()
list(REMOVE_DUPLICATES digests)
list(SORT digests)
string(SHA256 digest "${digests}")

file(WRITE "${OUTPUT}.d" "${dependencies}\n")
file(WRITE "${OUTPUT}" "extern \"C\" const char ${SYMBOL}[] = \"${digest}\";\n")

# backbench_add_digest(<library> <symbol> SOURCES <file>... [LIKE <target>] [LIBRARIES <library>...])
# Makes an object library that defines <symbol> as the digest of the files as <target> compiles them,
# and of the sources of those libraries that this build makes.
function(backbench_add_digest library symbol)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "LIKE" "SOURCES;LIBRARIES")
  set(digested "")
  foreach(source IN LISTS arg_SOURCES)
    cmake_path(ABSOLUTE_PATH source)
    list(APPEND digested "${source}")
  endforeach()

  set(compiled ${arg_LIKE})
  set(imported "")
  while(arg_LIBRARIES)
    list(POP_FRONT arg_LIBRARIES linked)
    if(NOT TARGET "${linked}" OR linked IN_LIST compiled OR linked IN_LIST imported)
      continue()
    endif()
    get_target_property(is_imported ${linked} IMPORTED)
    if(is_imported)
      list(APPEND imported ${linked})
      continue()
    endif()
    list(APPEND compiled ${linked})
    get_property(folder TARGET ${linked} PROPERTY SOURCE_DIR)
    get_property(sources TARGET ${linked} PROPERTY SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.(c|cc|cpp|cxx)$")
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
      list(APPEND digested "${source}")
    endforeach()
    foreach(property LINK_LIBRARIES INTERFACE_LINK_LIBRARIES)
      get_property(further TARGET ${linked} PROPERTY ${property})
      list(APPEND arg_LIBRARIES ${further})
    endforeach()
  endwhile()

  # Only a generated file can say how C++, and no other language, is compiled.
  set(settings "set(FLAGS [==[${CMAKE_CXX_FLAGS}]==])\n")
  macro(gather variable property)
    set(values ${ARGN})
    list(TRANSFORM values REPLACE "(.+)" "$<TARGET_PROPERTY:\\1,${property}>")
    string(APPEND settings "set(${variable} [==[${values}]==])\n")
  endmacro()
  gather(INCLUDE_DIRS INCLUDE_DIRECTORIES ${compiled})
  gather(DEFINITIONS COMPILE_DEFINITIONS ${compiled})
  gather(OPTIONS COMPILE_OPTIONS ${arg_LIKE})
  gather(IMPORTED_DIRS INTERFACE_INCLUDE_DIRECTORIES ${imported})
  gather(IMPORTED_DEFINITIONS INTERFACE_COMPILE_DEFINITIONS ${imported})
  string(APPEND settings "list(PREPEND INCLUDE_DIRS [==[${BACKBENCH_INCLUDE_DIRS}]==])\n"
                         "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PreprocessorFlags.cmake]==])\n")
  set(flags "${CMAKE_CURRENT_BINARY_DIR}/digests/${library}.$<CONFIG>.cmake")
  set(head "")
  if(arg_LIKE)
    set(head TARGET ${arg_LIKE})
  endif()
  file(GENERATE OUTPUT "${flags}" CONTENT "${settings}" CONDITION "$<COMPILE_LANGUAGE:CXX>" ${head})

  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/SourceDigest.cmake")
  set(digest "${CMAKE_CURRENT_BINARY_DIR}/digests/${library}.cpp")
  add_custom_command(
    OUTPUT "${digest}"
    COMMAND "${CMAKE_COMMAND}" "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DSOURCES=${digested}"
            "-DSETTINGS=${flags}" "-DOUTPUT=${digest}" -DSYMBOL=${symbol} -P "${script}"
    DEPENDS ${digested} "${script}" "${flags}"
    DEPFILE "${digest}.d"
    COMMENT "Digesting sources for ${library}"
    VERBATIM)
  add_library(${library} OBJECT "${digest}")
  set_target_properties(${library} PROPERTIES EXPORT_COMPILE_COMMANDS OFF
                                              POSITION_INDEPENDENT_CODE ON BACKBENCH_SETTINGS "${flags}")
endfunction()

# Builds the engine and the plugins as shared libraries, once for each target. The program itself
# is built for the baseline CPU and loads exactly one target, so instruction sets never mix.
#
# BACKBENCH_INCLUDE_DIRS must name the folders of the plugin headers.

set(BACKBENCH_TARGETS portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND BACKBENCH_TARGETS avx2 avx512)
endif()
set(BACKBENCH_FLAGS_portable "")
set(BACKBENCH_FLAGS_avx2 -mavx2 -mfma)
set(BACKBENCH_FLAGS_avx512 -mavx2 -mfma -mavx512f -mavx512dq -mavx512vl -mprefer-vector-width=512)

# These come last on the command line, so that a user's own flags cannot change a trial's bits.
set(BACKBENCH_EXACT_ARITHMETIC -fno-fast-math -ffp-contract=off -fno-math-errno)

include("${CMAKE_CURRENT_LIST_DIR}/BackbenchDigest.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BackbenchCuda.cmake")

# backbench_add_module(<name> TARGETS <target>... SOURCES <file>... [ALSO_DIGEST <file>...]
#                      [FOLDER <output folder>] [LIBRARIES <library>...])
# Makes <name>.so for the portable target and <name>.<target>.so for each other one. The CMake
# target <name>_module builds them all.
function(backbench_add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "TARGETS;SOURCES;ALSO_DIGEST;LIBRARIES")
  if(NOT arg_FOLDER)
    set(arg_FOLDER "${CMAKE_CURRENT_BINARY_DIR}")
  endif()
  set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  list(GET arg_TARGETS 0 first)
  backbench_add_digest(${name}_digest backbench_source_digest LIKE ${name}_${first}
                       SOURCES ${arg_SOURCES} ${arg_ALSO_DIGEST} LIBRARIES ${arg_LIBRARIES})

  add_custom_target(${name}_module ALL)
  foreach(target IN LISTS arg_TARGETS)
    set(library ${name}_${target})
    add_library(${library} MODULE ${arg_SOURCES} $<TARGET_OBJECTS:${name}_digest>)
    add_dependencies(${name}_module ${library})
    target_include_directories(${library} PRIVATE ${BACKBENCH_INCLUDE_DIRS})
    target_compile_features(${library} PRIVATE cxx_std_20)
    target_compile_options(${library} PRIVATE ${BACKBENCH_FLAGS_${target}}
                                              ${BACKBENCH_EXACT_ARITHMETIC} -Wno-psabi)
    # A mistake in a rule would otherwise be reported once for each type of Real.
    target_compile_options(${library} PRIVATE -ftemplate-backtrace-limit=4
                           $<IF:$<CXX_COMPILER_ID:GNU>,-fmax-errors=1,-ferror-limit=1>)
    target_link_options(${library} PRIVATE -fno-fast-math
                                           "-Wl,--version-script=${scripts}/module-symbols.map")
    target_link_libraries(${library} PRIVATE ${arg_LIBRARIES})
    set_target_properties(${library} PROPERTIES PREFIX "" OUTPUT_NAME "${name}"
                          LIBRARY_OUTPUT_DIRECTORY "${arg_FOLDER}" CXX_VISIBILITY_PRESET hidden)
    if(NOT target STREQUAL "portable")
      set_target_properties(${library} PROPERTIES OUTPUT_NAME "${name}.${target}")
    endif()
    # One target is enough for editors and linters.
    list(FIND arg_TARGETS ${target} place)
    if(place GREATER 0)
      set_target_properties(${library} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    endif()
  endforeach()
endfunction()

# backbench_add_plugin(<source> [FOLDER <output folder>] [LIBRARIES <library>...])
# Builds one plugin file, built-in or not, into libraries that are named after it. A problem is
# built for each target too, so that nothing here depends on what the file registers.
function(backbench_add_plugin source)
  cmake_path(GET source STEM name)
  backbench_add_module(${name} TARGETS ${BACKBENCH_TARGETS} SOURCES "${source}" ${ARGN})
  if(BACKBENCH_CUDA)
    list(GET BACKBENCH_TARGETS 0 target)
    backbench_add_cuda_build(${name} "${source}" ${name}_${target})
  endif()
endfunction()

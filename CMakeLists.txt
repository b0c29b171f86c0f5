cmake_minimum_required(VERSION 3.22)
project(Backbench VERSION 0.1.0 LANGUAGES CXX)

option(BACKBENCH_WARNINGS_AS_ERRORS "Fail the build on any warning" OFF)
option(BACKBENCH_ALL_TARGETS "Build for every CPU, not just this one" OFF)
option(BACKBENCH_TESTS "Build the tests" OFF)
option(BACKBENCH_BENCHMARKS "Build the timing benchmarks" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
# GCC 12 sees overlapping copies inside std::string where there are none (its bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# Clang 19 blames std::stable_sort's caller for a deprecated call inside libstdc++ 12.
add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
if(BACKBENCH_WARNINGS_AS_ERRORS)
  add_compile_options(-Werror)
endif()

# A conda environment's compiler cannot link the system's libraries, which would be found first.
get_filename_component(compiler_prefix "${CMAKE_CXX_COMPILER}/../.." ABSOLUTE)
if(EXISTS "${compiler_prefix}/conda-meta")
  list(APPEND CMAKE_PREFIX_PATH "${compiler_prefix}")
endif()

set(BACKBENCH_INCLUDE_DIRS "${PROJECT_SOURCE_DIR}/harness" "${PROJECT_SOURCE_DIR}/harness/include")
set(BACKBENCH_MODULE_FOLDER "${PROJECT_BINARY_DIR}/modules")
include(cmake/BackbenchModules.cmake)

if(NOT BACKBENCH_ALL_TARGETS AND NOT BACKBENCH_TESTS)
  include(cmake/NativeTarget.cmake)
endif()

add_subdirectory(harness)
add_custom_target(program)
add_dependencies(program backbench harness.engine_module)

# Every file in these folders is a plugin: there is no list to edit.
file(GLOB plugins CONFIGURE_DEPENDS algorithms/*.cpp problems/*.cpp)
set(plugin_index "")
foreach(plugin IN LISTS plugins)
  # NAME.cmake may set plugin_options, for more sources and libraries.
  set(plugin_options "")
  cmake_path(REPLACE_EXTENSION plugin cmake OUTPUT_VARIABLE companion)
  include("${companion}" OPTIONAL)
  backbench_add_plugin("${plugin}" FOLDER "${BACKBENCH_MODULE_FOLDER}" ${plugin_options})
  cmake_path(GET plugin STEM name)
  add_dependencies(program ${name}_module)
  string(APPEND plugin_index "${name}.so\n")
endforeach()
file(WRITE "${BACKBENCH_MODULE_FOLDER}/plugins.txt" "${plugin_index}")

include(cmake/Package.cmake)

if(BACKBENCH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BACKBENCH_BENCHMARKS)
  add_subdirectory(tests/timing)
endif()

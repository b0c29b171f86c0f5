# A project of its own, since it needs clang and its sanitizers. docs/data.md says how to run it.

cmake_minimum_required(VERSION 3.22)
project(BackbenchFuzz LANGUAGES CXX)

set(root "${PROJECT_SOURCE_DIR}/../..")
include("${root}/problems/file.cmake")

add_executable(fuzz_data_files data_files.cpp ${DATA_READERS})
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
set_target_properties(fuzz_data_files PROPERTIES CXX_STANDARD 20 CXX_SCAN_FOR_MODULES OFF)
target_include_directories(fuzz_data_files PRIVATE "${root}/harness" "${root}/problems")
target_compile_definitions(fuzz_data_files PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(fuzz_data_files PRIVATE -O1 -gline-tables-only ${sanitizers})
target_link_options(fuzz_data_files PRIVATE ${sanitizers})
target_link_libraries(fuzz_data_files PRIVATE Boost::headers fmt::fmt)

# Builds rules against the stand-in for the CUDA runtime. With the CUDA target, their kernels are
# nvcc's own code, translated to C; without it, the processor's compiler makes them.

set(BACKBENCH_EMULATED_RULES added_terms bp extended_cse levenberg_marquardt rprop CACHE STRING
    "The files of the rules that the GPU tests run, or `all`")
set(rules ${BACKBENCH_EMULATED_RULES})
if(rules STREQUAL "all")
  file(GLOB rules RELATIVE "${PROJECT_SOURCE_DIR}/algorithms" "${PROJECT_SOURCE_DIR}/algorithms/*.cpp")
  list(TRANSFORM rules REPLACE "\\.cpp$" "")
endif()
if(BACKBENCH_CUDA)
  find_package(Python3 REQUIRED)
  target_compile_definitions(commands_tests PRIVATE WITH_CUDA)
endif()

# The tests take every library that they find here.
file(GLOB built "${CMAKE_CURRENT_BINARY_DIR}/*.cuda.so")
foreach(library IN LISTS built)
  cmake_path(GET library STEM rule)
  if(NOT rule IN_LIST rules)
    file(REMOVE "${library}")
  endif()
endforeach()

foreach(rule IN LISTS rules)
  set(library stand_in.${rule})
  add_library(${library} MODULE "${PROJECT_SOURCE_DIR}/algorithms/${rule}.cpp"
              $<TARGET_OBJECTS:${rule}_digest> $<TARGET_OBJECTS:backbench.kernel_digest>)
  target_include_directories(${library} PRIVATE ${BACKBENCH_INCLUDE_DIRS} .)
  target_compile_options(${library} PRIVATE -O0 -DBACKBENCH_GPU -include gpu/kernels.hpp
                                            ${BACKBENCH_EXACT_ARITHMETIC})
  target_link_options(${library} PRIVATE
                      "-Wl,--version-script=${PROJECT_SOURCE_DIR}/cmake/module-symbols.map")
  set_target_properties(${library} PROPERTIES PREFIX "" OUTPUT_NAME ${rule}.cuda)
  if(NOT rule STREQUAL "bp")
    set_target_properties(${library} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
  if(BACKBENCH_CUDA)
    set(built "${PROJECT_BINARY_DIR}/cuda/${rule}")
    add_custom_command(
      OUTPUT ${rule}.o
      COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/ptx_to_c.py" "${built}.ptx" ${rule}.c
      COMMAND "${CMAKE_CXX_COMPILER}" -x c -std=gnu17 -w -fPIC -fwrapv -ffp-contract=off -c ${rule}.c
      DEPENDS ${rule}_cuda "${built}.done" ptx_to_c.py
      VERBATIM)
    target_sources(${library} PRIVATE ${rule}.o)
    target_compile_definitions(${library} PRIVATE KERNELS_ARE_TRANSLATED)
  endif()
endforeach()

# The optional target for NVIDIA cards. nvcc is called by a script, not as one of CMake's languages:
# Debian 12's CMake cannot ask it for C++20, and a rule that it rejects must still serve the CPU.

find_program(BACKBENCH_NVCC nvcc PATHS ENV CUDA_HOME /usr/local/cuda PATH_SUFFIXES bin)
set(has_card OFF)
if(BACKBENCH_NVCC AND EXISTS /dev/nvidiactl)
  set(has_card ON)
endif()
option(BACKBENCH_CUDA "Build the rules for NVIDIA cards too" ${has_card})
set(BACKBENCH_CUDA_ARCHITECTURE compute_75 CACHE STRING
    "nvcc's -arch. The driver compiles the default for whichever card it finds, once")
if(BACKBENCH_CUDA AND NOT BACKBENCH_NVCC)
  unset(BACKBENCH_CUDA CACHE)
  message(FATAL_ERROR "The CUDA target needs nvcc, which is not on PATH")
endif()

set(BACKBENCH_NVCC_FLAGS -x cu -std=c++20 --expt-relaxed-constexpr
    --fmad=false --ftz=false --prec-div=true --prec-sqrt=true
    -DBACKBENCH_GPU --pre-include gpu/kernels.hpp)

# A card's build of a rule holds the epoch loop, so the program checks that it has the same one.
function(backbench_need_kernel_digest)
  if(NOT TARGET backbench.kernel_digest)
    list(GET BACKBENCH_INCLUDE_DIRS 0 headers)
    backbench_add_digest(backbench.kernel_digest backbench_kernel_digest
                         SOURCES "${headers}/gpu/kernels.hpp")
  endif()
endfunction()

# backbench_add_cuda_build(<name> <source> <CMake target of one of its CPU libraries>)
# Makes <name>.cuda.so beside that library, or <name>.cuda.refused, which says why it cannot.
function(backbench_add_cuda_build name source sibling)
  backbench_need_kernel_digest()
  cmake_path(ABSOLUTE_PATH source)
  set(scripts "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(work "${CMAKE_CURRENT_BINARY_DIR}/cuda/${name}")
  get_target_property(folder ${sibling} LIBRARY_OUTPUT_DIRECTORY)
  get_target_property(settings ${name}_digest BACKBENCH_SETTINGS)
  set(digests "$<TARGET_OBJECTS:${name}_digest>;$<TARGET_OBJECTS:backbench.kernel_digest>")
  # The digests change whenever an included file does, so they stand for all of those.
  add_custom_command(
    OUTPUT "${work}.done"
    COMMAND "${CMAKE_COMMAND}" "-DNVCC=${BACKBENCH_NVCC}" "-DNVCC_FLAGS=${BACKBENCH_NVCC_FLAGS}"
            "-DARCHITECTURE=${BACKBENCH_CUDA_ARCHITECTURE}" "-DSOURCE=${source}"
            "-DSETTINGS=${settings}"
            "-DOBJECTS=${digests}" "-DWORK=${work}" "-DOUTPUT=${folder}/${name}.cuda"
            "-DMUST_SUCCEED=${BACKBENCH_WARNINGS_AS_ERRORS}" -P "${scripts}/CudaBuild.cmake"
    DEPENDS "${digests}" ${name}_digest backbench.kernel_digest "${scripts}/CudaBuild.cmake"
    COMMENT "Building ${name} for CUDA"
    VERBATIM)
  add_custom_target(${name}_cuda DEPENDS "${work}.done")
  add_dependencies(${name}_module ${name}_cuda)
endfunction()

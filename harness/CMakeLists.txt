find_package(benchmark 1.7 REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(TBB 2021 REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
# Its target has had a namespace since version 0.8.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# The code that turns settings into a training, and makes its starts, decides trials too, so it is
# digested with the engine. No plugin has a dot in its name, so none can take this one.
backbench_add_module(harness.engine TARGETS ${BACKBENCH_TARGETS} FOLDER "${BACKBENCH_MODULE_FOLDER}"
                     SOURCES engine/engine.cpp engine/pack_trainer.cpp
                     ALSO_DIGEST runner/cohort.cpp runner/runner.cpp runner/start.cpp
                                 experiment/experiment.cpp experiment/pairing.cpp experiment/problems.cpp
                                 experiment/protocol.cpp experiment/resolver.cpp)

# Each folder uses only those before it in this list.
set(folders support registry experiment runner store statistics tuning report timing slurm check cli)
list(TRANSFORM folders APPEND "/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
list(FILTER sources EXCLUDE REGEX "cli/main.cpp$")

backbench_need_kernel_digest()
add_library(backbench_harness STATIC ${sources} $<TARGET_OBJECTS:backbench.kernel_digest>)
# Most of a file's time goes into its headers, so each folder is compiled and linted as one unit.
option(BACKBENCH_UNITY "Compile a folder at a time: quicker from clean, slower after one edit" ON)
set_target_properties(backbench_harness PROPERTIES UNITY_BUILD ${BACKBENCH_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_property(SOURCE "${source}" PROPERTY UNITY_GROUP ${group})
endforeach()
target_include_directories(backbench_harness PUBLIC ${BACKBENCH_INCLUDE_DIRS})
target_compile_options(backbench_harness PUBLIC ${BACKBENCH_EXACT_ARITHMETIC})
list(JOIN BACKBENCH_TARGETS "," built_targets)
set_property(SOURCE registry/target.cpp PROPERTY COMPILE_DEFINITIONS
             BACKBENCH_BUILT_TARGETS="${built_targets}")
set_property(SOURCE support/version.cpp PROPERTY COMPILE_DEFINITIONS
             BACKBENCH_VERSION="${PROJECT_VERSION}")
set_property(SOURCE timing/benchmarks.cpp PROPERTY COMPILE_DEFINITIONS
             BACKBENCH_BENCHMARK_HAS_UNITS=$<VERSION_GREATER_EQUAL:${benchmark_VERSION},1.8>)
target_link_libraries(backbench_harness
  PUBLIC fmt::fmt
  PRIVATE Boost::program_options nlohmann_json::nlohmann_json OpenSSL::Crypto TBB::tbb
          benchmark::benchmark Threads::Threads yaml-cpp::yaml-cpp ${CMAKE_DL_LIBS})

add_executable(backbench cli/main.cpp)
target_link_libraries(backbench PRIVATE backbench_harness)

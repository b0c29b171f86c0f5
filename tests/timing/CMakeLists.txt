# The compiled parts of peers.py.

add_executable(contestant contestant.cpp)
target_link_libraries(contestant PRIVATE backbench_harness)
add_custom_target(peers)
add_dependencies(peers contestant program)

foreach(target IN LISTS BACKBENCH_TARGETS)
  add_executable(peak_${target} peak.cpp)
  target_compile_options(peak_${target} PRIVATE ${BACKBENCH_FLAGS_${target}} -ffp-contract=fast)
  add_dependencies(peers peak_${target})
endforeach()

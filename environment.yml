# Builds and runs Backbench without root: see docs/install.md.
name: backbench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - sysroot_linux-64=2.28 # what is built then runs wherever glibc is 2.28 or later
  - binutils
  - cmake
  - make
  - ninja
  - benchmark
  - fmt
  - libboost-devel
  - nlohmann_json
  - openssl
  - tbb-devel
  - yaml-cpp
  - gnuplot

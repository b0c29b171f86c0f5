# A thin front for CMake. NO_INSTALL=1 stops it from installing missing packages with apt.

BUILD ?= build
BACKBENCH = $(BUILD)/backbench
NEED = @NO_INSTALL='$(NO_INSTALL)' sh cmake/need-packages.sh
CONFIGURE = cmake -S . -B $(BUILD) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-G Ninja) \
            --log-level=WARNING $(CMAKE_FLAGS)

BUILD_PACKAGES = g++ cmake ninja-build libbenchmark-dev libboost-dev libboost-math-dev \
                 libboost-program-options-dev libfmt-dev libssl-dev libtbb-dev libyaml-cpp-dev \
                 nlohmann-json3-dev
PAPER_PACKAGES = gnuplot-nox fonts-dejavu-core lmodern texlive-latex-base texlive-latex-recommended
TEST_PACKAGES = doctest-dev poppler-utils

.PHONY: all all-targets cuda on-card package test build-packages paper-packages
.NOTPARALLEL:

all: build-packages
	@$(CONFIGURE)
	@cmake --build $(BUILD) --target program

all-targets: build-packages
	@$(CONFIGURE) -DBACKBENCH_ALL_TARGETS=ON
	@cmake --build $(BUILD) --target program

cuda: build-packages
	@$(CONFIGURE) -DBACKBENCH_CUDA=ON
	@cmake --build $(BUILD) --target program

on-card: cuda
	sh tests/gpu/same_bits.sh $(BACKBENCH) --trials 1000
	UNDER='compute-sanitizer --error-exitcode 1' sh tests/gpu/same_bits.sh $(BACKBENCH)

package: all-targets
	@cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

test: build-packages paper-packages
	$(NEED) $(TEST_PACKAGES)
	@$(CONFIGURE) -DBACKBENCH_TESTS=ON
	@cmake --build $(BUILD)
	ctest --test-dir $(BUILD) --output-on-failure --parallel $$(nproc)

build-packages:
	$(NEED) $(BUILD_PACKAGES)

paper-packages:
	$(NEED) $(PAPER_PACKAGES)

include paper/paper.mk
include tests/timing/timing.mk
include tests/platforms/platforms.mk

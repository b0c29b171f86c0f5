# The measurements of docs/timing.md. Each takes flags, such as BENCH_FLAGS, and none writes to results/.

# JAX gets an environment of its own if micromamba is at hand, unless PYTHON names another.
JAX_PYTHON = $(BUILD)/jax/bin/python
PYTHON ?= $(if $(shell command -v micromamba)$(wildcard $(JAX_PYTHON)),$(JAX_PYTHON),python3)

.PHONY: bench bi-cost peers wide

bench: all
	$(BACKBENCH) bench $(BENCH_FLAGS)

bi-cost: all
	$(BACKBENCH) bench tests/timing/bi-cost.yaml --benchmark_repetitions=30 $(BENCH_FLAGS)

wide: all
	$(NEED) python3
	@python3 -B tests/timing/wide.py --build $(BUILD) $(WIDE_FLAGS)

peers: build-packages $(filter $(JAX_PYTHON),$(PYTHON))
	$(NEED) python3 libfann-dev
	@$(CONFIGURE) -DBACKBENCH_ALL_TARGETS=ON -DBACKBENCH_BENCHMARKS=ON
	@cmake --build $(BUILD) --target peers
	@$(PYTHON) -B tests/timing/peers.py --build $(BUILD) $(if $(PROBEN1),--proben1 "$(PROBEN1_FOLDER)") $(PEERS_FLAGS)

$(JAX_PYTHON):
	$(if $(NO_INSTALL),$(error NO_INSTALL is set: name a Python with PYTHON=, with JAX or without))
	micromamba create --quiet --yes --prefix "$(abspath $(BUILD))/jax" --channel conda-forge 'jax=0.10' 'jaxlib=*=cpu*'

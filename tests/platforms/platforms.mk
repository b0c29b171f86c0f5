# Slow checks that CI leaves out: see docs/reproducibility.md. Builds stay in $(BUILD)/platforms.

PLATFORMS = conda aarch64 no-avx archive slurm

PACKAGES_aarch64 = g++-aarch64-linux-gnu qemu-user
PACKAGES_no-avx = qemu-user
PACKAGES_archive = git $(PAPER_PACKAGES)
PACKAGES_slurm = munge slurm-client slurmctld slurmd

.PHONY: platforms $(PLATFORMS:%=platform-%)

platforms: $(PLATFORMS:%=platform-%)

$(PLATFORMS:%=platform-%): platform-%: all-targets
	$(NEED) $(PACKAGES_$*)
	@mkdir -p $(BUILD)/platforms/$*
	BUILD_PACKAGES='$(BUILD_PACKAGES)' bash tests/platforms/$*.sh $(BUILD) $(BUILD)/platforms/$*

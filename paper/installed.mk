# Stands in for the Makefile when `backbench reproduce` runs paper.mk outside a checkout.

BUILD = build
# Read by the shell, as make would split a path at its spaces.
BACKBENCH = "$$BACKBENCH_PROGRAM"

.PHONY: all paper-packages
.NOTPARALLEL:

include paper/paper.mk

# paper is a link, and the shipped digests lie beside its target.
COMMITTED_DIGEST = cat paper/../results/$*/trials.sha256

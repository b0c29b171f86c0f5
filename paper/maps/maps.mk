# make maps runs the two experiments as they are written. With DEVICE=cuda, or SIZE=fine on a CPU,
# the same files get more trials and a finer grid.

DEVICE = cpu
SIZE = $(if $(filter cpu,$(DEVICE)),coarse,fine)

# 48 to a decade from 0.1 to 10. Every twelfth is a rate of the coarse grid.
FINE_RATES = [$(shell LC_ALL=C awk 'BEGIN { for (i = -48; i <= 48; i++) printf "%.3g,", 10 ^ (i / 48) }')]
MAPS_fine_rates = --trials 2000 --set 'learning_rate=$(FINE_RATES)' --set 'added_rate=$(FINE_RATES)'
MAPS_fine_starts = --trials 1000000

.PHONY: maps maps-pictures

maps: paper-packages maps/rates maps/starts

maps/%: all
	$(if $(filter coarse fine,$(SIZE)),,$(error SIZE is coarse or fine))
	@echo "Running paper/maps/$*.yaml"
	@$(BACKBENCH) run paper/maps/$*.yaml --device $(DEVICE) $(MAPS_$(SIZE)_$*) \
	  --out results/maps/$(SIZE)/$* >/dev/null

maps-pictures: maps
	$(NEED) poppler-utils
	pdftoppm -png -singlefile -r 130 results/maps/$(SIZE)/rates/figures/gain.pdf docs/pictures/gain
	pdftoppm -png -singlefile -r 130 results/maps/$(SIZE)/starts/figures/starts.pdf docs/pictures/starts

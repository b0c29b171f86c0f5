# paper/A/B.yaml runs into results/A/B, and the PDF reads the tables and figures from there.

EXPERIMENTS = $(patsubst paper/%.yaml,%,$(wildcard paper/bi/*.yaml paper/netto/*.yaml))
TYPESET = TEXINPUTS=paper: pdflatex -interaction=batchmode -halt-on-error -output-directory=$(BUILD)/paper

# $(call typeset,NAME) makes results/NAME.pdf from paper/NAME.tex. The second pass fills references.
define typeset
	@mkdir -p $(BUILD)/paper
	@{ $(TYPESET) $(1).tex && $(TYPESET) $(1).tex; } >/dev/null || \
	  { echo "The results are whole, but pdflatex failed: see $(BUILD)/paper/$(notdir $(1)).log" >&2; exit 1; }
	@cp $(BUILD)/paper/$(notdir $(1)).pdf results/
	@echo "Wrote results/$(notdir $(1)).pdf"
endef

.PHONY: reproduce verify pdf pictures

reproduce: paper-packages all $(EXPERIMENTS:%=run/%) pdf

# A run reuses the trials that its folder has from the same code, and says so.
run/%: all
	@echo "Running paper/$*.yaml"
	@$(BACKBENCH) run paper/$*.yaml --out results/$* >/dev/null

verify: all $(EXPERIMENTS:%=verify/%)
	@echo "This machine gives the committed trials of both papers, bit for bit."

# The digest is git's, since `make reproduce` rewrites the file.
COMMITTED_DIGEST = git show HEAD:./results/$*/trials.sha256 2>/dev/null || cat results/$*/trials.sha256

# Trains in an empty folder, so nothing is reused.
verify/%: all
	@rm -rf $(BUILD)/verify/$* && mkdir -p $(BUILD)/verify/$*
	@$(BACKBENCH) run paper/$*.yaml --out $(BUILD)/verify/$* --no-report >$(BUILD)/verify/log 2>&1 || \
	  { cat $(BUILD)/verify/log >&2; exit 1; }
	@{ $(COMMITTED_DIGEST); } | \
	  cmp -s - $(BUILD)/verify/$*/trials.sha256 || \
	  { echo "paper/$*.yaml does not give its committed digest. Its trials are in $(BUILD)/verify/$*" >&2; exit 1; }
	@rm -r $(BUILD)/verify/$*
	@echo "paper/$*.yaml gives its committed digest"

pdf:
	@mkdir -p results/netto/neuron && cp paper/netto/neuron.gp results/netto/neuron/
	@cd results/netto/neuron && gnuplot --default-settings neuron.gp || \
	  echo "The neuron is not drawn, because gnuplot is missing or failed." >&2
	$(call typeset,backbench)

# The README's pictures are tracked, so `make reproduce` leaves them alone.
pictures: paper-packages run/bi/readings
	cp results/bi/readings/figures/readings.svg docs/pictures/

-include paper/*/*.mk

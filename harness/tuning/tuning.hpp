#pragma once

#include "experiment/experiment.hpp"
#include "store/journal.hpp"
#include "tuning/search.hpp"

namespace backbench {

/// The top-level `tune` key. The budget is the same for every algorithm on every problem.
struct TuningRules {
    int budget = 32;
    int trials = 32;
    Search search = Search::quasi_random;
    std::uint64_t seed = 0; ///< never the seed of the reported trials
};

struct Attempt {
    Candidate values;
    long successes = 0;
    double ert_passes = infinity;
    double median_half_sse = infinity;
    double validation_sep = infinity;
};

/// The search for one cell's settings. Without dimensions, there is nothing to search.
struct CellTuning {
    std::vector<Dimension> dimensions;
    std::vector<Attempt> attempts;

    /// The fewest passes per success and, among equals, the lowest validation and then training
    /// error.
    const Attempt& best() const;
    Names keys_at_edge() const;
};

/// Checks everything as it is made, and trains only in `search`.
class Tuning {
public:
    Tuning(Node document, const Registry& registry, const Names& other_keys);

    /// Returns how many of its trials the journal already had.
    long search(Journal& journal, const EngineLibrary& engine, const RunOptions& options);

    const TuningRules& rules() const { return rules_; }
    const Design& design() const { return design_; }
    /// In the order of the design's cells.
    const std::vector<CellTuning>& cells() const { return cells_; }

    /// The experiment with the best settings filled in, for `backbench run`.
    Node tuned_document() const;

private:
    Experiment attempts_on(int problem) const;
    Node chosen_settings(int cell) const;

    Node document_;
    const Registry& registry_;
    Design design_;
    GridPoints points_;
    TuningRules rules_;
    std::vector<CellTuning> cells_;
};

} // namespace backbench

#pragma once

#include "experiment/experiment.hpp"

namespace backbench {

/// A cell to be timed, in one precision.
struct Subject {
    Training training;
    int trials;
    std::string problem; ///< its label, as is the next
    std::string algorithm;
    std::string baseline; ///< the algorithm that its cost is relative to, which may be itself
};

/// Which of an experiment's cells to time. An empty list lets all pass.
struct Selection {
    Names algorithms{};
    Names problems{};
};

struct Subjects {
    std::vector<Subject> timed;
    Names remarks; ///< what was read from files, and which pairs were skipped
};

/// The selected cells of an experiment, and their baselines. A pair that its rule refuses is
/// skipped, where `read_experiment` would fail.
Subjects read_subjects(const Node& document, const Registry& registry, const Selection& selection);

} // namespace backbench

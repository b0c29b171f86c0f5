#pragma once

#include "report/figures/figure.hpp"
#include "report/tables/table.hpp"
#include "timing/subjects.hpp"
#include "timing/timing.hpp"

namespace backbench {

struct Exhibits {
    std::vector<Table> tables;
    std::vector<Figure> figures;
};

/// A table and a figure for each gauge that was timed.
Exhibits timing_exhibits(const std::vector<Subject>& subjects, const TimingRun& run);

/// The ratio of each benchmark that is in both runs. Fails if there is none.
Exhibits comparison_exhibits(const TimingRun& before, const TimingRun& after);

} // namespace backbench

#include "runner/tally.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <atomic>

namespace backbench {

struct Tally::Counters {
    tbb::enumerable_thread_specific<CurveCounter> curves;
    std::atomic<std::size_t> trials = 0;
};

Tally::Tally(int trials, int max_epochs)
    : checkpoints_(checkpoints(max_epochs)), trials_(trials),
      counters_(std::make_unique<Counters>()) {}

Tally::~Tally() = default;

bool Tally::add(const Finished& finished) {
    for (std::size_t i = 0; i < finished.trials.size(); ++i) {
        trials_[finished.numbers[i]] = finished.trials[i];
    }
    counters_->curves.local().add(finished, checkpoints_);
    const std::size_t all = trials_.size();
    return !finished.trials.empty() && (counters_->trials += finished.trials.size()) == all;
}

CellResult Tally::result() && {
    Curve curve;
    if (counters_->trials == trials_.size()) {
        CurveCounter& sum = *counters_->curves.begin();
        for (const CurveCounter& counter : counters_->curves) {
            if (&counter != &sum) {
                sum.add(counter);
            }
        }
        curve = sum.curve(checkpoints_, static_cast<int>(trials_.size()));
    }
    counters_.reset();
    return {std::move(trials_), std::move(curve)};
}

} // namespace backbench

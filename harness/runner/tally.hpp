#pragma once

#include "runner/curve.hpp"

#include <memory>

namespace backbench {

struct CellResult {
    std::vector<Trial> trials; ///< by number; one that another shard has is still `running`
    Curve curve;               ///< empty unless every trial is there
};

/// Gathers one cell's finished trials, in any order and from any threads at once.
class Tally {
public:
    Tally(int trials, int max_epochs);
    ~Tally();
    Tally(const Tally&) = delete;
    Tally& operator=(const Tally&) = delete;

    /// Each trial must come once. True for the one call that brings the last of them.
    bool add(const Finished& finished);
    CellResult result() &&;

private:
    struct Counters;

    std::vector<int> checkpoints_;
    std::vector<Trial> trials_;
    std::unique_ptr<Counters> counters_;
};

} // namespace backbench

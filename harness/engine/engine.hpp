#pragma once

// The boundary between the program, built for any CPU, and the engine, built once per target.

#include "engine/trial.hpp"
#include "experiment/training.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace backbench {

/// Numbers of several trials: a row for each quantity and a column for each trial, so that a pack
/// is a run of neighbours. f32 trials are held here exactly.
class Columns {
public:
    Columns() = default;
    Columns(long rows, int columns)
        : numbers_(static_cast<std::size_t>(rows * columns)), columns_(columns) {}

    double* operator[](long row) { return numbers_.data() + row * columns_; }
    const double* operator[](long row) const { return numbers_.data() + row * columns_; }

private:
    std::vector<double> numbers_;
    int columns_ = 0;
};

/// Trials of one cell on one split, all at the same epoch. Each is a member, numbered from 0.
struct Cohort {
    std::vector<int> numbers; ///< each member's trial number
    std::vector<Trial> trials;
    std::vector<int> running; ///< the member in each column of `state`
    Columns state;            ///< rows as in `StateLayout`
    Columns last_weights; ///< a column for each member as it ends; its best, under early stopping
    std::vector<int> checkpoints; ///< the epochs at which each member's error is kept
    std::vector<ErrorBin> errors; ///< those errors, one member's after another's
};

/// What the passes say of one set of weights.
struct Evaluation {
    double half_sse = 0;
    double saturation = 0;
    double objective = 0;
    std::vector<double> gradient;
};

/// Trains the trials of one cell. It holds working memory, so each thread needs its own.
/// A plain rule's members are part of that memory, so there each trial needs its own.
class Trainer {
public:
    virtual ~Trainer() = default;

    /// For each of the `epochs`: judges the running trials, ends those that are done, and updates
    /// the others. Returns the members that ended, which have then left `cohort.running`.
    virtual std::vector<int> advance(Cohort& cohort, Indices epochs) = 0;

    /// Completes the records of members that have ended.
    virtual void conclude(Cohort& cohort, std::span<const int> members) = 0;

    /// Over the whole training set, with the rule's state as it is at the start of a trial.
    virtual Evaluation evaluate(std::span<const double> weights) = 0;
};

struct CohortSizes {
    int pack = 1; ///< a multiple of this leaves no lane idle
    int most = 1;
};

struct Engine {
    int contract;
    CohortSizes (*cohort_sizes)(const Training&);
    Trainer* (*new_trainer)(const Training&);
};

} // namespace backbench

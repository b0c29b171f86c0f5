#pragma once

#include "runner/engine_library.hpp"
#include "runner/start.hpp"

#include <functional>

namespace backbench {

/// The epochs at which a learning curve is sampled: each of the first few, then ever further apart,
/// but at least about `resolution` of them. The last is `max_epochs`.
std::vector<int> checkpoints(int max_epochs, int resolution = 100);

/// How many of the `checkpoints` a trial has reached, if it ended after these `epochs`.
int checkpoints_reached(const std::vector<int>& checkpoints, int epochs);

/// The trials with these numbers, before their first epoch.
Cohort start_cohort(const Training& training, std::vector<int> numbers);

/// Trials that have ended. For each in turn, `errors` has its error at every checkpoint that it
/// reached.
struct Finished {
    std::vector<int> numbers;
    std::vector<Trial> trials;
    std::vector<ErrorBin> errors;
};
using HandOver = std::function<void(Finished, double share_done)>;

/// Hands these members over, once `epochs` are done.
void hand_over_members(const Cohort& cohort, const std::vector<int>& members, int epochs,
                       const HandOver& hand_over);

/// Calls `advance` with one stretch of epochs after another, until it says that no trial is left.
/// Calls `collect` with the epochs done about twice a second, and at the end.
void pace(int patterns, const std::function<bool(Indices epochs)>& advance,
          const std::function<void(int epochs)>& collect);

/// Trains any trials that share a split. About twice a second, and at the end, it hands over those
/// that have ended since, which may be none. An exception from `hand_over` stops it.
void train_cohort(const Training& training, std::vector<int> numbers, const EngineLibrary& engine,
                  const HandOver& hand_over);

} // namespace backbench

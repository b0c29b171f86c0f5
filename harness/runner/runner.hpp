#pragma once

#include "runner/tally.hpp"

namespace backbench {

class Gpu;

struct RunOptions {
    int threads = 0; ///< 0 for every core that the process may use
    /// Told the share of the work that is done, from any thread.
    std::function<void(double)> on_progress{};
    const Gpu* gpu = nullptr; ///< null to train on the processor
};

int available_threads();

using TrialNumbers = std::vector<int>;

/// Trains the trials `numbers[cell]` of each training, and gives them to `keep` from any thread
/// soon after they end. An exception from `keep` stops every thread.
void train_trials(const std::vector<Training>& trainings, std::vector<TrialNumbers> numbers,
                  const EngineLibrary& engine, const RunOptions& options,
                  const std::function<void(int cell, const Finished&)>& keep);

/// Runs `trials` trials of each training. No option changes a bit of the result.
std::vector<CellResult> run_trials(const std::vector<Training>& trainings, int trials,
                                   const EngineLibrary& engine, const RunOptions& options = {});

} // namespace backbench

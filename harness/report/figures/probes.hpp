#pragma once

// Traces and surfaces need the engine. A run computes them, so that `report` never trains.

#include "report/plan/plan.hpp"

namespace backbench {

/// Fails, before any training, if a trace asks for a quantity that none of its cells records.
void check_probes(const Plan& plan, const Experiment& experiment);

/// The cells whose trainings `probe` asks for, in order.
std::vector<int> probed_cells(const Plan& plan);

std::vector<Probe> probe(const Plan& plan, const std::function<const Training&(int)>& training_of,
                         const Results& results, const EngineLibrary& engine);

/// Empty if no trial meets the rule.
std::optional<int> chosen_trial(const TrialRule& rule, const Results& results);

} // namespace backbench

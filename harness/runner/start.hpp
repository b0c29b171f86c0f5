#pragma once

#include "experiment/training.hpp"

namespace backbench {

/// A trial's first weights. They depend on the seed, the trial, the shape and `init` alone.
std::vector<double> starting_weights(const Training& training, int trial);

/// The same for `Start::Method::plane`, which needs no shape, so that a report can place a trial.
std::vector<double> start_on_plane(const Start& plane, std::uint64_t seed, int trial);

} // namespace backbench

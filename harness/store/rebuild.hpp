#pragma once

#include "experiment/experiment.hpp"

namespace backbench {

/// These `cells` of a stored design, in their order, as today's plugins and data files make them. A
/// data file that has moved is sought in the working folder, and in `folder` and those above it.
Experiment rebuild(const Design& design, const std::vector<int>& cells, const Path& folder,
                   const Registry& registry);

} // namespace backbench

#pragma once

#include "gpu/card.hpp"
#include "registry/registry.hpp"

namespace backbench {

/// Loads the plugin's build for a card. Fails with an `InputError` if there is none, or if it is
/// not from the same sources as the plugin and this program.
const GpuModule& load_gpu_module(const AlgorithmPlugin& plugin);

} // namespace backbench

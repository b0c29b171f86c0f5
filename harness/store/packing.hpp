#pragma once

// Finished trials as few bytes, which are the same on every machine.

#include "runner/cohort.hpp"

namespace backbench {

std::string pack_trials(const Finished& finished);

/// These throw `std::out_of_range` on bytes that `pack_trials` did not make.
Finished unpack_trials(std::string_view bytes);
std::vector<int> unpack_numbers(std::string_view bytes);

} // namespace backbench

#pragma once

#include "experiment/experiment.hpp"

namespace backbench {

/// A digest of all that decides a cell's trials: its settings, the seed, the precision, the data,
/// and the sources of the engine and the plugins. Labels, paths, the cell's number and the number
/// of trials have no part in it.
std::string identity_of(const Design& design, const Cell& cell, const std::string& engine_digest);
Names identities_of(const Design& design, const std::string& engine_digest);

/// What shapes the reports but no trial, as text to compare: labels, tags and the report's keys.
std::string presentation_of(const Design& design, const Node& report);

/// What differs between two accounts of a cell, such as "the code of rprop" or "the data of file".
Names changes_between(const Cell& before, const Cell& after);

/// "cell 3 (rprop on xor)"
std::string cell_words(const Design& design, int cell);

} // namespace backbench

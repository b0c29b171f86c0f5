#pragma once

#include "store/csv.hpp"
#include "store/results.hpp"

namespace backbench {

/// The fields that all of a cell's rows begin with.
std::string row_start(const Design& design, int cell);
void add_row(CsvRows& rows, std::string_view start, int number, const Trial& trial);

/// Leaves out the trials that are another shard's. Returns the file's digest.
std::string write_trials(const Path& path, const Results& results);
void read_trials(const Path& path, Results& results);

} // namespace backbench

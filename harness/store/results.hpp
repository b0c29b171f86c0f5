#pragma once

#include "experiment/experiment.hpp"
#include "runner/runner.hpp"
#include "store/shard.hpp"

#include <map>

namespace backbench {

/// A number that a figure needs, and that takes the engine to compute: one point of a trial's
/// trace (x is the epoch, y the trial), or of an error surface (x and y are two weights).
struct Probe {
    std::string figure;
    int cell;
    std::string quantity;
    double x;
    double y;
    double value;
};

/// All that a results folder holds. A report needs nothing else.
struct Results {
    Design design;
    Node report; ///< the keys of the experiment file that shape its report
    std::vector<CellResult> cells{};
    std::vector<Probe> probes{};
};

/// How the results came about. None of it affects their bits but the engine's sources.
struct Circumstances {
    std::string engine_digest;
    std::string target;
    int threads = 0;
    long started = 0; ///< Unix time
    double seconds = 0;
    long reused = 0; ///< trials that were not trained in those seconds
    Shard shard{};
};

inline constexpr int format_version = 1;

using FileDigests = std::map<std::string, std::string>;

/// Returns the digests of the CSV files. A shard has only trials.csv, with its own rows.
FileDigests write_results(const Path& folder, const Results& results,
                          const Circumstances& circumstances);

/// Fails with an `InputError` if a file is missing, or is not as the run wrote it.
Results read_results(const Path& folder);

} // namespace backbench

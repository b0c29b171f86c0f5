#pragma once

#include "registry/registry.hpp"
#include "runner/runner.hpp"
#include "support/text.hpp"

#include <optional>

namespace backbench {

/// A seeded choice of so many trials in each cell.
struct TrialSample {
    int size;
    std::uint64_t seed;
};

struct Verification {
    long stored = 0;
    long checked = 0;
    long differing = 0;
    std::string first_difference{}; ///< the trial's name, and its row then and now
    Names altered_files{};
    Names edited_cells{}; ///< whose entries in the manifest no longer give their identity
    Names changes{};      ///< to code, data and settings since the run
    bool same_data = true;
    bool bits_promised = true; ///< for every trial that differs

    /// Other code is no failure, if it gives the same trials.
    bool passed() const { return differing == 0 && altered_files.empty() && same_data; }
};

/// Trains a folder's trials again from its manifest, and compares them with the text of trials.csv.
/// It neither reads the journal nor writes anything.
Verification verify(const Path& folder, std::optional<TrialSample> sample, const Registry& registry,
                    const RunOptions& options);

} // namespace backbench

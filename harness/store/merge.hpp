#pragma once

#include "store/journal.hpp"
#include "store/manifest.hpp"

namespace backbench {

/// The folders of all the shards of one experiment.
class Shards {
public:
    /// In any order. Fails with an `InputError` that names any that are missing, unfinished,
    /// damaged, given twice, or of another experiment.
    explicit Shards(const std::vector<Path>& folders);

    /// Shard 0's, with the seconds of them all.
    const Manifest& manifest() const { return manifest_; }
    const std::vector<Path>& folders() const { return folders_; }

    /// Adds their trials to a journal, and reads them all from it.
    std::vector<CellResult> join_in(Journal& journal) const;

private:
    Manifest manifest_;
    std::vector<Path> folders_; ///< by the shard's number
};

} // namespace backbench

#pragma once

#include "store/journal.hpp"
#include "store/manifest.hpp"

namespace backbench {

struct Resumed {
    std::vector<CellResult> cells;
    long reused = 0;
    long trained = 0;
    std::vector<int> trained_cells{};
};

/// Trains those of the shard's trials that the journal lacks, and reads them all from it.
Resumed resume(const Experiment& experiment, Shard shard, Journal& journal,
               const EngineLibrary& engine, const RunOptions& options);

/// The shard's trials of each cell, from a journal that has them all.
std::vector<CellResult> gather(Journal& journal, const Design& design, const Names& identities,
                               Shard shard);

/// Copies those of the shard's trials that `into` lacks. False if `from` lacks some of them too.
/// Fails with an `InputError` if the two differ on a trial that both have.
bool copy_trials(Journal& from, Journal& into, const Design& design, const Names& identities,
                 Shard shard);

/// Whether the folder holds this shard of the experiment finished, sound and up to date, so that
/// running it again would change nothing. The default shard is a whole run, or a merged one.
bool is_finished(const Path& folder, const Design& design, const Node& report,
                 const std::string& engine_digest, Shard shard = {});

/// How many of the trials that the manifest names are not in the folder's journal.
long lacking_trials(const Path& folder, const Manifest& manifest);

} // namespace backbench

#include "store/resume.hpp"

#include "store/identity.hpp"
#include "support/input_error.hpp"

#include <tbb/parallel_for.h>

#include <set>

namespace backbench {

Resumed resume(const Experiment& experiment, Shard shard, Journal& journal,
               const EngineLibrary& engine, const RunOptions& options) {
    const Design& design = experiment.design;
    const Names identities = identities_of(design, engine.digest());
    Resumed resumed;
    std::vector<TrialNumbers> untrained(identities.size());
    std::set<std::string> seen;
    for (const int cell : upto(static_cast<int>(identities.size()))) {
        TrialNumbers numbers = shard.trials_of(identities[cell], design.trials);
        const long wanted = std::ssize(numbers);
        numbers = journal.missing(identities[cell], std::move(numbers));
        resumed.reused += wanted - std::ssize(numbers);
        resumed.trained += std::ssize(numbers);
        if (!numbers.empty()) {
            resumed.trained_cells.push_back(cell);
        }
        // Cells that differ only in their labels are trained once.
        if (seen.insert(identities[cell]).second) {
            untrained[cell] = std::move(numbers);
        }
    }
    train_trials(
        experiment.trainings, std::move(untrained), engine, options,
        [&](int cell, const Finished& finished) { journal.append(identities[cell], finished); });
    resumed.cells = gather(journal, design, identities, shard);
    return resumed;
}

std::vector<CellResult> gather(Journal& journal, const Design& design, const Names& identities,
                               Shard shard) {
    std::vector<CellResult> cells(identities.size());
    tbb::parallel_for(std::size_t{0}, cells.size(), [&](std::size_t cell) {
        const int max_epochs = design.cells[cell].max_epochs();
        Tally tally(design.trials, max_epochs);
        journal.read(identities[cell], max_epochs, shard.trials_of(identities[cell], design.trials),
                     [&](const Finished& finished) { tally.add(finished); });
        cells[cell] = std::move(tally).result();
    });
    return cells;
}

bool copy_trials(Journal& from, Journal& into, const Design& design, const Names& identities,
                 Shard shard) {
    bool is_complete = true;
    for (std::size_t cell = 0; cell < identities.size(); ++cell) {
        const std::string& identity = identities[cell];
        const TrialNumbers numbers =
            into.missing(identity, shard.trials_of(identity, design.trials));
        is_complete = is_complete && from.missing(identity, numbers).empty();
        from.read(identity, design.cells[cell].max_epochs(), numbers,
                  [&](const Finished& finished) { into.append(identity, finished); });
    }
    return is_complete;
}

bool is_finished(const Path& folder, const Design& design, const Node& report,
                 const std::string& engine_digest, Shard shard) {
    try {
        const Manifest manifest = read_manifest(folder);
        return manifest.circumstances.shard == shard && manifest.design.trials == design.trials &&
               manifest.identities == identities_of(design, engine_digest) &&
               presentation_of(manifest.design, manifest.report) ==
                   presentation_of(design, report) &&
               altered_files(folder, manifest).empty() &&
               (shard.is_whole() ? std::filesystem::exists(folder / "summary.csv")
                                 : lacking_trials(folder, manifest) == 0);
    } catch (const InputError&) {
        return false;
    }
}

long lacking_trials(const Path& folder, const Manifest& manifest) {
    const Journal journal(folder, Journal::Access::read);
    long lacking = 0;
    for (const std::string& identity : manifest.identities) {
        lacking += std::ssize(journal.missing(
            identity, manifest.circumstances.shard.trials_of(identity, manifest.design.trials)));
    }
    return lacking;
}

} // namespace backbench

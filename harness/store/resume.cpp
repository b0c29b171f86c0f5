#include "store/resume.hpp"

#include "store/identity.hpp"
#include "store/packing.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <set>

namespace backbench {
namespace {

/// A checksum of these trials, whatever their order in the journal.
std::size_t checksum_in(Journal& journal, const std::string& identity, int max_epochs,
                        const TrialNumbers& numbers) {
    std::atomic<std::size_t> sum = 0;
    journal.read(identity, max_epochs, numbers, [&](const Finished& finished) {
        for (std::size_t i = 0; i < finished.trials.size(); ++i) {
            sum += std::hash<std::string>()(
                pack_trials({{finished.numbers[i]}, {finished.trials[i]}, {}}));
        }
    });
    return sum;
}

} // namespace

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
        const int max_epochs = design.cells[cell].max_epochs();
        const TrialNumbers all = shard.trials_of(identity, design.trials);
        const TrialNumbers numbers = into.missing(identity, all);
        is_complete = is_complete && from.missing(identity, numbers).empty();

        TrialNumbers held;
        TrialNumbers in_both;
        std::ranges::set_difference(all, numbers, std::back_inserter(held));
        std::ranges::set_difference(held, from.missing(identity, held),
                                    std::back_inserter(in_both));
        if (!in_both.empty() && checksum_in(from, identity, max_epochs, in_both) !=
                                    checksum_in(into, identity, max_epochs, in_both)) {
            throw InputError(
                fmt::format("{} and {} conflict: they hold different results for the "
                            "same trials of {}. `backbench verify` tells which is right",
                            from.path().string(), into.path().string(),
                            cell_words(design, static_cast<int>(cell))));
        }
        from.read(identity, max_epochs, numbers,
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

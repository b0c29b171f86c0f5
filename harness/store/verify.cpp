#include "store/verify.hpp"

#include "store/folder.hpp"
#include "store/identity.hpp"
#include "store/manifest.hpp"
#include "store/rebuild.hpp"
#include "store/trials_csv.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace backbench {
namespace {

/// Knuth's selection sampling, since `std::sample` differs between libraries.
TrialNumbers sample_of(const TrialNumbers& numbers, int size, std::mt19937_64& random) {
    TrialNumbers chosen;
    std::size_t left = numbers.size();
    for (const int number : numbers) {
        if (random() % left-- < size - chosen.size()) {
            chosen.push_back(number);
        }
    }
    return chosen;
}

void find_changes(const Manifest& manifest, const Design& today, const EngineLibrary& engine,
                  Verification& found) {
    const Design& design = manifest.design;
    const std::string& engine_then = manifest.circumstances.engine_digest;
    if (engine.digest() != engine_then) {
        found.changes.emplace_back("the code of the engine");
    }
    for (const int cell : upto(static_cast<int>(design.cells.size()))) {
        for (const std::string& change : changes_between(design.cells[cell], today.cells[cell])) {
            if (!contains(found.changes, change)) {
                found.changes.push_back(change);
            }
        }
        found.same_data &= design.cells[cell].data_digest == today.cells[cell].data_digest;
        if (manifest.is_edited &&
            manifest.identities[cell] != identity_of(design, design.cells[cell], engine_then)) {
            found.edited_cells.push_back(cell_words(design, cell));
        }
    }
}

/// `trials` go with the `chosen` numbers. The file has a line for each trial of the shard in turn.
void compare_rows(const Path& file, const Manifest& manifest,
                  const std::vector<TrialNumbers>& chosen,
                  const std::vector<std::vector<Trial>>& trials, Verification& found) {
    const Design& design = manifest.design;
    std::ifstream stream(file, std::ios::binary);
    std::string line;
    std::getline(stream, line);
    CsvRows rows;
    for (const int cell : upto(static_cast<int>(chosen.size()))) {
        const std::string start = row_start(design, cell);
        std::size_t place = 0;
        for (const int number :
             manifest.circumstances.shard.trials_of(manifest.identities[cell], design.trials)) {
            ++found.stored;
            if (!std::getline(stream, line)) {
                line = "nothing, as the file ends before it";
            }
            if (place == chosen[cell].size() || chosen[cell][place] != number) {
                continue;
            }
            ++found.checked;
            rows.clear();
            add_row(rows, start, number, trials[cell][place++]);
            const std::string_view row = rows.text().substr(0, rows.text().size() - 1);
            if (row == line) {
                continue;
            }
            found.bits_promised &= design.cells[cell].bits_promised;
            if (found.differing++ == 0) {
                found.first_difference =
                    fmt::format("trial {} of {}:\n  stored: {}\n  now:    {}", number,
                                cell_words(design, cell), on_one_line(line), row);
            }
        }
    }
}

} // namespace

Verification verify(const Path& folder, std::optional<TrialSample> sample, const Registry& registry,
                    const RunOptions& options) {
    const Manifest manifest = read_manifest(folder);
    const Design& design = manifest.design;
    std::vector<int> cells(design.cells.size());
    std::iota(cells.begin(), cells.end(), 0);
    const Experiment experiment = rebuild(design, cells, folder, registry);
    const EngineLibrary engine(registry.target());
    Verification found{.altered_files = altered_files(folder, manifest) + edited_files(folder)};
    find_changes(manifest, experiment.design, engine, found);

    std::vector<TrialNumbers> chosen;
    std::vector<std::vector<Trial>> trials;
    std::mt19937_64 random(sample ? sample->seed : 0);
    for (const std::string& identity : manifest.identities) {
        TrialNumbers all = manifest.circumstances.shard.trials_of(identity, design.trials);
        chosen.push_back(sample ? sample_of(all, sample->size, random) : std::move(all));
        trials.emplace_back(chosen.back().size());
    }
    train_trials(
        experiment.trainings, chosen, engine, options, [&](int cell, const Finished& finished) {
            for (std::size_t i = 0; i < finished.trials.size(); ++i) {
                const auto place = std::ranges::lower_bound(chosen[cell], finished.numbers[i]);
                trials[cell][place - chosen[cell].begin()] = finished.trials[i];
            }
        });
    compare_rows(folder / "trials.csv", manifest, chosen, trials, found);
    return found;
}

} // namespace backbench

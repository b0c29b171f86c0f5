#include "store/merge.hpp"

#include "cli/commands.hpp"
#include "cli/study.hpp"
#include "report/figures/probes.hpp"
#include "store/identity.hpp"
#include "store/rebuild.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace backbench {
namespace {

bool lies_within(const Path& inner, const Path& outer) {
    const Path way = std::filesystem::relative(inner, outer);
    return !way.empty() && *way.begin() != "..";
}

/// A folder that holds nothing but these shards may take their merged results too.
void make_room(const Path& out, const std::vector<Path>& shards) {
    if (!std::filesystem::is_directory(out)) {
        return;
    }
    for (const Path& shard : shards) {
        if (std::filesystem::equivalent(shard, out)) {
            throw InputError(fmt::format("--out: {} is one of the shards", out.string()));
        }
    }
    for (const auto& entry : std::filesystem::directory_iterator(out)) {
        if (std::ranges::none_of(shards,
                                 [&](const Path& one) { return lies_within(one, entry); })) {
            return;
        }
    }
    adopt_results_folder(out);
}

/// Traces and surfaces are computed here, and must come from what made the trials.
std::map<int, Training> trainings_for(const std::vector<int>& cells, const Shards& shards,
                                      const Registry& registry, const EngineLibrary& engine) {
    const Manifest& manifest = shards.manifest();
    const Experiment rebuilt = rebuild(manifest.design, cells, shards.folders()[0], registry);
    std::map<int, Training> trainings;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        Names changes = changes_between(manifest.design.cells[cells[i]], rebuilt.design.cells[i]);
        if (engine.digest() != manifest.circumstances.engine_digest) {
            changes.emplace_back("the code of the engine");
        }
        if (!changes.empty()) {
            throw InputError(fmt::format("a figure needs {} to be run again, but {} changed after "
                                         "the shards were run",
                                         cell_words(manifest.design, cells[i]),
                                         enumerate(changes)));
        }
        trainings.emplace(cells[i], rebuilt.trainings[i]);
    }
    return trainings;
}

int merge(const Arguments& arguments) {
    if (arguments.operands().empty()) {
        throw InputError("name the folders of the shards");
    }
    const Registry registry(arguments.plugins());
    const EngineLibrary engine(registry.target());
    const ThreadLimit threads(arguments);
    const Shards shards({arguments.operands().begin(), arguments.operands().end()});
    Results results{shards.manifest().design, shards.manifest().report};
    const Plan plan = read_plan(results.report, results.design);
    const std::map<int, Training> trainings =
        trainings_for(probed_cells(plan), shards, registry, engine);

    const Path out = output_folder(arguments);
    make_room(out, shards.folders());
    Workplace workplace(out);
    auto& [folder, journal] = workplace;
    results.cells = shards.join_in(journal);
    results.probes = probe(
        plan, [&](int cell) -> const Training& { return trainings.at(cell); }, results, engine);
    say(fmt::format("Merged {} from {}.",
                    counted(std::ssize(results.cells) * results.design.trials, "trial"),
                    counted(std::ssize(shards.folders()), "shard")));
    say(leftover_words(journal));

    Circumstances circumstances = shards.manifest().circumstances;
    circumstances.shard = {};
    circumstances.threads = threads.count();
    circumstances.started = std::time(nullptr);
    say(folder.publish(write_results(folder.staging(), results, circumstances)));
    present(Analysis(results, plan), !arguments.has("no-report"), folder);
    return 0;
}

} // namespace

Command merge_command() {
    return {"merge",
            "DIR...",
            "Join the shards of an experiment into the results of one plain run",
            {out_option, threads_option, no_report_option, plugin_option},
            {"merge study/shards/* --out study"},
            merge};
}

} // namespace backbench

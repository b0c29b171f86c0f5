#include "store/results.hpp"

#include "store/csv.hpp"
#include "store/manifest.hpp"
#include "store/trials_csv.hpp"
#include "support/digest.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

namespace backbench {
namespace {

std::string write_curves(const Path& path, const Results& results) {
    return write_in_pieces(path, "cell,epoch,half_sse_10,half_sse_median,half_sse_90",
                           static_cast<int>(results.cells.size()), [&](int cell, CsvRows& rows) {
                               for (const CurvePoint& point : results.cells[cell].curve) {
                                   rows.row(cell, point.epoch, point.low, point.median, point.high);
                               }
                           });
}

void read_curves(const Path& path, Results& results) {
    CsvReader csv(path);
    while (csv.next()) {
        results.cells.at(csv.integer(0))
            .curve.push_back({csv.integer(1), csv.number(2), csv.number(3), csv.number(4)});
    }
}

std::string write_probes(const Path& path, const Results& results) {
    CsvWriter csv(path, {"figure", "cell", "quantity", "x", "y", "value"});
    for (const Probe& probe : results.probes) {
        csv.row(probe.figure, probe.cell, probe.quantity, probe.x, probe.y, probe.value);
    }
    csv.close();
    return digest_of_file(path);
}

void read_probes(const Path& path, Results& results) {
    CsvReader csv(path);
    while (csv.next()) {
        results.probes.push_back({std::string(csv.text(0)), csv.integer(1),
                                  std::string(csv.text(2)), csv.number(3), csv.number(4),
                                  csv.number(5)});
    }
}

[[noreturn]] void refuse_manifest(const Path& folder) {
    throw InputError(
        fmt::format("the manifest does not describe the files in {}", folder.string()));
}

} // namespace

FileDigests write_results(const Path& folder, const Results& results,
                          const Circumstances& circumstances) {
    FileDigests digests{{"trials.csv", write_trials(folder / "trials.csv", results)}};
    if (circumstances.shard.is_whole()) {
        digests["curves.csv"] = write_curves(folder / "curves.csv", results);
        digests["probes.csv"] = write_probes(folder / "probes.csv", results);
    }
    write_file(folder / "trials.sha256", digests["trials.csv"] + "  trials.csv\n");
    write_manifest(folder, {results.design, results.report, circumstances, digests});
    return digests;
}

Results read_results(const Path& folder) {
    Manifest manifest = read_manifest(folder);
    refuse_altered(folder, manifest);
    if (const Shard shard = manifest.circumstances.shard; !shard.is_whole()) {
        throw InputError(fmt::format("{} holds only shard {}. Join the shards with `backbench "
                                     "merge` first.",
                                     folder.string(), shard.text()));
    }
    Results results{std::move(manifest.design), std::move(manifest.report)};
    results.cells.resize(results.design.cells.size());
    try {
        read_trials(folder / "trials.csv", results);
        read_curves(folder / "curves.csv", results);
        read_probes(folder / "probes.csv", results);
    } catch (const std::out_of_range&) {
        refuse_manifest(folder);
    }
    for (const CellResult& cell : results.cells) {
        if (std::ssize(cell.trials) != results.design.trials) {
            refuse_manifest(folder);
        }
    }
    return results;
}

} // namespace backbench

#include "store/merge.hpp"

#include "store/identity.hpp"
#include "store/resume.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace backbench {
namespace {

/// The first thing that keeps two shards from belonging together, or nothing.
std::string disagreement(const Manifest& first, const Manifest& other) {
    const auto facts = [](const Manifest& manifest) {
        const Design& design = manifest.design;
        return std::vector<std::pair<std::string, std::string>>{
            {"the number of shards", std::to_string(manifest.circumstances.shard.count)},
            {"the seed", std::to_string(design.seed)},
            {"the number of trials", std::to_string(design.trials)},
            {"the precision", name_of(design.precision)},
            {"the number of cells", std::to_string(design.cells.size())},
            {"the code of the engine", manifest.circumstances.engine_digest.substr(0, 12)}};
    };
    const auto firsts = facts(first);
    const auto others = facts(other);
    if (const auto [mine, theirs] = std::ranges::mismatch(firsts, others); mine != firsts.end()) {
        return fmt::format("{} ({} against {})", mine->first, theirs->second, mine->second);
    }
    for (const int cell : upto(static_cast<int>(first.identities.size()))) {
        if (first.identities[cell] != other.identities[cell]) {
            return fmt::format(
                "cell {}: {}", cell,
                enumerate(changes_between(first.design.cells[cell], other.design.cells[cell])));
        }
    }
    if (presentation_of(first.design, first.report) !=
        presentation_of(other.design, other.report)) {
        return "its name, labels or report. Running its shard again mends that, with no training";
    }
    return "";
}

Manifest sound_manifest(const Path& folder) {
    Manifest manifest = read_manifest(folder);
    refuse_altered(folder, manifest);
    if (const long lacking = lacking_trials(folder, manifest); lacking > 0) {
        throw InputError(fmt::format("{} is damaged or gone, and lacks {}. Run shard {} again.",
                                     (folder / journal_name).string(), counted(lacking, "trial"),
                                     manifest.circumstances.shard.text()));
    }
    return manifest;
}

void refuse_missing(const std::vector<Path>& folders) {
    const int count = static_cast<int>(folders.size());
    Names missing;
    for (const int index : upto(count)) {
        if (folders[index].empty()) {
            missing.push_back(Shard{index, count}.text());
        }
    }
    if (!missing.empty()) {
        throw InputError(missing.size() == 1 ? "shard " + missing[0] + " is missing"
                                             : "shards " + first_few(missing, 20) + " are missing");
    }
}

} // namespace

Shards::Shards(const std::vector<Path>& folders)
    : manifest_(sound_manifest(folders.at(0))), folders_(manifest_.circumstances.shard.count) {
    folders_[manifest_.circumstances.shard.index] = folders[0];
    double seconds = manifest_.circumstances.seconds;
    for (const Path& folder : std::span(folders).subspan(1)) {
        Manifest other = sound_manifest(folder);
        if (const std::string what = disagreement(manifest_, other); !what.empty()) {
            throw InputError(fmt::format("{} and {} are not shards of one experiment. They differ "
                                         "in {}",
                                         folder.string(), folders[0].string(), what));
        }
        const Shard shard = other.circumstances.shard;
        if (const Path& rival = folders_[shard.index]; !rival.empty()) {
            throw InputError(fmt::format("{} and {} conflict: both hold shard {}. Give one of them",
                                         rival.string(), folder.string(), shard.text()));
        }
        folders_[shard.index] = folder;
        seconds += other.circumstances.seconds;
        if (shard.index == 0) {
            manifest_ = std::move(other);
        }
    }
    refuse_missing(folders_);
    manifest_.circumstances.seconds = seconds;
}

std::vector<CellResult> Shards::join_in(Journal& journal) const {
    const Design& design = manifest_.design;
    const int count = static_cast<int>(folders_.size());
    for (const int index : upto(count)) {
        Journal theirs(folders_[index], Journal::Access::read);
        if (!copy_trials(theirs, journal, design, manifest_.identities, {index, count})) {
            throw std::runtime_error(folders_[index].string() + " changed during the merge");
        }
    }
    return gather(journal, design, manifest_.identities, {});
}

} // namespace backbench

#include "slurm/job_files.hpp"

#include "store/identity.hpp"
#include "store/resume.hpp"
#include "support/digest.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace backbench::slurm {
namespace {

constexpr int usual_shards = 10;

std::string short_digest(std::string_view text) {
    constexpr std::size_t digits = 12;
    return digest_of_text(text).substr(0, digits);
}

/// Both folders are made before they are held, so that they stay when they are let go.
Path make_home(const Path& out) {
    Path home = out / "slurm";
    // Once jobs exist, the results folder must be free for the merge.
    if (!exists(home / "shard.sh")) {
        if (!exists(out)) {
            create_directories(out);
        }
        const ResultsFolder checked(out);
        create_directory(home);
    }
    return home;
}

/// Runs this program from the present folder. `more` is left for the shell to expand.
std::string script(Names command, const std::string& more) {
    command.insert(command.begin(), program_file());
    std::ranges::transform(command, command.begin(), shell_word);
    return fmt::format("#!/bin/sh\ncd {} || exit\nexec {} \\\n"
                       "    --threads \"${{SLURM_CPUS_PER_TASK:-1}}\" {}\n",
                       shell_word(std::filesystem::current_path()), join(command, " "), more);
}

} // namespace

JobFiles::JobFiles(Path out, Work work)
    : out_(std::move(out)), work_(std::move(work)), home_(make_home(out_)) {
    if (exists(count_file())) {
        earlier_shards_ =
            Node::of(count_file(), read_file(count_file())).count(between(1, most_shards));
    }
    shards_ = work_.shards.value_or(earlier_shards_.value_or(usual_shards));
    if (work_.experiment_file) {
        experiment_ = read_file(*work_.experiment_file);
    }
}

bool JobFiles::are_unchanged() const {
    return exists(shard_script()) && read_file(shard_script()) == shard_text();
}

void JobFiles::deal_out_finished(const Design& design, const std::string& engine_digest) const {
    const Names identities = identities_of(design, engine_digest);
    const ResultsFolder held(out_);
    Journal all(out_, Journal::Access::write);
    const int earlier = earlier_shards_ == shards_ ? 0 : earlier_shards_.value_or(0);
    for (const int index : upto(earlier)) {
        Journal theirs(shards_folder(earlier) / std::to_string(index), Journal::Access::read);
        copy_trials(theirs, all, design, identities, {index, earlier});
    }
    if (!exists(out_ / journal_name)) {
        return;
    }
    for (const int index : upto(shards_)) {
        const ResultsFolder folder(shard_folder(index));
        Journal theirs(folder.path(), Journal::Access::write);
        copy_trials(all, theirs, design, identities, {index, shards_});
    }
}

void JobFiles::write() const {
    // A running task may be reading the copy.
    if (work_.experiment_file && !(exists(copy()) && read_file(copy()) == experiment_)) {
        write_file(copy(), experiment_);
    }
    write_file(count_file(), std::to_string(shards_));
    write_file(shard_script(), shard_text());
    write_file(merge_script(), script(Names{"merge", "--out", out_} + work_.merge_options,
                                      shell_word(shards_folder(shards_)) + "/*"));
}

Path JobFiles::shards_folder(int count) const { return home() / fmt::format("{}-shards", count); }

Path JobFiles::copy() const {
    return home() / fmt::format("experiment-{}.yaml", short_digest(experiment_));
}

std::string JobFiles::shard_text() const {
    Names command = Names{"run", "--no-report"} + work_.run_options;
    if (work_.experiment_file) {
        command = command + Names{Path(".") / *work_.experiment_file, "--copy", copy()};
    }
    return script(command, fmt::format("--shard {0}/{1} --out {2}/{0}", "\"$SLURM_ARRAY_TASK_ID\"",
                                       shards_, shell_word(shards_folder(shards_))));
}

std::string job_name(const Path& out) { return "backbench-" + short_digest(out.string()); }

} // namespace backbench::slurm

#include "slurm/slurm.hpp"

#include "support/input_error.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

namespace backbench::slurm {
namespace {

/// What the command printed.
template <class Error = std::runtime_error> std::string ask(const Names& command) {
    std::fflush(stdout); // Slurm may be slow to answer.
    const std::optional<Exited> reply = run_program(command, ".");
    if (!reply) {
        throw std::runtime_error(fmt::format(
            "Slurm's {} is not on the PATH. Without Slurm, use `run --shard I/N` and `merge`",
            command[0]));
    }
    if (reply->status != 0) {
        const bool is_too_long = reply->output.find("Invalid job array") != std::string::npos;
        throw Error(fmt::format("{} failed:\n{}{}", command[0], trim(reply->output),
                                is_too_long ? "\nAre there more shards than MaxArraySize, which "
                                              "`scontrol show config` gives?"
                                            : ""));
    }
    return reply->output;
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Slurm expands % in a log's path, unless the path has a backslash. Then it expands nothing, so
/// such a folder gets one log for all jobs.
std::string log_pattern(const Path& folder, const std::string& file) {
    const std::string path = folder;
    return path.find('\\') == std::string::npos ? replaced(path, "%", "%%") + "/" + file
                                                : replaced(path, "\\", "\\\\") + "/all.log";
}

std::string submit(const Request& request, const std::string& log) {
    std::filesystem::create_directories(request.logs);
    // From inside another job, this would pass to jobs that asked for no CPUs.
    unsetenv("SLURM_CPUS_PER_TASK");
    const Names command{"sbatch", "--parsable", "--job-name=" + request.name, "--open-mode=append",
                        "--output=" + log_pattern(request.logs, log)};
    // A site may print notices around the line "ID" or "ID;CLUSTER".
    const std::string reply = ask<InputError>(command + request.options + Names{request.script});
    for (const std::string& line : split(reply, '\n')) {
        if (std::string id = line.substr(0, line.find(';')); is_digits(id)) {
            return id;
        }
    }
    throw std::runtime_error(fmt::format("sbatch gave no job's ID:\n{}", trim(reply)));
}

} // namespace

std::vector<Job> live_jobs(const std::string& name) {
    // A user's defaults for squeue must not hide a job.
    for (const std::string setting :
         {"ACCOUNT", "FORMAT2", "LICENSES", "PARTITION", "QOS", "STATES", "USERS"}) {
        unsetenv(("SQUEUE_" + setting).c_str());
    }
    std::vector<Job> jobs;
    for (const std::string& line :
         split(ask({"squeue", "--all", "--array", "--noheader", "--format=%i", "--name=" + name}),
               '\n')) {
        const std::string id(trim(line));
        const std::size_t bar = id.find('_');
        if (is_digits(id.substr(0, bar))) {
            jobs.push_back({id, bar == std::string::npos
                                    ? std::nullopt
                                    : std::optional(std::stoi(id.substr(bar + 1)))});
        }
    }
    return jobs;
}

void check_option(const std::string& option) {
    if (!option.starts_with("--") || option.size() == 2) {
        throw InputError(fmt::format(
            "--sbatch {}: expected a long option in one word, as in --sbatch=--mem=4G", option));
    }
    const std::string name = option.substr(0, option.find('='));
    for (const std::string_view own : {"--array", "--clusters", "--job-name", "--wrap"}) {
        // sbatch takes abbreviations.
        if (own.starts_with(name)) {
            throw InputError(fmt::format(
                "--sbatch {}: with {}, Backbench would lose track of its jobs", option, own));
        }
    }
}

std::string submit_array(Request request, const std::vector<int>& tasks,
                         std::optional<int> at_once) {
    request.options.push_back("--array=" + index_ranges(tasks) +
                              (at_once ? fmt::format("%{}", *at_once) : ""));
    return submit(request, "%A_%a.log");
}

std::string submit_after(Request request, const Names& ids) {
    if (!ids.empty()) {
        request.options.push_back("--dependency=afterok:" + join(ids, ":"));
        request.options.emplace_back("--kill-on-invalid-dep=yes");
    }
    return submit(request, "%j.log");
}

void cancel(const std::string& id) { ask({"scancel", "--quiet", id}); }

std::string index_ranges(const std::vector<int>& indices) {
    Names ranges;
    for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) {
            ++last;
        }
        ranges.push_back(first == last ? std::to_string(indices[first])
                                       : fmt::format("{}-{}", indices[first], indices[last]));
    }
    return join(ranges, ",");
}

} // namespace backbench::slurm

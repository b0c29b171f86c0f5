#include "cli/commands.hpp"
#include "cli/study.hpp"
#include "slurm/job_files.hpp"
#include "slurm/slurm.hpp"
#include "store/resume.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace backbench {
namespace {

/// Those of `options` that were given, as words for another command.
Names passed_on(const Arguments& arguments, const Names& options) {
    Names words;
    for (const std::string& option : options) {
        for (const std::string& value : arguments.all(option)) {
            words.push_back("--" + option + (value.empty() ? "" : "=" + value));
        }
    }
    return words;
}

Names sbatch_options(const Arguments& arguments) {
    Names options = passed_on(arguments, {"partition", "account", "time"});
    if (arguments.has("threads")) {
        options.push_back(fmt::format("--cpus-per-task={}", thread_count(arguments)));
    }
    const Names others = arguments.all("sbatch");
    std::ranges::for_each(others, slurm::check_option);
    return options + others;
}

std::optional<int> task_count(const Arguments& arguments, const std::string& option) {
    return arguments.has(option)
               ? std::optional(arguments.value(option).count(between(1, most_shards)))
               : std::nullopt;
}

slurm::Work work_from(const Arguments& arguments) {
    const Names& files = arguments.operands();
    return {files.empty() ? std::nullopt : std::optional<Path>(files[0]),
            passed_on(arguments, {"suite", "algorithm", "problem", "set", "trials", "seed",
                                  "device", "plugin"}),
            passed_on(arguments, {"plugin", "no-report"}), task_count(arguments, "shards")};
}

/// One spelling for each folder, whether or not it exists, since its jobs are named after it.
Path one_spelling(const Path& folder) {
    if (folder.empty()) {
        throw InputError("--out: the folder's name is empty");
    }
    const Path path = weakly_canonical(absolute(folder));
    return path.has_filename() ? path : path.parent_path();
}

int submit(const Arguments& arguments) {
    const Registry registry(arguments.plugins());
    const ThreadLimit threads(arguments);
    const Study study(document_from(arguments, registry), registry);
    study.announce();
    const Design& design = study.experiment.design;
    const std::string engine = EngineLibrary(registry.target()).digest();
    const Path out = one_spelling(arguments.value("out").scalar);
    const Names options = sbatch_options(arguments);
    const std::optional<int> at_once = task_count(arguments, "at-once");
    const std::string name = slurm::job_name(out);
    const std::string merge_name = name + "-merge";

    slurm::live_jobs(name); // Where Slurm does not answer, no folder is made.
    const slurm::JobFiles files(out, work_from(arguments));
    // The queue is read before the shards, so a task that ends in between is not missed by both.
    const std::vector<slurm::Job> tasks = slurm::live_jobs(name);
    const std::vector<slurm::Job> merges = slurm::live_jobs(merge_name);
    const bool is_idle = tasks.empty() && merges.empty();
    if (!is_idle && !files.are_unchanged()) {
        throw InputError(fmt::format(
            "the queue has jobs for {} from another experiment, command or number of shards. Wait "
            "for them, or end them with `scancel --name={}; scancel --name={}`. Their finished "
            "trials are kept",
            out.string(), name, merge_name));
    }
    if (is_idle && is_finished(out, design, study.report, engine)) {
        const bool lacks_report = !arguments.has("no-report") && !exists(out / "report.html");
        fmt::print("Nothing to submit: the results are in {}{}\n", out.string(),
                   lacks_report ? ". `backbench report` writes their report." : "");
        return 0;
    }
    if (is_idle) {
        files.deal_out_finished(design, engine);
    }

    std::vector<int> unfinished;
    for (const int index : upto(files.shards())) {
        if (std::ranges::count(tasks, index, &slurm::Job::task) == 0 &&
            !is_finished(files.shard_folder(index), design, study.report, engine,
                         {index, files.shards()})) {
            unfinished.push_back(index);
        }
    }
    fmt::print("{}: {} finished, {} queued or running, {} to submit.\n",
               counted(files.shards(), "shard"),
               files.shards() - std::ssize(tasks) - std::ssize(unfinished), tasks.size(),
               unfinished.size());
    if (unfinished.empty() && !merges.empty()) {
        fmt::print("Job {} merges them.\n", merges[0].id);
        return 0;
    }

    files.write();
    // An earlier merge would not wait for the new tasks.
    for (const slurm::Job& merge : merges) {
        slurm::cancel(merge.id);
    }
    Names awaited;
    std::ranges::transform(tasks, std::back_inserter(awaited), &slurm::Job::id);
    if (!unfinished.empty()) {
        awaited.push_back(slurm::submit_array({name, files.shard_script(), files.logs(), options},
                                              unfinished, at_once));
        fmt::print("Job {} runs shard{} {}.\n", awaited.back(), unfinished.size() == 1 ? "" : "s",
                   slurm::index_ranges(unfinished));
    }
    fmt::print(
        "Job {} merges them into {}\nLogs go to {}\n",
        slurm::submit_after({merge_name, files.merge_script(), files.logs(), options}, awaited),
        out.string(), files.logs().string());
    return 0;
}

} // namespace

Command submit_command() {
    std::vector<Option> options = study_options();
    const auto help_of = [&](std::string_view name) -> const char*& {
        return std::ranges::find(options, name, &Option::name)->help;
    };
    help_of("out") = "the results folder, which every node must see; needed";
    help_of("threads") = "CPUs and threads for each job (default: 1)";
    options.insert(
        options.end(),
        {{"shards", "N", "tasks in the array (default: as last time, or 10)"},
         {"at-once", "N", "run no more than N tasks together"},
         {"partition", "NAME", "passed to sbatch"},
         {"account", "NAME", "passed to sbatch"},
         {"time", "LIMIT", "passed to sbatch, for each job"},
         {"sbatch", "OPTION", "any other, as in --sbatch=--mem=4G; may be repeated", true}});
    return {"submit",
            "[FILE.yaml]",
            "Run what is unfinished of an experiment as a Slurm job array, and merge it",
            options,
            {"submit study.yaml --out study --shards 50 --partition short --time 2:00:00"},
            submit};
}

} // namespace backbench

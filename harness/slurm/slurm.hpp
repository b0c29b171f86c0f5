#pragma once

// Slurm's commands sbatch, squeue and scancel.

#include "support/files.hpp"
#include "support/text.hpp"

namespace backbench::slurm {

struct Job {
    std::string id;
    std::optional<int> task; ///< its index, if it is part of an array
};

/// The jobs of this name that have not ended, with one for each task of an array.
std::vector<Job> live_jobs(const std::string& name);

struct Request {
    std::string name;
    Path script;
    Path logs;     ///< a folder, which is created
    Names options; ///< for sbatch
};

/// Fails with an `InputError` on an option that would upset a `Request`, or hide its jobs.
void check_option(const std::string& option);

/// Returns the array's ID. No more than `at_once` tasks run together.
std::string submit_array(Request request, const std::vector<int>& tasks,
                         std::optional<int> at_once);

/// Returns the ID of a job that starts when all of `ids` have succeeded. If one fails, Slurm drops
/// the job rather than hold it for ever.
std::string submit_after(Request request, const Names& ids);

void cancel(const std::string& id);

/// "0-3,7", of ascending numbers.
std::string index_ranges(const std::vector<int>& indices);

} // namespace backbench::slurm

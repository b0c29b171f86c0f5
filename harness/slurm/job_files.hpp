#pragma once

#include "experiment/experiment.hpp"
#include "store/folder.hpp"

namespace backbench::slurm {

/// What the jobs are to do. Paths may be relative to the working folder.
struct Work {
    std::optional<Path> experiment_file;
    Names run_options;
    Names merge_options;
    std::optional<int> shards; ///< by default, as many as last time
};

/// The folder `slurm` in a results folder, with the jobs' scripts, logs and shards. Only one
/// object at a time can hold it.
class JobFiles {
public:
    JobFiles(Path out, Work work);

    int shards() const { return shards_; }
    Path shard_folder(int index) const { return shards_folder(shards_) / std::to_string(index); }
    Path shard_script() const { return home() / "shard.sh"; }
    Path merge_script() const { return home() / "merge.sh"; }
    Path logs() const { return home() / "logs"; }

    /// Whether the last tasks were given the same work.
    bool are_unchanged() const;

    /// Gives the shards every trial of theirs that the results folder has, or that another number
    /// of shards made. No job may be live.
    void deal_out_finished(const Design& design, const std::string& engine_digest) const;

    void write() const;

private:
    Path home() const { return home_.path(); }
    Path count_file() const { return home() / "shards.txt"; }
    Path shards_folder(int count) const;
    Path copy() const;
    std::string shard_text() const;

    Path out_;
    Work work_;
    ResultsFolder home_;
    std::optional<int> earlier_shards_;
    int shards_;
    std::string experiment_; ///< its file's text
};

/// Of the jobs for a results folder.
std::string job_name(const Path& out);

} // namespace backbench::slurm

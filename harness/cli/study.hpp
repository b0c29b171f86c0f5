#pragma once

// The steps from a command line to a results folder, which several commands share.

#include "cli/device.hpp"
#include "report/analysis.hpp"
#include "store/folder.hpp"
#include "store/journal.hpp"

namespace backbench {

inline constexpr Option out_option{
    "out", "DIR",
    "the results folder; trials that it has are reused (default: a new one, runs/run-N)"};
inline constexpr Option threads_option{
    "threads", "N", "threads to use (default: all cores); never changes a result"};
inline constexpr Option no_report_option{"no-report", nullptr,
                                         "skip report.html, tables/ and figures/"};

/// The options that say what to run, and where.
std::vector<Option> study_options();

/// The experiment file, or the experiment that the flags spell out, with every override applied.
Node document_from(const Arguments& arguments, const Registry& registry);

/// The folder of `--out`, or a new one.
Path output_folder(const Arguments& arguments);

int thread_count(const Arguments& arguments);

/// While it lives, all parallel work keeps to `--threads`.
class ThreadLimit {
public:
    explicit ThreadLimit(const Arguments& arguments);
    int count() const { return count_; }

private:
    int count_;
    std::shared_ptr<void> control_;
};

/// On standard error, unless it is empty.
void say(const std::string& sentence);

/// A sentence on the journal's trials that this command had no use for, or nothing.
std::string leftover_words(const Journal& journal);

/// An experiment and its report's plan, both checked.
struct Study {
    Study(const Node& document, const Registry& registry);

    /// Says on standard error what was read from files, and which were absent.
    void announce() const;

    Experiment experiment;
    Node report;
    Plan plan;
};

/// A results folder that is held for writing, with its journal open and mended.
struct Workplace {
    explicit Workplace(const Path& path);

    ResultsFolder folder;
    Journal journal;
};

/// Trains what the folder's journal lacks, stores and, unless it is a shard, reports.
void carry_out(const Study& study, const Device& device, const Arguments& arguments,
               Workplace& workplace, Shard shard = {});

/// Writes what is derived from stored results, publishes the folder, and prints the tables.
void present(const Analysis& analysis, bool with_report, ResultsFolder& folder);

} // namespace backbench

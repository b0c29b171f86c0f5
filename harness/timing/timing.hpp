#pragma once

// What a benchmark measured, as Google Benchmark's JSON holds it, and the figures that follow.

#include "experiment/node.hpp"
#include "statistics/means.hpp"

#include <map>

namespace backbench {

inline constexpr double timing_confidence = 0.95;

/// The trials of one iteration, which are the same in every one. In the JSON, each member is a
/// counter that is left out where it is 0.
struct Workload {
    double trials = 0;
    double epochs = 0; ///< that really ran, over all trials
    double diverged = 0;
    double goals = 0; ///< what the time is divided by: the epochs, or the successes
    /// The successes that other starts might give for as many epochs.
    double goals_low = 0;
    double goals_high = 0;

    bool operator==(const Workload&) const = default;
};

inline const std::map<std::string, double Workload::*> workload_counters{
    {"trials", &Workload::trials},       {"epochs", &Workload::epochs},
    {"diverged", &Workload::diverged},   {"goals", &Workload::goals},
    {"goals_low", &Workload::goals_low}, {"goals_high", &Workload::goals_high}};

struct Timing {
    std::string name;
    Workload work{};
    double seconds = 0; ///< for an iteration: the mean of the repetitions
    double spread = 0;  ///< their standard deviation over their mean
    int repetitions = 1;
    double cpu_seconds = 0; ///< of the thread that waits for the result
};

struct TimingRun {
    std::string target;
    int threads;
    std::vector<Timing> timings{};
    Names failures{}; ///< the benchmarks that threw, with their messages

    /// "avx2 on 1 thread"
    std::string setting() const { return target + " on " + counted(threads, "thread"); }
    /// Whether a lone thread often had to wait for its core.
    bool was_disturbed() const;
    /// Null if it did not run.
    const Timing* find(const std::string& name) const;
};

TimingRun read_timings(const Node& json);

/// Seconds for each goal, which are infinite without one. The interval covers the scatter of the
/// repetitions and, for successes, the luck of the starts.
Estimate cost(const Timing& timing);

/// The first cost over the second. Empty unless both are finite.
std::optional<Estimate> cost_ratio(const Timing& first, const Timing& second);

} // namespace backbench

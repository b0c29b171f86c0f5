#pragma once

// All of the program's use of Google Benchmark.

#include "timing/subjects.hpp"

#include <array>

namespace backbench {

/// One of the things that are timed of each subject.
struct Gauge {
    std::string_view name;
    bool to_solution; ///< or else for a fixed number of epochs
    bool is_latency;  ///< of lone trials, or else the throughput of many
};

inline constexpr std::array<Gauge, 4> gauges{{{"epoch-throughput", false, false},
                                              {"epoch-latency", false, true},
                                              {"solution-throughput", true, false},
                                              {"solution-latency", true, true}}};

/// GAUGE/PRECISION/PROBLEM/ALGORITHM, for the subject's algorithm or for its baseline.
std::string benchmark_name(const Gauge& gauge, const Subject& subject,
                           const std::string& algorithm);

/// Hands Google Benchmark the words that are its flags, over our defaults, and returns the others.
Names take_benchmark_flags(const Names& words);

/// Whether those flags ask for its own output, which then takes the place of our tables.
bool benchmark_owns_output();

struct TimingOptions {
    int threads = 1; ///< for throughput
    int epochs = 0;  ///< of a trial that is timed by the epoch; 0 to suit the problem's size
};

/// Times every subject by every gauge that applies, and returns Google Benchmark's JSON. Empty if
/// its flags let nothing run.
std::string run_benchmarks(const std::vector<Subject>& subjects, const std::string& target,
                           const TimingOptions& options);

} // namespace backbench

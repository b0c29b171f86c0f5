#include "timing/timing.hpp"

#include <algorithm>
#include <cmath>

namespace backbench {
namespace {

double seconds_in(const Node& row, std::string_view clock = "real_time") {
    const int unit = row.at("time_unit").choice({"s", "ms", "us", "ns"});
    return row.at(clock).number(at_least(0)) / std::pow(1000.0, unit);
}

Workload workload_in(const Node& row) {
    Workload work;
    for (const auto& [name, member] : workload_counters) {
        if (const Node* counter = row.find(name)) {
            // The mean of equal numbers need not be quite that number.
            work.*member = std::round(counter->number(at_least(0)) * 1000) / 1000;
        }
    }
    return work;
}

/// The logarithm of the mean time, whose error is the relative error of the mean.
Average log_seconds(const Timing& timing) {
    return {std::log(timing.seconds), timing.spread / std::sqrt(timing.repetitions),
            static_cast<double>(timing.repetitions)};
}

/// How far a figure's interval reaches below and above it, in logarithms. Independent reaches add
/// as standard errors do.
struct Reach {
    double down = 0;
    double up = 0;

    Reach operator+(Reach other) const {
        return {std::hypot(down, other.down), std::hypot(up, other.up)};
    }
    Reach inverted() const { return {up, down}; }
    Estimate around(double value) const {
        return {value, {value * std::exp(-down), value * std::exp(up)}};
    }
};

Reach reach_of(Interval logarithms) {
    const double half = (logarithms.high - logarithms.low) / 2;
    return {half, half};
}

/// What other starts might do to the cost.
Reach luck_of(const Workload& work) {
    return {std::log(work.goals_high / work.goals), std::log(work.goals / work.goals_low)};
}

} // namespace

bool TimingRun::was_disturbed() const {
    const auto waited = [](const Timing& one) { return one.cpu_seconds < 0.9 * one.seconds; };
    return threads == 1 && 10 * std::ranges::count_if(timings, waited) > std::ssize(timings);
}

const Timing* TimingRun::find(const std::string& name) const {
    const auto found = std::ranges::find(timings, name, &Timing::name);
    return found == timings.end() ? nullptr : &*found;
}

TimingRun read_timings(const Node& json) {
    const Node& context = json.at("context");
    TimingRun run{context.at("backbench_target").text(), context.at("backbench_threads").count()};
    // Repetitions come as a mean and then a deviation, whichever flags hid the single ones.
    for (const Node& row : json.at("benchmarks").items) {
        std::string name = row.at("run_name").text();
        name = name.substr(0, name.rfind("/real_time"));
        const int repetitions = row.at("repetitions").count();
        const Node* aggregate = row.find("aggregate_name");
        const std::string statistic = aggregate != nullptr ? aggregate->text() : "";
        if (const Node* error = row.find("error_message")) {
            const std::string failure = name + ": " + error->text();
            if (!contains(run.failures, failure)) {
                run.failures.push_back(failure);
            }
        } else if (statistic == "mean" || repetitions == 1) {
            run.timings.push_back({name, workload_in(row), seconds_in(row), 0, repetitions,
                                   seconds_in(row, "cpu_time")});
        } else if (statistic == "stddev" && !run.timings.empty()) {
            run.timings.back().spread = seconds_in(row) / run.timings.back().seconds;
        }
    }
    return run;
}

Estimate cost(const Timing& timing) {
    if (timing.work.goals == 0) {
        return {infinity, {0, infinity}};
    }
    const Reach noise = reach_of(log_seconds(timing).estimate(timing_confidence).interval);
    return (noise + luck_of(timing.work)).around(timing.seconds / timing.work.goals);
}

std::optional<Estimate> cost_ratio(const Timing& first, const Timing& second) {
    if (first.work.goals == 0 || second.work.goals == 0) {
        return std::nullopt;
    }
    const Reach noise =
        reach_of(welch_interval(log_seconds(first), log_seconds(second), timing_confidence));
    // The same trials had the same luck.
    const Reach luck =
        first.work == second.work ? Reach{} : luck_of(first.work) + luck_of(second.work).inverted();
    return (noise + luck).around(cost(first).value / cost(second).value);
}

} // namespace backbench

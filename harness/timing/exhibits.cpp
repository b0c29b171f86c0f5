#include "timing/exhibits.hpp"

#include "report/wording.hpp"
#include "support/input_error.hpp"
#include "timing/benchmarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace backbench {
namespace {

struct TimeUnit {
    const char* name;
    double seconds;
};

/// The largest that leaves a time at 1 or more.
TimeUnit unit_for(double seconds) {
    for (const TimeUnit unit : {TimeUnit{"s", 1}, {"ms", 1e-3}, {"μs", 1e-6}}) {
        if (seconds >= unit.seconds) {
            return unit;
        }
    }
    return {"ns", 1e-9};
}

Estimate in_unit(const Estimate& time, TimeUnit unit) {
    return {time.value / unit.seconds,
            {time.interval.low / unit.seconds, time.interval.high / unit.seconds}};
}

std::string time_text(const Timing& timing) {
    const double seconds = cost(timing).value;
    const TimeUnit unit = unit_for(seconds);
    return std::isinf(seconds) ? "none" : amount(seconds / unit.seconds) + " " + unit.name;
}

std::string bounds_text(Interval interval) {
    return interval.low == 0 && std::isinf(interval.high)
               ? "[too few]"
               : fmt::format("[{}, {}]", amount(interval.low), amount(interval.high));
}

std::string ratio_text(const std::optional<Estimate>& ratio) {
    return ratio ? amount(ratio->value) + " " + bounds_text(ratio->interval) : "none";
}

/// Adds a row to the panel of that title, and opens the panel if it is not the last.
void add_dot(Figure& figure, const std::string& panel_title, const std::string& axis_label,
             const std::string& row, const Estimate& estimate) {
    if (figure.panels.empty() || figure.panels.back().title != panel_title) {
        figure.panels.push_back({.title = panel_title,
                                 .x = {.label = axis_label, .is_logarithmic = true},
                                 .series = {{"", Series::Mark::dots}}});
    }
    Panel& panel = figure.panels.back();
    panel.series[0].points.push_back({estimate.value,
                                      static_cast<double>(panel.y.categories.size()),
                                      estimate.interval.low, estimate.interval.high});
    panel.y.categories.push_back(row);
}

void keep_if_filled(Exhibits& exhibits, const Table& table, const Figure& figure) {
    if (!table.sections.empty()) {
        exhibits.tables.push_back(table);
        exhibits.figures.push_back(figure);
    }
}

/// An axis that spans under two decades might otherwise have a single mark.
void start_at_a_power_of_ten(Panel& panel) {
    const double least = std::ranges::min(panel.series[0].points, {}, &Point::x).x;
    panel.x.range.low = std::pow(10, std::floor(std::log10(least / 1.1)));
}

std::string_view goal_of(const Gauge& gauge) {
    return gauge.to_solution ? "to a solution" : "per trial-epoch";
}

std::string title_of(const Gauge& gauge) {
    return fmt::format("Time {}: {}", goal_of(gauge),
                       gauge.is_latency ? "the latency of one trial at a time"
                                        : "throughput over many trials");
}

std::string method_of(const Gauge& gauge, const TimingRun& run) {
    return fmt::format("{} Means of {}, with {} intervals{}. Target {}.",
                       gauge.to_solution
                           ? "The time of all trials, failures included, over the successes."
                           : "The time of all trials over the epochs that they ran.",
                       counted(run.timings[0].repetitions, "repetition"), level(timing_confidence),
                       gauge.to_solution ? " that also cover the luck of the starts" : "",
                       gauge.is_latency ? run.target : run.setting());
}

Names row_of(const Gauge& gauge, const Subject& subject, const Timing& timing,
             const TimingRun& run) {
    const Workload& work = timing.work;
    const Estimate time = in_unit(cost(timing), unit_for(cost(timing).value));
    const Timing* baseline = run.find(benchmark_name(gauge, subject, subject.baseline));
    return {subject.algorithm,
            time_text(timing),
            work.goals > 0 ? bounds_text(time.interval) : "",
            timing.repetitions > 1 ? fmt::format("{:.1f}%", 100 * timing.spread) : "",
            baseline == &timing   ? "baseline"
            : baseline != nullptr ? ratio_text(cost_ratio(timing, *baseline))
                                  : "",
            amount(work.trials),
            amount(work.epochs / work.trials),
            amount(gauge.to_solution ? work.goals : work.diverged)};
}

void add_gauge(Exhibits& exhibits, const Gauge& gauge, const std::vector<Subject>& subjects,
               const TimingRun& run) {
    const std::string name(gauge.name);
    Table table{name,
                title_of(gauge),
                method_of(gauge, run) + " The spread is the repetitions' standard deviation, and "
                                        "a relative cost is over that of the baseline.",
                {text_column("algorithm"),
                 {"time"},
                 {"interval"},
                 {"spread"},
                 {"relative cost"},
                 {"trials"},
                 {"mean epochs"},
                 {gauge.to_solution ? "solved" : "diverged"}}};
    Figure figure{name,
                  table.title,
                  table.title + ". " + method_of(gauge, run) +
                      " A row with no dot has no such time.",
                  {}};
    TimeUnit unit{};
    for (const Subject& subject : subjects) {
        const Timing* timing = run.find(benchmark_name(gauge, subject, subject.algorithm));
        if (timing == nullptr) {
            continue;
        }
        const std::string group = subject.problem + ", " + name_of(subject.training.precision);
        if (table.sections.empty() || table.sections.back().heading != group) {
            unit = unit_for(timing->seconds /
                            (timing->work.goals > 0 ? timing->work.goals : timing->work.trials));
        }
        table.add_row(group, row_of(gauge, subject, *timing, run));
        const std::string axis_label = fmt::format("{} {} ({})", unit.name, goal_of(gauge),
                                                   gauge.is_latency ? "latency" : "throughput");
        add_dot(figure, group, axis_label, subject.algorithm, in_unit(cost(*timing), unit));
    }
    std::ranges::for_each(figure.panels, start_at_a_power_of_ten);
    keep_if_filled(exhibits, table, figure);
}

std::string change_of(const std::optional<Estimate>& ratio) {
    return !ratio                     ? ""
           : ratio->interval.high < 1 ? "faster"
           : ratio->interval.low > 1  ? "slower"
                                      : "unclear";
}

} // namespace

Exhibits timing_exhibits(const std::vector<Subject>& subjects, const TimingRun& run) {
    Exhibits exhibits;
    if (!run.timings.empty()) {
        for (const Gauge& gauge : gauges) {
            add_gauge(exhibits, gauge, subjects, run);
        }
    }
    return exhibits;
}

Exhibits comparison_exhibits(const TimingRun& before, const TimingRun& after) {
    std::vector<Timing> shared = after.timings;
    std::erase_if(shared,
                  [&](const Timing& timing) { return before.find(timing.name) == nullptr; });
    if (shared.empty()) {
        throw InputError("the two runs have no benchmark in common");
    }
    std::ranges::sort(shared, {}, &Timing::name);
    const std::size_t left_out = before.timings.size() + after.timings.size() - 2 * shared.size();
    const std::string method = fmt::format(
        "A ratio is the second run's time ({}) over the first's ({}), with a {} interval that is "
        "not corrected for their number, and cannot see a machine that was slower for a whole "
        "run.{}",
        after.setting(), before.setting(), level(timing_confidence),
        left_out == 0 ? "" : fmt::format(" Left out, as in one run only: {}.", left_out));

    Exhibits exhibits;
    for (const Gauge& gauge : gauges) {
        const std::string name = fmt::format("{}-ratios", gauge.name);
        Table table{name,
                    title_of(gauge),
                    method,
                    {text_column("benchmark"),
                     {"first"},
                     {"second"},
                     {"ratio"},
                     text_column("change"),
                     text_column("work")}};
        Figure figure{name, table.title, table.title + ". " + method, {}};
        for (const Timing& second : shared) {
            if (!second.name.starts_with(fmt::format("{}/", gauge.name))) {
                continue;
            }
            const Timing& first = *before.find(second.name);
            const std::optional<Estimate> ratio = cost_ratio(second, first);
            const std::string label = second.name.substr(gauge.name.size() + 1);
            table.add_row("", {label, time_text(first), time_text(second), ratio_text(ratio),
                               change_of(ratio), first.work == second.work ? "same" : "differs"});
            const std::size_t slash = label.rfind('/');
            add_dot(figure, label.substr(0, slash), "second time over first",
                    label.substr(slash + 1), ratio.value_or(Estimate{infinity}));
        }
        keep_if_filled(exhibits, table, figure);
    }
    return exhibits;
}

} // namespace backbench

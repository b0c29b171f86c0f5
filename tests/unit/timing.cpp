#include "timing/timing.hpp"

#include "report/render/markdown.hpp"

#include <doctest/doctest.h>

#include <cmath>

using namespace backbench;
using doctest::Approx;

namespace {

/// Student's 97.5% points, from a printed table.
constexpr double t_with_3 = 3.182446;
constexpr double t_with_6 = 2.446912;

/// Four repetitions, so that the relative error of their mean is half their spread.
Timing timed(double seconds, double spread, double goals, double low, double high) {
    return {"", {.goals = goals, .goals_low = low, .goals_high = high}, seconds, spread, 4};
}

} // namespace

TEST_CASE("a cost has Student's interval on the logarithm of its time") {
    const Estimate each = cost(timed(2, 0.1, 1000, 1000, 1000));
    CHECK(each.value * 1000 == Approx(2));
    CHECK(each.interval.low * 1000 == Approx(2 * std::exp(-t_with_3 * 0.05)));
    CHECK(each.interval.high * 1000 == Approx(2 * std::exp(t_with_3 * 0.05)));
}

TEST_CASE("the luck of the starts widens a time to a solution") {
    const Interval steady = cost(timed(100, 0, 10, 5, 12.5)).interval;
    CHECK(steady.low == Approx(8));
    CHECK(steady.high == Approx(20));
    const Interval noisy = cost(timed(100, 0.1, 10, 5, 12.5)).interval;
    CHECK(noisy.high == Approx(10 * std::exp(std::hypot(std::log(2), t_with_3 * 0.05))));
    CHECK(cost(timed(100, 0.1, 1, 0, 3)).interval.high == infinity);
}

TEST_CASE("a ratio of costs has Welch's interval") {
    const Estimate ratio = *cost_ratio(timed(6, 0.1, 20, 20, 20), timed(1, 0.1, 10, 10, 10));
    CHECK(ratio.value == Approx(3));
    CHECK(ratio.interval.low == Approx(3 * std::exp(-t_with_6 * 0.05 * std::sqrt(2))));
    CHECK(ratio.interval.high == Approx(3 * std::exp(t_with_6 * 0.05 * std::sqrt(2))));
}

TEST_CASE("luck counts in a ratio unless both ran the same trials") {
    const Timing lucky = timed(1, 0, 10, 5, 12.5);
    const Interval same = cost_ratio(lucky, lucky)->interval;
    CHECK(same.low == Approx(1));
    CHECK(same.high == Approx(1));
    const Interval other = cost_ratio(timed(1, 0, 10, 10, 10), lucky)->interval;
    CHECK(other.low == Approx(0.5));
    CHECK(other.high == Approx(1.25));
}

TEST_CASE("one repetition gives no interval, and no success no ratio") {
    Timing once = timed(1, 0, 10, 10, 10);
    once.repetitions = 1;
    for (const Interval interval : {cost(once).interval, cost_ratio(once, once)->interval}) {
        CHECK(interval.low == 0);
        CHECK(interval.high == infinity);
    }
    const Timing failed = timed(1, 0.1, 0, 0, 0);
    CHECK(cost(failed).value == infinity);
    CHECK(!cost_ratio(failed, once));
    CHECK(!cost_ratio(once, failed));
}

TEST_CASE("a run whose thread waited for its core was disturbed") {
    TimingRun run{"avx2", 1, {{.name = "", .seconds = 2, .cpu_seconds = 1.95}}};
    CHECK(!run.was_disturbed());
    run.timings[0].cpu_seconds = 1;
    CHECK(run.was_disturbed());
}

TEST_CASE("a label stays text in Markdown") {
    Table table{"", "T", "C", {text_column("rule"), {"time"}}};
    table.add_row("", {"a|b *c* <d> [e](f)", "1 [0, 2]"});
    CHECK(to_markdown(table) == R"(**T**

| rule | time |
|---|--:|
| a\|b \*c\* \<d> [e]\(f) | 1 [0, 2] |

C
)");
}

#include "statistics/measures.hpp"

#include "statistics/distributions.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

namespace backbench {
namespace {

double success(const Trial& trial, const Cell& /*cell*/) { return trial.succeeded() ? 1 : 0; }
double epochs(const Trial& trial, const Cell& /*cell*/) { return trial.epochs; }
double passes(const Trial& trial, const Cell& /*cell*/) {
    return trial.forward_passes + trial.backward_passes;
}
double half_sse(const Trial& trial, const Cell& /*cell*/) { return trial.ranked_error(); }
double mse(const Trial& trial, const Cell& cell) { return cell.mse(half_sse(trial, cell)); }
double mse_db(const Trial& trial, const Cell& cell) { return decibels(mse(trial, cell)); }
double saturation(const Trial& trial, const Cell& /*cell*/) { return trial.saturation; }

template <double Trial::* Error> double held_out(const Trial& trial, const Cell& /*cell*/) {
    return trial.outcome == Outcome::diverged ? undefined : trial.*Error;
}

template <auto Value> double of_successes(const Trial& trial, const Cell& cell) {
    return trial.succeeded() ? Value(trial, cell) : undefined;
}
template <auto Value> double failures_last(const Trial& trial, const Cell& cell) {
    return trial.succeeded() ? Value(trial, cell) : infinity;
}

using Kind = Measure::Kind;
constexpr Measure measures[]{
    {"rate", "success rate", Kind::rate, success},
    {"mean_epochs", "mean epochs of the successes", Kind::mean, of_successes<epochs>},
    {"epochs", "median epochs", Kind::median, failures_last<epochs>},
    {"passes", "median passes", Kind::median, failures_last<passes>},
    {"ert", "expected epochs with restarts", Kind::restart, epochs},
    {"ert_passes", "expected passes with restarts", Kind::restart, passes},
    {"half_sse", "median final half SSE", Kind::median, half_sse},
    {"mean_half_sse", "mean final half SSE", Kind::mean, half_sse},
    {"mean_mse", "mean final MSE", Kind::mean, mse},
    {"mse_db", "mean final MSE in dB", Kind::mean, mse_db},
    {"saturation", "mean final saturation", Kind::mean, saturation},
    {"test_sep", "mean test squared error percentage", Kind::mean, held_out<&Trial::test_sep>},
    {"test_error", "mean test classification error (%)", Kind::mean, held_out<&Trial::test_error>},
    {"validation_sep", "mean validation squared error percentage", Kind::mean,
     held_out<&Trial::validation_sep>},
    {"epochs_run", "mean epochs of all trials", Kind::mean, epochs},
};

/// Between the order statistics that a fair coin's count stays within.
Interval median_interval(Values& values, double confidence) {
    const long n = std::ssize(values);
    const double spread = normal_bound(confidence) * std::sqrt(static_cast<double>(n)) / 2;
    long outside = std::min(n / 2, static_cast<long>(static_cast<double>(n) / 2 - spread) + 3);
    while (outside > 0 && 2 * fair_binomial_cdf(outside - 1, n) > 1 - confidence) {
        --outside;
    }
    if (outside <= 0) {
        return {};
    }
    const auto at = [&](long place) {
        std::ranges::nth_element(values, values.begin() + place);
        return values[place];
    };
    return {at(outside - 1), at(n - outside)};
}

} // namespace

const Measure& measure_named(std::string_view name) {
    return read_measure(Node::of("measure", std::string(name)));
}

Names measure_names() {
    Names names;
    for (const Measure& measure : measures) {
        names.emplace_back(measure.name);
    }
    return names;
}

const Measure& read_measure(const Node& name) { return measures[name.choice(measure_names())]; }

Overlap overlap_of(const Cell& cell) {
    const auto [validation, test, splits, has_classes] = cell.held_out;
    const double held = test > 0 ? test : validation;
    return {splits, held / (cell.patterns + validation + test - held)};
}

bool repeats_one_trial(const Results& results, int cell) {
    const Node* start = results.design.cells[cell].setting("init");
    const std::vector<Trial>& trials = results.cells[cell].trials;
    const bool is_fixed = start != nullptr && (start->find("weights") != nullptr ||
                                               start->spelling() == "{uniform: 0}");
    return is_fixed && std::ranges::all_of(trials, [&](const Trial& trial) {
               return trial.epochs == trials[0].epochs && trial.outcome == trials[0].outcome &&
                      (trial.half_sse == trials[0].half_sse || trial.outcome == Outcome::diverged);
           });
}

Values values_of(const Measure& measure, const Results& results, Sample sample) {
    sample.first_trials = repeats_one_trial(results, sample.cell) ? 1 : sample.first_trials;
    const Cell& cell = results.design.cells[sample.cell];
    const std::vector<Trial>& trials = results.cells[sample.cell].trials;
    Values values(trials.size());
    constexpr long worth_a_thread = 1L << 15U;
    using Places = tbb::blocked_range<long>;
    tbb::parallel_for(Places(0, std::ssize(trials), worth_a_thread), [&](const Places& places) {
        for (long i = places.begin(); i < places.end(); ++i) {
            const bool counts = i < sample.first_trials &&
                                (!sample.outcome || trials[i].outcome == *sample.outcome);
            values[i] = counts ? measure.value(trials[i], cell) : undefined;
        }
    });
    return values;
}

std::optional<double> value_of(const Measure& measure, const Results& results, Sample sample) {
    Values values = defined(values_of(measure, results, sample));
    if (values.empty()) {
        return std::nullopt;
    }
    double value = sum(values) / static_cast<double>(values.size());
    if (const Overlap overlap = overlap_of(results.design.cells[sample.cell]);
        measure.kind == Kind::mean && overlap.splits > 1) {
        value = average_of(values_of(measure, results, sample), overlap)->value;
    } else if (measure.kind == Kind::median) {
        value = quantile(values, 0.5);
    } else if (measure.kind == Kind::restart) {
        value = sum(values) / sum(defined(values_of(measure_named("rate"), results, sample)));
    }
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<Estimate> estimate(const Measure& measure, const Results& results, Sample sample,
                                 const Conventions& conventions) {
    const std::optional<double> value = value_of(measure, results, sample);
    if (!value) {
        return std::nullopt;
    }
    if (const Overlap overlap = overlap_of(results.design.cells[sample.cell]); overlap.splits > 1) {
        // Only a mean has an interval that allows for the overlap.
        if (measure.kind != Kind::mean) {
            return Estimate{*value};
        }
        Estimate found =
            *mean(values_of(measure, results, sample), conventions.confidence, overlap);
        // So wide an interval can reach below zero, where only decibels go.
        found.interval.low = std::max(found.interval.low, measure.value == mse_db ? -infinity : 0);
        return found;
    }
    Values values = defined(values_of(measure, results, sample));
    switch (measure.kind) {
    case Kind::rate:
        return Estimate{*value, rate_interval({std::lround(sum(values)), std::ssize(values)},
                                              conventions.confidence, conventions.rate_interval)};
    case Kind::median: return Estimate{*value, median_interval(values, conventions.confidence)};
    case Kind::restart:
        return ratio_of_sums(values, defined(values_of(measure_named("rate"), results, sample)),
                             conventions.confidence, results.design.seed);
    case Kind::mean: break;
    }
    return mean(values, conventions.confidence);
}

Pairs pairs_of(const Values& first, const Values& second) {
    Pairs pairs;
    for (std::size_t i = 0; i < first.size(); ++i) {
        pairs.count += std::isnan(first[i]) || std::isnan(second[i]) ? 0 : 1;
        pairs.won += first[i] > second[i] ? 1 : 0;
        pairs.lost += first[i] < second[i] ? 1 : 0;
    }
    return pairs;
}

double decibels(double mse) { return 10 * std::log10(mse); }

} // namespace backbench

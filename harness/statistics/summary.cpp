#include "statistics/summary.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace backbench {
namespace {

Summary summarise(const Results& results, int cell, const Conventions& conventions) {
    const auto value = [&](std::string_view name) {
        return value_of(measure_named(name), results, {cell});
    };
    Summary summary;
    for (const Trial& trial : results.cells[cell].trials) {
        summary.successes.successes += trial.succeeded() ? 1 : 0;
        summary.diverged += trial.outcome == Outcome::diverged ? 1 : 0;
        summary.forward_passes += trial.forward_passes;
        summary.backward_passes += trial.backward_passes;
    }
    summary.successes.trials = results.design.trials;
    summary.forward_passes /= results.design.trials;
    summary.backward_passes /= results.design.trials;
    summary.rate = estimate(measure_named("rate"), results, {cell}, conventions)->interval;
    summary.mean_epochs = value("mean_epochs");
    summary.median_epochs = value("epochs");
    summary.ert = estimate(measure_named("ert"), results, {cell}, conventions);
    summary.ert_passes = value("ert_passes");
    summary.median_half_sse = value("half_sse");
    if (const HeldOut& held = results.design.cells[cell].held_out;
        held.test + held.validation > 0) {
        summary.test_sep = estimate(measure_named("test_sep"), results, {cell}, conventions);
        summary.test_error = estimate(measure_named("test_error"), results, {cell}, conventions);
        summary.validation_sep = value("validation_sep");
    }
    summary.epochs_run = *value("epochs_run");
    return summary;
}

} // namespace

std::vector<Summary> summarise(const Results& results, const Conventions& conventions) {
    std::vector<Summary> summaries(results.cells.size());
    tbb::parallel_for(0, static_cast<int>(summaries.size()),
                      [&](int cell) { summaries[cell] = summarise(results, cell, conventions); });
    return summaries;
}

double cost_of(const Summary& summary, const Cell& cell) {
    const bool is_validated = cell.held_out.validation > 0 && summary.median_half_sse;
    return (cell.can_succeed() ? summary.ert_passes
            : is_validated     ? summary.validation_sep
                               : summary.median_half_sse)
        .value_or(infinity);
}

double score_of(const Summary& summary, const Cell& cell) {
    const double cost = cost_of(summary, cell);
    return cell.is_judged_by_test() && summary.test_sep && cost < infinity ? summary.test_sep->value
                                                                           : cost;
}

std::vector<Standing> standings(const Design& design, const std::vector<Summary>& summaries,
                                double (*measure)(const Summary&, const Cell&)) {
    const int algorithms = design.cells.back().algorithm_index + 1;
    const int problems = design.cells.back().problem_index + 1;
    std::vector<Standing> result;
    for (const int algorithm : upto(algorithms)) {
        result.push_back({algorithm, 0, {}});
    }
    for (const int problem : upto(problems)) {
        std::vector<double> costs;
        for (const int cell : Indices{problem * algorithms, (problem + 1) * algorithms}) {
            costs.push_back(measure(summaries[cell], design.cells[cell]));
        }
        const double best = std::ranges::min(costs);
        const std::vector<double> places = ranks(costs);
        for (const int algorithm : upto(algorithms)) {
            const double cost = costs[algorithm];
            result[algorithm].mean_rank += places[algorithm] / problems;
            result[algorithm].ratios.push_back(cost == infinity ? infinity
                                               : cost == best   ? 1
                                                                : cost / best);
        }
    }
    return result;
}

} // namespace backbench

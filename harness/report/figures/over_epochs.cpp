#include "report/figures/panels.hpp"
#include "runner/cohort.hpp"

#include <tbb/parallel_sort.h>

#include <algorithm>
#include <cmath>

namespace backbench {
namespace {

bool is_error(std::string_view show) {
    return show == "half_sse" || show == "mse" || show == "mse_db";
}

double shown_error(double half_sse, const Cell& cell, std::string_view show) {
    return show == "half_sse" ? half_sse
           : show == "mse"    ? cell.mse(half_sse)
                              : decibels(cell.mse(half_sse));
}

Axis axis_for(const std::string& show) {
    if (!is_error(show)) {
        return {show};
    }
    return {show == "half_sse" ? "half SSE" : show == "mse" ? "MSE" : "MSE (dB)", show != "mse_db"};
}

/// Epochs go on a logarithmic axis where the series take very different times.
void set_epoch_axis(Panel& panel, const std::vector<double>& typical_epochs, const Scene& scene) {
    panel.x.label = "epochs";
    if (typical_epochs.empty() || std::isfinite(scene.request.x_range.high)) {
        return;
    }
    const auto [quickest, slowest] = std::ranges::minmax(typical_epochs);
    panel.x.is_logarithmic = slowest > 20 * std::max(quickest, 1.0);
    panel.x.range.low = panel.x.is_logarithmic ? 1 : 0;
}

std::vector<double> typical_epochs(const Scene& scene) {
    std::vector<double> epochs;
    for (const int cell : scene.cells) {
        if (const std::optional<double> mean = scene.analysis.summaries[cell].mean_epochs) {
            epochs.push_back(*mean);
        }
    }
    if (!epochs.empty()) {
        epochs.push_back(scene.analysis.design.cells[scene.cells[0]].max_epochs() / 2.0);
    }
    return epochs;
}

} // namespace

Panels budget_panels(const Scene& scene) {
    const Analysis& analysis = scene.analysis;
    const Conventions& conventions = analysis.plan.conventions;
    Panel panel{.y = {"solved (%)", false, {0, 100}}};
    for (const Group& group : scene.series()) {
        const int cell = group.cells[0];
        Values epochs = defined(values_of(measure_named("epochs"), analysis.results, {cell}));
        tbb::parallel_sort(epochs);
        Series series{group.label, Series::Mark::band};
        for (const int budget : checkpoints(analysis.design.cells[cell].max_epochs())) {
            const Proportion solved{std::ranges::upper_bound(epochs, budget) - epochs.begin(),
                                    std::ssize(epochs)};
            const Interval band =
                rate_interval(solved, conventions.confidence, conventions.rate_interval);
            series.points.push_back({static_cast<double>(budget), 100 * solved.rate(),
                                     100 * band.low, 100 * band.high});
        }
        panel.series.push_back(series);
    }
    set_epoch_axis(panel, typical_epochs(scene), scene);
    return {panel};
}

Panels curve_panels(const Scene& scene) {
    Panel panel{.y = axis_for(scene.show)};
    int last_epoch = 0;
    for (const int cell : scene.cells) {
        last_epoch = std::max(last_epoch, scene.analysis.results.cells[cell].curve.back().epoch);
    }
    for (const Group& group : scene.series()) {
        const int cell = group.cells[0];
        const auto shown = [&](double half_sse) {
            return shown_error(half_sse, scene.analysis.design.cells[cell], scene.show);
        };
        Curve curve = scene.analysis.results.cells[cell].curve;
        curve.push_back(curve.back());
        curve.back().epoch = last_epoch;
        Series series{group.label, Series::Mark::band};
        for (const CurvePoint& point : curve) {
            series.points.push_back({static_cast<double>(point.epoch), shown(point.median),
                                     shown(point.low), shown(point.high)});
        }
        panel.series.push_back(series);
    }
    set_epoch_axis(panel, typical_epochs(scene), scene);
    return {panel};
}

Panels trace_panels(const Scene& scene) {
    const std::string quantity = is_error(scene.show) ? "half_sse" : scene.show;
    Panel panel{.x = {"epochs"}, .y = axis_for(scene.show)};
    for (const Group& group : scene.series()) {
        const int cell = group.cells[0];
        Series series{group.label, Series::Mark::line};
        for (const Probe& probe : scene.analysis.results.probes) {
            if (probe.figure == scene.request.name && probe.cell == cell &&
                probe.quantity == quantity) {
                series.points.push_back(
                    {probe.x,
                     is_error(scene.show)
                         ? shown_error(probe.value, scene.analysis.design.cells[cell], scene.show)
                         : probe.value});
            }
        }
        panel.series.push_back(series);
    }
    return {panel};
}

} // namespace backbench

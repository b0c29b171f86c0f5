#include "report/figures/panels.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace backbench {
namespace {

bool is_rate(const Scene& scene) { return measure_named(scene.show).kind == Measure::Kind::rate; }

Axis measure_axis(const Scene& scene) {
    const Measure& measure = measure_named(scene.show);
    if (is_rate(scene)) {
        return {"success rate (%)", false, {0, 100}};
    }
    return {std::string(measure.title), measure.kind != Measure::Kind::mean};
}

/// The cell's measure as `y`, with its interval.
Point measured(const Scene& scene, int cell, double x) {
    const std::optional<Estimate> found = estimate(
        measure_named(scene.show), scene.analysis.results, {cell}, scene.analysis.plan.conventions);
    const double scale = is_rate(scene) ? 100 : 1;
    if (!found) {
        return {x, undefined};
    }
    return {x, scale * found->value, scale * found->interval.low, scale * found->interval.high};
}

/// The values of a key, in numeric order where they are numbers.
Names values_along(const Scene& scene, const std::string& key) {
    Names values;
    for (const int cell : scene.cells) {
        const std::string value = facet(scene.analysis.design.cells[cell], key);
        if (!contains(values, value)) {
            values.push_back(value);
        }
    }
    std::ranges::stable_sort(values, {}, [](const std::string& value) {
        return parse_number(value).value_or(infinity);
    });
    return values;
}

/// A panel for tiles, with none yet.
Panel grid_of(const Scene& scene, const Group& group) {
    const FigureRequest& request = scene.request;
    const Scene own{scene.analysis, request, group.cells, scene.show};
    return {.title = group.label,
            .x = {.label = request.x, .categories = values_along(own, request.x)},
            .y = {.label = request.y, .categories = values_along(own, request.y)},
            .series = {{"", Series::Mark::tiles}}};
}

Point tile_of(const Scene& scene, const Panel& panel, int cell, double value) {
    const auto place = [&](const Axis& axis) {
        const std::string category = facet(scene.analysis.design.cells[cell], axis.label);
        return static_cast<double>(std::ranges::find(axis.categories, category) -
                                   axis.categories.begin());
    };
    return {place(panel.x), place(panel.y), value};
}

} // namespace

Panels rate_panels(const Scene& scene) {
    const std::vector<Cell>& cells = scene.analysis.design.cells;
    const FigureRequest& request = scene.request;
    const Groups rows = request.rows.empty() ? scene.series(request.series)
                                             : group_by(cells, scene.cells, request.rows);
    const Groups marks = group_by(cells, scene.cells, request.series);
    Panel panel{.x = measure_axis(scene)};
    for (const Group& row : rows) {
        panel.y.categories.push_back(row.label);
    }
    for (const Group& mark : marks) {
        const double offset = 0.6 * ((static_cast<double>(panel.series.size()) + 0.5) /
                                         static_cast<double>(marks.size()) -
                                     0.5);
        Series& series = panel.series.emplace_back(Series{mark.label, Series::Mark::dots});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (const int cell : common(rows[row].cells, mark.cells)) {
                Point& point = series.points.emplace_back(
                    measured(scene, cell, static_cast<double>(row) + offset));
                std::swap(point.x, point.y);
            }
        }
    }
    return {panel};
}

Panels sweep_panels(const Scene& scene) {
    const std::string& key = scene.request.x;
    const Names values = values_along(scene, key);
    const double lowest = parse_number(values.front()).value_or(0);
    const double highest = parse_number(values.back()).value_or(0);
    Panel panel{.x = {key, lowest > 0 && highest >= 10 * lowest}, .y = measure_axis(scene)};
    for (const Group& group : scene.series({key})) {
        Series& series = panel.series.emplace_back(Series{group.label, Series::Mark::points});
        for (const int cell : group.cells) {
            const std::string value = facet(scene.analysis.design.cells[cell], key);
            series.points.push_back(measured(scene, cell, parse_number(value).value_or(0)));
        }
        std::ranges::sort(series.points, {}, &Point::x);
    }
    return {panel};
}

Panels heat_map_panels(const Scene& scene) {
    Panels panels;
    for (const Group& group : scene.series({scene.request.x, scene.request.y})) {
        Panel& panel = panels.emplace_back(grid_of(scene, group));
        panel.z = measure_axis(scene);
        for (const int cell : group.cells) {
            const double value = value_of(measure_named(scene.show), scene.analysis.results, {cell})
                                     .value_or(undefined);
            panel.series[0].points.push_back(
                tile_of(scene, panel, cell, is_rate(scene) ? 100 * value : value));
        }
    }
    return panels;
}

Panels gain_map_panels(const Scene& scene) {
    Panels panels;
    double largest = 1;
    for (const Group& group : scene.series({scene.request.x, scene.request.y})) {
        Panel& panel = panels.emplace_back(grid_of(scene, group));
        panel.series.push_back(
            {"no difference detected", Series::Mark::tiles, {}, Series::Fill::undetected});
        std::set<std::string> baselines;
        for (const int cell : group.cells) {
            const Comparison& comparison = scene.comparison_of(cell);
            const double gain = 100 * comparison.success.difference.value;
            panel.series[scene.analysis.is_detected(comparison.success) ? 0 : 1].points.push_back(
                tile_of(scene, panel, cell, gain));
            largest = std::max(largest, std::abs(gain));
            baselines.insert(
                scene.analysis.design.cells[comparison.contrast.baseline].algorithm.title);
        }
        panel.z = {.label = "points over " +
                            (baselines.size() == 1 ? *baselines.begin() : "the baseline"),
                   .is_diverging = true};
    }
    for (Panel& panel : panels) {
        panel.z.range = {-largest, largest};
    }
    return panels;
}

} // namespace backbench

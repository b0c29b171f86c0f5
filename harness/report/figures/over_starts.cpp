// Which of a cell and its baseline succeeds, over a plane of starting weights.

#include "experiment/protocol.hpp"
#include "report/figures/panels.hpp"
#include "runner/start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace backbench {
namespace {

/// Along each side. With 16 trials to a bin, one bin in nine million stays empty.
int bins_for(int trials) { return std::clamp(static_cast<int>(std::sqrt(trials / 16.0)), 2, 200); }

/// The centres of the bins, each with a count of 0. The first axis changes slowest.
std::vector<Point> empty_bins(int bins, double radius) {
    const auto centre = [&](int bin) { return radius * (2 * bin + 1 - bins) / bins; };
    std::vector<Point> points;
    for (const int column : upto(bins)) {
        for (const int row : upto(bins)) {
            points.push_back({centre(column), centre(row), 0});
        }
    }
    return points;
}

Panel start_map(const Analysis& analysis, Contrast contrast, const std::string& title) {
    const Design& design = analysis.design;
    const Cell& cell = design.cells[contrast.cell];
    const Start plane = read_protocol(cell.problem.settings, {}).init;
    const int bins = bins_for(design.trials);

    const auto axis = [&](int weight) {
        return Axis{
            fmt::format("starting weight {}", weight), false, {-plane.radius, plane.radius}};
    };
    using Fill = Series::Fill;
    const auto outcome = [&](const std::string& label, Fill fill) {
        return Series{label, Series::Mark::bins, empty_bins(bins, plane.radius), fill};
    };
    const bool is_namesake =
        cell.algorithm.title == design.cells[contrast.baseline].algorithm.title;
    const auto only = [&](int index) {
        return "only " + (is_namesake ? analysis.algorithm_label(index)
                                      : design.cells[index].algorithm.title);
    };
    Panel panel{.title = title,
                .x = axis(plane.axes[0]),
                .y = axis(plane.axes[1]),
                .series = {outcome("both succeed", Fill::both),
                           outcome(only(contrast.cell), Fill::gain),
                           outcome(only(contrast.baseline), Fill::loss),
                           outcome("neither", Fill::neither)}};

    for (const int trial : upto(design.trials)) {
        const std::vector<double> start = start_on_plane(plane, design.seed, trial);
        const auto bin = [&](int weight) {
            return std::min(bins - 1,
                            static_cast<int>((start[weight] / plane.radius + 1) / 2 * bins));
        };
        const auto fails = [&](int index) {
            return analysis.results.cells[index].trials[trial].succeeded() ? 0 : 1;
        };
        Series& series = panel.series[2 * fails(contrast.cell) + fails(contrast.baseline)];
        ++series.points[bin(plane.axes[0]) * bins + bin(plane.axes[1])].low;
    }
    return panel;
}

} // namespace

Panels start_map_panels(const Scene& scene) {
    Panels panels;
    for (const Group& group : scene.series()) {
        panels.push_back(
            start_map(scene.analysis, scene.comparison_of(group.cells[0]).contrast, group.label));
    }
    return panels;
}

} // namespace backbench

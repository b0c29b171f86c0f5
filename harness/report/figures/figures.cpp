#include "report/figures/figures.hpp"

#include "report/figures/panels.hpp"
#include "report/figures/probes.hpp"
#include "report/wording.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace backbench {
namespace {

struct KindDescription {
    Panels (*panels)(const Scene&);
    const char* default_show;
    const char* title;
    const char* method; ///< {0} is the number of trials, {1} the confidence, and {2} the measure
};

/// In the order of `FigureKind`.
constexpr std::array<KindDescription, 10> kinds{{
    {rate_panels, "rate", "Each cell at a glance",
     "Each mark is the {2} of {0}, with its {1} interval."},
    {budget_panels, "", "Success against budget",
     "The share of {0} that succeed within a number of epochs. Bands are {1} intervals at each "
     "budget."},
    {curve_panels, "half_sse", "Learning curves",
     "Lines with a band are the median and the 10th to 90th percentiles of {0}; a trial that has "
     "ended keeps its last error."},
    {trace_panels, "half_sse", "One trial", ""},
    {sweep_panels, "rate", "Against a setting",
     "Each point is the {2} of {0}, with its {1} interval."},
    {heat_map_panels, "rate", "Against two settings", "Each tile is the {2} of {0}."},
    {histogram_panels, "saturation", "Trials by outcome",
     "Of {0}, those with a finite value are counted, by how they ended."},
    {surface_panels, "", "Error surfaces", "The objective over the whole training set."},
    {gain_map_panels, "", "Gain over the baseline",
     "Each tile is a cell's success rate less its baseline's, over {0} from the same starts. It is "
     "grey where the exact McNemar test, with Holm's correction, detects no difference at {1} "
     "confidence, which does not show that there is none."},
    {start_map_panels, "", "Success over a plane of starts",
     "Each panel pairs {0} of a cell with its baseline's, from starts drawn uniformly on the "
     "plane. A bin mixes the colours of its pairs by their shares, and is white if it has none."},
}};

std::string trial_words(const Analysis& analysis, const TrialRule& rule) {
    std::string reason;
    if (rule.ranked_in) {
        reason = fmt::format("at percentile {} of {} by epochs and then by final error",
                             rule.percentile, analysis.algorithm_label(*rule.ranked_in));
    } else if (!rule.first_in.empty()) {
        Names conditions;
        for (const Sample& sample : rule.first_in) {
            const auto outcome =
                static_cast<std::size_t>(sample.outcome.value_or(Outcome::running));
            conditions.push_back(
                analysis.algorithm_label(sample.cell) + " " +
                std::array{"succeeds", "uses up its budget", "diverges", "stops early", "runs"}.at(
                    outcome));
        }
        reason = "the first in which " + enumerate(conditions);
    }
    const std::optional<int> trial = chosen_trial(rule, analysis.results);
    if (!trial) {
        return fmt::format("No trial is {}.", reason);
    }
    return fmt::format("The single run is trial {}{}.", *trial,
                       reason.empty() ? "" : ", " + reason);
}

std::string measure_words(const FigureRequest& request, const KindDescription& kind) {
    Names titles = request.show.empty() ? Names{kind.default_show} : request.show;
    for (std::string& title : titles) {
        title = contains(measure_names(), title) ? measure_named(title).title : title;
    }
    return enumerate(titles, "or the");
}

void narrow(Axis& axis, Interval range) {
    if (std::isfinite(range.high)) {
        axis.range = range;
        axis.is_logarithmic = axis.is_logarithmic && range.low > 0;
    }
}

} // namespace

Groups Scene::series(const Names& axis_keys) const {
    return group_by_rest(analysis.design.cells, cells, request.panel_keys + axis_keys);
}

const Comparison& Scene::comparison_of(int cell) const {
    return *std::ranges::find(analysis.comparisons, cell,
                              [](const Comparison& one) { return one.contrast.cell; });
}

Figure make_figure(const Analysis& analysis, const FigureRequest& request) {
    const auto describe = [](FigureKind kind) { return kinds.at(static_cast<std::size_t>(kind)); };
    Figure figure{request.name, describe(request.kinds[0]).title, request.caption, {}};
    for (const Group& group : request.panels) {
        for (const FigureKind kind : request.kinds) {
            for (const std::string& show :
                 request.show.empty() ? Names{describe(kind).default_show} : request.show) {
                for (Panel& panel : describe(kind).panels({analysis, request, group.cells, show})) {
                    Names titles{group.label, panel.title};
                    if (request.kinds.size() > 1) {
                        titles.emplace_back(kind == FigureKind::trace ? "one trial" : "all trials");
                    }
                    std::erase(titles, "");
                    panel.title = join(titles, ": ");
                    narrow(panel.x, request.x_range);
                    narrow(panel.y, request.y_range);
                    figure.panels.push_back(std::move(panel));
                }
            }
        }
    }
    for (const FigureKind kind : request.kinds) {
        figure.caption += figure.caption.empty() ? "" : " ";
        figure.caption +=
            kind == FigureKind::trace
                ? trial_words(analysis, request.trial)
                : fmt::format(fmt::runtime(describe(kind).method),
                              counted(analysis.design.trials, "trial"),
                              level(analysis.confidence()), measure_words(request, describe(kind)));
    }
    if (request.has(FigureKind::rates) || request.has(FigureKind::sweep)) {
        figure.caption += analysis.sampling_note();
    }
    return figure;
}

} // namespace backbench

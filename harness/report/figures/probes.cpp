#include "report/figures/probes.hpp"

#include "runner/cohort.hpp"
#include "runner/replay.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>
#include <set>

namespace backbench {
namespace {

constexpr int trace_resolution = 400;
constexpr int surface_steps = 40;

void trace(const FigureRequest& figure, int cell, int trial, const Training& training,
           const EngineLibrary& engine, std::vector<Probe>& probes) {
    const Names names = quantity_names(training);
    replay(training, trial, engine, checkpoints(training.protocol.max_epochs, trace_resolution),
           [&](const Moment& moment) {
               for (std::size_t i = 0; i < names.size(); ++i) {
                   if (names[i] == "half_sse" || contains(figure.show, names[i])) {
                       probes.push_back({figure.name, cell, names[i],
                                         static_cast<double>(moment.epoch),
                                         static_cast<double>(trial), moment.quantities[i]});
                   }
               }
           });
}

void survey(const FigureRequest& figure, int cell, const Training& training,
            const EngineLibrary& engine, std::vector<Probe>& probes) {
    const auto at = [](Interval range, int step) {
        return range.low + (range.high - range.low) * step / surface_steps;
    };
    const std::unique_ptr<Trainer> trainer = engine.trainer(training);
    for (const int i : upto(surface_steps + 1)) {
        for (const int j : upto(surface_steps + 1)) {
            const std::vector<double> weights{at(figure.x_range, i), at(figure.y_range, j)};
            probes.push_back({figure.name, cell, "objective", weights[0], weights[1],
                              trainer->evaluate(weights).objective});
        }
    }
}

struct Probing {
    const FigureRequest* figure;
    int cell;
};

std::vector<Probing> probings_of(const Plan& plan) {
    std::vector<Probing> probings;
    for (const FigureRequest& figure : plan.figures) {
        for (const Group& panel : figure.panels) {
            for (const int cell : panel.cells) {
                if (figure.has(FigureKind::trace) || figure.has(FigureKind::surface)) {
                    probings.push_back({&figure, cell});
                }
            }
        }
    }
    return probings;
}

} // namespace

void check_probes(const Plan& plan, const Experiment& experiment) {
    for (const FigureRequest& figure : plan.figures) {
        if (!figure.has(FigureKind::trace) || figure.show.empty()) {
            continue;
        }
        Names known{"mse", "mse_db"};
        for (const Group& panel : figure.panels) {
            for (const int cell : panel.cells) {
                std::ranges::copy_if(
                    quantity_names(experiment.trainings[cell]), std::back_inserter(known),
                    [&](const std::string& name) { return !contains(known, name); });
            }
        }
        for (const Node& quantity : figure.source.at("show").each()) {
            quantity.choice(known);
        }
    }
}

std::vector<int> probed_cells(const Plan& plan) {
    std::set<int> cells;
    for (const Probing& probing : probings_of(plan)) {
        cells.insert(probing.cell);
    }
    return {cells.begin(), cells.end()};
}

std::vector<Probe> probe(const Plan& plan, const std::function<const Training&(int)>& training_of,
                         const Results& results, const EngineLibrary& engine) {
    std::map<const FigureRequest*, std::optional<int>> trials;
    for (const FigureRequest& figure : plan.figures) {
        trials[&figure] =
            figure.has(FigureKind::trace) ? chosen_trial(figure.trial, results) : std::nullopt;
    }
    const std::vector<Probing> probings = probings_of(plan);
    std::vector<std::vector<Probe>> found(probings.size());
    tbb::parallel_for(std::size_t{0}, probings.size(), [&](std::size_t i) {
        const auto [figure, cell] = probings[i];
        if (const std::optional<int> trial = trials.at(figure)) {
            trace(*figure, cell, *trial, training_of(cell), engine, found[i]);
        }
        if (figure->has(FigureKind::surface)) {
            survey(*figure, cell, training_of(cell), engine, found[i]);
        }
    });
    std::vector<Probe> probes;
    for (std::vector<Probe>& some : found) {
        std::ranges::move(some, std::back_inserter(probes));
    }
    return probes;
}

std::optional<int> chosen_trial(const TrialRule& rule, const Results& results) {
    if (rule.ranked_in) {
        const std::vector<Trial>& trials = results.cells[*rule.ranked_in].trials;
        std::vector<int> order(trials.size());
        std::iota(order.begin(), order.end(), 0);
        const auto place = order.begin() + (std::ssize(order) - 1) * rule.percentile / 100;
        std::ranges::nth_element(order, place, {}, [&](int index) {
            const Trial& trial = trials[index];
            const bool diverged = trial.outcome == Outcome::diverged;
            return std::tuple{diverged, trial.epochs, diverged ? 0 : trial.half_sse, index};
        });
        return *place;
    }
    for (const int trial : Indices{rule.number, results.design.trials}) {
        if (std::ranges::all_of(rule.first_in, [&](const Sample& sample) {
                return !sample.outcome ||
                       results.cells[sample.cell].trials[trial].outcome == *sample.outcome;
            })) {
            return trial;
        }
    }
    return std::nullopt;
}

} // namespace backbench

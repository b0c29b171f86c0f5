#include "timing/subjects.hpp"

#include "experiment/entries.hpp"
#include "experiment/labels.hpp"
#include "experiment/pairing.hpp"
#include "report/plan/readers.hpp"

#include <fmt/format.h>

#include <numeric>

namespace backbench {
namespace {

bool passes(const Names& filter, const std::string& name) {
    return filter.empty() || contains(filter, name);
}

Experiment read_pair(Node document, const Node& problem, const Node& algorithm,
                     const Registry& registry) {
    Node entry = on_problem(algorithm, problem);
    entry.remove("per_problem");
    // Each grid point has already inherited what it lacked.
    std::erase_if(document.items, [](const Node& member) {
        return !contains({"seed", "trials", "precision"}, member.key);
    });
    document.set(Node::list_of("problems", {problem}));
    document.set(Node::list_of("algorithms", {entry}));
    return read_experiment(document, registry);
}

/// The experiment on the selected problems, without the pairs that are refused.
Experiment read_possible_pairs(const Node& document, const Registry& registry,
                               const Selection& selection) {
    const auto [problems, algorithms, absent] = expand_grids(document, registry);
    Experiment all;
    const auto remark = [&](const std::string& sentence) {
        if (!contains(all.remarks, sentence)) {
            all.remarks.push_back(sentence);
        }
    };
    for (const std::string& file : absent) {
        remark(fmt::format("Skipped: there is no file {}", file));
    }
    for (const int p : upto(static_cast<int>(problems.size()))) {
        if (!passes(selection.problems, problems[p].at("name").scalar)) {
            continue;
        }
        for (const int a : upto(static_cast<int>(algorithms.size()))) {
            try {
                Experiment pair = read_pair(document, problems[p], algorithms[a], registry);
                Cell& cell = all.design.cells.emplace_back(pair.design.cells[0]);
                cell.problem_index = p;
                cell.algorithm_index = a;
                cell.problem.distinctions.clear();
                all.design.trials = pair.design.trials;
                all.trainings.push_back(std::move(pair.trainings[0]));
                std::ranges::for_each(pair.remarks, remark);
            } catch (const UnfitPair& refusal) {
                if (passes(selection.algorithms, algorithms[a].at("name").scalar)) {
                    remark(fmt::format("Skipped: {}", refusal.reason));
                }
            }
        }
    }
    add_labels(all.design.cells, problems, algorithms);
    return all;
}

} // namespace

Subjects read_subjects(const Node& document, const Registry& registry, const Selection& selection) {
    const Experiment experiment = read_possible_pairs(document, registry, selection);
    const std::vector<Cell>& cells = experiment.design.cells;
    Subjects subjects{{}, experiment.remarks};
    if (cells.empty()) {
        return subjects;
    }
    std::vector<int> baselines(cells.size());
    std::iota(baselines.begin(), baselines.end(), 0);
    for (const Family& family : read_families(document, FamilyScope::problem, experiment.design)) {
        for (const Contrast& contrast : family) {
            baselines[contrast.cell] = contrast.baseline;
        }
    }
    std::vector<bool> is_wanted(cells.size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (passes(selection.algorithms, cells[i].algorithm.name)) {
            is_wanted[i] = is_wanted[baselines[i]] = true;
        }
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (is_wanted[i]) {
            subjects.timed.push_back({experiment.trainings[i], experiment.design.trials,
                                      label_of(cells[i].problem), label_of(cells[i].algorithm),
                                      label_of(cells[baselines[i]].algorithm)});
        }
    }
    return subjects;
}

} // namespace backbench

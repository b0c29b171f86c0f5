#include "tuning/tuning.hpp"

#include "experiment/entries.hpp"
#include "experiment/labels.hpp"
#include "experiment/limits.hpp"
#include "experiment/protocol.hpp"
#include "statistics/measures.hpp"
#include "store/resume.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace backbench {
namespace {

TuningRules read_rules(const Node& document, const Design& design) {
    TuningRules rules{.seed = design.seed + 1'000'000};
    const Node* given = document.find("tune");
    if (given == nullptr) {
        return rules;
    }
    given->allow_only({"budget", "trials", "search", "seed"}, "tune");
    for (const Node& member : given->items) {
        if (member.key == "budget") {
            rules.budget = member.count(between(2, limits::cells));
        } else if (member.key == "trials") {
            rules.trials = member.count(between(1, limits::trials));
        } else if (member.key == "search") {
            rules.search = choose<Search>(member, Names{"quasi-random", "grid"});
        } else if (rules.seed = read_seed(member); rules.seed == design.seed) {
            member.fail("settings must be chosen on other trials than those that are reported");
        }
    }
    return rules;
}

/// The numeric settings of an entry's rule, and of an objective that it borrows.
SettingDescriptions numeric_settings(const Node& entry, const Registry& registry) {
    SettingDescriptions settings = settings_of(algorithm_of(entry, registry).rule);
    const Node* objective = entry.find("objective");
    if (const AlgorithmPlugin* lender =
            objective != nullptr ? lender_of(*objective, registry) : nullptr) {
        std::ranges::copy_if(settings_of(lender->objective), std::back_inserter(settings),
                             [own = names_of(settings)](const SettingDescription& lent) {
                                 return !contains(own, lent.name);
                             });
    }
    std::erase_if(settings, [](const SettingDescription& setting) {
        return setting.type != "number" && setting.type != "integer";
    });
    return settings;
}

/// The plugin's ranges and the entry's own, for the settings that the entry does not fix.
std::vector<Dimension> dimensions_of(const Node& entry, const Registry& registry) {
    const SettingDescriptions settings = numeric_settings(entry, registry);
    const Node* ranges = entry.find("tune");
    if (ranges != nullptr) {
        ranges->allow_only(names_of(settings), "this algorithm's tune");
    }
    std::vector<Dimension> dimensions;
    for (const SettingDescription& setting : settings) {
        const Range& allowed = setting.limits;
        Dimension dimension{setting.name, allowed.tuned_low, allowed.tuned_high,
                            setting.type == "integer"};
        if (const Node* range = ranges != nullptr ? ranges->find(setting.name) : nullptr) {
            if (range->each().size() != 2 || entry.find(setting.name) != nullptr) {
                range->fail("expected [low, high], for a setting that the entry does not fix");
            }
            const auto read = [&](const Node& end) {
                return dimension.is_integer ? end.count(allowed) : end.number(allowed);
            };
            dimension.low = read(range->items[0]);
            dimension.high = read(range->items[1]);
            range->items[1].number(above(dimension.low));
        }
        dimension.can_go_lower = dimension.low > allowed.low;
        dimension.can_go_higher = dimension.high < allowed.high;
        if (dimension.low < dimension.high && entry.find(setting.name) == nullptr) {
            dimensions.push_back(dimension);
        }
    }
    return dimensions;
}

Node with_values(Node entry, const std::vector<Dimension>& dimensions, const Candidate& values) {
    for (std::size_t d = 0; d < dimensions.size(); ++d) {
        entry.set(Node::of(dimensions[d].key, exact_text(values[d])));
    }
    return entry;
}

} // namespace

const Attempt& CellTuning::best() const {
    return *std::ranges::min_element(attempts, {}, [](const Attempt& attempt) {
        return std::tuple{attempt.ert_passes, attempt.validation_sep, attempt.median_half_sse};
    });
}

Names CellTuning::keys_at_edge() const {
    Names keys;
    for (std::size_t d = 0; d < dimensions.size(); ++d) {
        if (dimensions[d].is_at_edge(best().values[d])) {
            keys.push_back(dimensions[d].key);
        }
    }
    return keys;
}

Tuning::Tuning(Node document, const Registry& registry, const Names& other_keys)
    : document_(std::move(document)), registry_(registry),
      design_(read_experiment(document_, registry, other_keys).design),
      points_(expand_grids(document_, registry)), rules_(read_rules(document_, design_)) {
    if (rules_.budget * std::ssize(points_.algorithms) > limits::cells) {
        throw InputError(fmt::format(
            "tune: a budget of {} for each of {} is past the limit of {} cells",
            grouped(rules_.budget), counted(std::ssize(points_.algorithms), "algorithm"),
            grouped(limits::cells)));
    }
    for (const Cell& cell : design_.cells) {
        CellTuning& tuning = cells_.emplace_back();
        tuning.dimensions = dimensions_of(on_problem(points_.algorithms[cell.algorithm_index],
                                                     points_.problems[cell.problem_index]),
                                          registry);
        if (!tuning.dimensions.empty()) {
            for (const Candidate& values :
                 candidates(tuning.dimensions, rules_.search, rules_.budget, rules_.seed)) {
                tuning.attempts.push_back({values});
            }
        }
    }
    if (std::ranges::all_of(cells_, [](const CellTuning& cell) { return cell.attempts.empty(); })) {
        document_.at("algorithms")
            .fail("there is nothing to tune. Leave a setting out, or give it a range: tune: {KEY: "
                  "[low, high]}");
    }
    for (const int problem : upto(static_cast<int>(points_.problems.size()))) {
        attempts_on(problem);
    }
}

/// A cell for each attempt of each algorithm.
Experiment Tuning::attempts_on(int problem) const {
    Node algorithms = Node::list_of("algorithms", {});
    for (std::size_t a = 0; a < points_.algorithms.size(); ++a) {
        const CellTuning& cell = cells_[problem * points_.algorithms.size() + a];
        for (const Attempt& attempt : cell.attempts) {
            algorithms.items.push_back(
                with_values(on_problem(points_.algorithms[a], points_.problems[problem]),
                            cell.dimensions, attempt.values));
        }
    }
    if (algorithms.items.empty()) {
        return {};
    }
    return read_experiment(
        Node::map_of("", {Node::of("seed", std::to_string(rules_.seed)),
                          Node::of("trials", std::to_string(rules_.trials)),
                          Node::of("precision", name_of(design_.precision)),
                          Node::list_of("problems", {points_.problems[problem]}), algorithms}),
        registry_);
}

long Tuning::search(Journal& journal, const EngineLibrary& engine, const RunOptions& options) {
    long reused = 0;
    const auto problems = static_cast<int>(points_.problems.size());
    for (const int problem : upto(problems)) {
        const Experiment experiment = attempts_on(problem);
        const auto on_progress = [&](double share) {
            options.on_progress((problem + share) / problems);
        };
        RunOptions for_problem = options;
        if (options.on_progress) {
            for_problem.on_progress = on_progress;
        }
        Resumed resumed = resume(experiment, {}, journal, engine, for_problem);
        reused += resumed.reused;
        const Results results{experiment.design, {}, std::move(resumed.cells)};
        Sample sample;
        for (CellTuning& cell : std::span(cells_).subspan(problem * points_.algorithms.size(),
                                                          points_.algorithms.size())) {
            for (Attempt& attempt : cell.attempts) {
                attempt.successes =
                    std::ranges::count_if(results.cells[sample.cell].trials, &Trial::succeeded);
                attempt.ert_passes =
                    value_of(measure_named("ert_passes"), results, sample).value_or(infinity);
                attempt.median_half_sse =
                    value_of(measure_named("half_sse"), results, sample).value_or(infinity);
                // The mean leaves out trials that diverged, so it counts only if most did not.
                if (attempt.median_half_sse < infinity) {
                    attempt.validation_sep =
                        value_of(measure_named("validation_sep"), results, sample)
                            .value_or(infinity);
                }
                ++sample.cell;
            }
        }
    }
    return reused;
}

/// What a cell has beyond its algorithm's entry: settings fixed for its problem, and tuned ones.
Node Tuning::chosen_settings(int cell) const {
    const Node& entry = points_.algorithms[design_.cells[cell].algorithm_index];
    Node settings = on_problem(entry, points_.problems[design_.cells[cell].problem_index]);
    std::erase_if(settings.items, [&](const Node& setting) {
        const Node* common = entry.find(setting.key);
        return common != nullptr && common->means(setting);
    });
    const CellTuning& tuning = cells_[cell];
    if (tuning.attempts.empty()) {
        return settings;
    }
    settings.remove("tuned");
    settings = with_values(settings, tuning.dimensions, tuning.best().values);
    settings.set(
        Node::of("tuned", fmt::format("{} {} settings of {} each on seed {}", rules_.budget,
                                      rules_.search == Search::grid ? "grid" : "quasi-random",
                                      counted(rules_.trials, "trial"), rules_.seed)));
    return settings;
}

Node Tuning::tuned_document() const {
    std::vector<Node> problems = points_.problems;
    std::vector<Node> algorithms = points_.algorithms;
    for (Node& entry : algorithms) {
        entry.remove("tune");
        entry.set(Node::map_of("per_problem", {}));
    }
    for (const int index : upto(static_cast<int>(cells_.size()))) {
        const Cell& cell = design_.cells[index];
        // Settings are filed under their problem's label, so each problem needs its own.
        const std::string label = label_of(cell.problem);
        if (label != cell.problem.name) {
            problems[cell.problem_index].set(Node::of("label", label));
            problems[cell.problem_index].remove("tags");
        }
        // The tuned experiment is written to another folder, from which its files must be found.
        for (const Node& file : cell.files.items) {
            problems[cell.problem_index].set(Node::of(file.key, file.at("path").text()));
        }
        if (const Node* init = problems[cell.problem_index].find("init");
            init != nullptr && init->find("file") != nullptr) {
            problems[cell.problem_index].set(cell.problem.settings.at("init"));
        }
        Node settings = chosen_settings(index);
        settings.key = label;
        Node& entry = algorithms[cell.algorithm_index];
        Node per_problem = entry.at("per_problem");
        per_problem.set(settings);
        entry.set(per_problem);
    }

    // The entries have inherited the top level's settings.
    Node document = document_;
    for (const SettingDescriptions& inherited : {protocol_settings(), schedule_settings()}) {
        for (const std::string& key : names_of(inherited)) {
            document.remove(key);
        }
    }
    Node seeds = Node::list_of("fitted_on_seeds", {Node::of("", std::to_string(rules_.seed))});
    if (const Node* earlier = document.find(seeds.key)) {
        std::ranges::copy_if(earlier->each(), std::back_inserter(seeds.items),
                             [&](const Node& seed) { return read_seed(seed) != rules_.seed; });
    }
    document.remove("problems");
    document.remove("algorithms");
    for (const Node& member :
         {Node::of("seed", std::to_string(design_.seed)), seeds,
          Node::list_of("problems", problems), Node::list_of("algorithms", algorithms)}) {
        document.set(member);
    }
    return document;
}

} // namespace backbench

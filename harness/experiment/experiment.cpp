#include "experiment/experiment.hpp"

#include "experiment/entries.hpp"
#include "experiment/grid.hpp"
#include "experiment/labels.hpp"
#include "experiment/limits.hpp"
#include "experiment/pairing.hpp"
#include "experiment/problems.hpp"
#include "experiment/protocol.hpp"
#include "support/digest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace backbench {
namespace {

using KeysOf = Names (*)(const Node&, const Registry&);

/// A list's entries, checked, with the top level's `shared` settings where they lack their own.
std::vector<Node> complete_entries(const Node& document, const Node& list,
                                   const SettingDescriptions& shared, KeysOf keys_of,
                                   const Registry& registry) {
    std::vector<Node> entries = entries_of(list);
    for (Node& entry : entries) {
        std::vector<Node> inherited;
        for (const Node& member : document.items) {
            if (contains(names_of(shared), member.key) && entry.find(member.key) == nullptr) {
                inherited.push_back(member);
            }
        }
        entry.items.insert(entry.items.begin(), inherited.begin(), inherited.end());
        const Names keys = keys_of(entry, registry);
        entry.allow_only(keys, entry.at("name").scalar);
    }
    return entries;
}

double count_points(const std::vector<Node>& entries) {
    double points = 0;
    for (const Node& entry : entries) {
        points += grid_size(entry);
    }
    return points;
}

std::vector<Node> all_points(const std::vector<Node>& entries) {
    std::vector<Node> points;
    for (const Node& entry : entries) {
        std::ranges::move(grid_points(entry), std::back_inserter(points));
    }
    return points;
}

/// Makes each problem's data once, however many grid points share it.
class ProblemMaker {
public:
    ProblemMaker(const Registry& registry, Names& remarks)
        : registry_(registry), remarks_(remarks) {}

    void set_up(const Node& given, Training& training, Cell& cell) {
        const ProblemPlugin& plugin = problem_of(given, registry_);
        Resolver resolver(given);
        plugin.declare(resolver.settings());
        Node settings = Node::map_of("problem", resolver.resolved());
        const Node files = files_of(plugin, given);
        Made& made = made_[plugin.about.name + settings.spelling() + files.spelling()];
        if (!made.problem) {
            made = make(plugin, given, files);
        }
        training.problem = made.problem;
        training.protocol = read_protocol(given, made.problem->defaults);
        training.shape = shape_for(training.protocol, made.problem->training, given);
        check_splits(training.protocol, *made.problem, given);
        std::ranges::move(spell(training.protocol), std::back_inserter(settings.items));
        if (made.problem->validation.size() == 0) {
            settings.remove("stop");
        }

        cell.problem = {plugin.about.name, plugin.digest, settings};
        cell.network = spell(training.shape);
        cell.weights = training.shape.weights();
        cell.patterns = training.patterns();
        cell.outputs = training.shape.outputs();
        cell.data_digest = made.digest;
        cell.held_out = {made.problem->validation.size(), made.problem->test.size(),
                         made.problem->splits(), made.problem->has_classes};
        cell.files = made.files;
    }

private:
    struct Made {
        std::shared_ptr<const Problem> problem;
        std::string digest;
        Node files;
    };

    static Node files_of(const ProblemPlugin& plugin, const Node& given) {
        Node files = Node::map_of("files", {});
        for (const std::string& key : path_settings(plugin)) {
            if (const Node* file = given.find(key)) {
                const Path path = std::filesystem::absolute(file->path());
                files.set(Node::map_of(key, {Node::of("path", path)}));
            }
        }
        return files;
    }

    Made make(const ProblemPlugin& plugin, const Node& given, Node files) {
        const std::shared_ptr<const Problem> problem = make_problem(plugin, given);
        for (Node& file : files.items) {
            file.set(Node::of("sha256", digest_of_file(file.at("path").scalar)));
        }
        if (!problem->summary.empty()) {
            remarks_.push_back(problem->summary);
        }
        return {problem, digest_of(*problem), files};
    }

    const Registry& registry_;
    Names& remarks_;
    std::map<std::string, Made> made_;
};

Design read_design(const Node& document) {
    Design design;
    if (const Node* seed = document.find("seed")) {
        design.seed = read_seed(*seed);
    }
    if (const Node* trials = document.find("trials")) {
        design.trials = trials->count(between(1, limits::trials));
    }
    if (const Node* precision = document.find("precision")) {
        design.precision = choose<Precision>(*precision, precision_names);
    }
    return design;
}

void enforce_limits(const Node& document, double cells, int trials) {
    if (cells > limits::cells) {
        document.at("algorithms")
            .fail(fmt::format("the grids make {:.0f} cells, past the limit of {}", cells,
                              grouped(limits::cells)));
    }
    if (cells * trials > limits::trials) {
        document.at("trials").fail(fmt::format("{} cells of {} are past the limit of {} in all",
                                               cells, counted(trials, "trial"),
                                               counted(limits::trials, "trial")));
    }
}

} // namespace

Names experiment_keys() {
    Names keys{"seed", "trials", "precision", "problems", "algorithms", "tune"};
    std::ranges::move(names_of(protocol_settings()), std::back_inserter(keys));
    std::ranges::move(names_of(schedule_settings()), std::back_inserter(keys));
    return keys;
}

std::uint64_t read_seed(const Node& node) {
    std::uint64_t seed = 0;
    const char* last = node.text().data() + node.scalar.size();
    const auto [end, error] = std::from_chars(node.scalar.data(), last, seed);
    if (error == std::errc{} && end == last) {
        return seed;
    }
    const double number = node.number();
    if (number < 0 || number >= 0x1p53 || number != std::floor(number)) {
        node.fail(fmt::format("{} is not a whole number from 0 to 2^64 - 1", node.scalar));
    }
    return static_cast<std::uint64_t>(number);
}

GridPoints expand_grids(const Node& document, const Registry& registry) {
    const std::vector<Node> problems = complete_entries(
        document, document.at("problems"), protocol_settings(), problem_keys, registry);
    const std::vector<Node> algorithms = complete_entries(
        document, document.at("algorithms"), schedule_settings(), algorithm_keys, registry);
    enforce_limits(document, count_points(problems) * count_points(algorithms),
                   read_design(document).trials);
    GridPoints points{all_points(problems), all_points(algorithms)};
    for (const Node& algorithm : points.algorithms) {
        check_per_problem(algorithm, points.problems, registry);
    }
    points.absent_files = drop_absent(points.problems, registry);
    if (points.problems.empty()) {
        document.at("problems")
            .fail("none of their files is there: " + enumerate(points.absent_files));
    }
    return points;
}

Experiment read_experiment(const Node& document, const Registry& registry,
                           const Names& other_keys) {
    Names keys = experiment_keys();
    keys.insert(keys.end(), other_keys.begin(), other_keys.end());
    document.allow_only(keys, "an experiment");
    Experiment experiment{read_design(document), {}};
    Design& design = experiment.design;

    // A mistake at the top level is one even where every entry overrides it.
    for (const Node& member : document.items) {
        if (contains(names_of(protocol_settings()), member.key)) {
            for (const Node& point : grid_points(Node::map_of("", {member}))) {
                read_protocol(point, {});
            }
        }
    }
    const auto [problems, algorithms, absent] = expand_grids(document, registry);
    if (!absent.empty()) {
        experiment.remarks.push_back(
            fmt::format("Skipped, for want of the file: {}.", enumerate(absent)));
    }

    ProblemMaker maker(registry, experiment.remarks);
    for (const int p : upto(static_cast<int>(problems.size()))) {
        Training base;
        base.precision = design.precision;
        base.seed = design.seed;
        Cell cell;
        cell.problem_index = p;
        maker.set_up(problems[p], base, cell);
        for (const int a : upto(static_cast<int>(algorithms.size()))) {
            Training& training = experiment.trainings.emplace_back(base);
            cell.algorithm_index = a;
            const Node entry = on_problem(algorithms[a], problems[p]);
            cell.tuning = entry.find("tuned") != nullptr ? entry.at("tuned").text() : "";
            cell.algorithm = pair_algorithm(training, entry, registry, cell.problem.name);
            cell.bits_promised = !training.rule.code.plain;
            design.cells.push_back(cell);
        }
    }
    add_labels(design.cells, problems, algorithms);
    return experiment;
}

Node document_for(const Design& design, const Cell& cell) {
    const auto entry = [](const std::string& key, const Variant& variant) {
        Node node = variant.settings;
        node.key = key;
        node.set(Node::of("name", variant.name));
        return node;
    };
    Node problem = entry("problems", cell.problem);
    for (const Node& file : cell.files.items) {
        problem.set(Node::of(file.key, file.at("path").text()));
    }
    return Node::map_of("", {Node::of("seed", std::to_string(design.seed)),
                             Node::of("trials", std::to_string(design.trials)),
                             Node::of("precision", name_of(design.precision)), problem,
                             entry("algorithms", cell.algorithm)});
}

} // namespace backbench

#include "experiment/yaml.hpp"
#include "runner/replay.hpp"
#include "support/lab.hpp"
#include "support/reference_network.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

using namespace backbench;
using reference::Numbers;

namespace {

/// All of a record, in text that reads back exactly.
std::string bits_of(const Trial& trial) {
    return fmt::format("{} {} {} {} {} {}\n", static_cast<int>(trial.outcome), trial.epochs,
                       exact_text(trial.half_sse), exact_text(trial.saturation),
                       trial.forward_passes, trial.backward_passes);
}

std::string bits_of(const CellResult& cell) {
    std::string text;
    for (const Trial& trial : cell.trials) {
        text += bits_of(trial);
    }
    for (const CurvePoint& point : cell.curve) {
        text += fmt::format("{} {} {} {}\n", point.epoch, point.low, point.median, point.high);
    }
    return text;
}

Trial alone(const Training& training, int trial) {
    return replay(training, trial, lab::engine(), {0}, [](const Moment&) {});
}

long count_of(const CellResult& cell, Outcome outcome) {
    return std::ranges::count(cell.trials, outcome, &Trial::outcome);
}

/// Every algorithm in both precisions, and in shuffled mini-batches where it takes them. The
/// threshold is loose, so that trials end at many different epochs and packs are made up anew.
Names every_algorithm() {
    Names experiments;
    for (const auto& [name, plugin] : lab::registry().algorithms()) {
        for (const std::string& precision : precision_names) {
            const auto with = [&, algorithm = name](const char* schedule) {
                return fmt::format("{{precision: {}, max_epochs: 60, success: {{half_sse: 0.56}}, "
                                   "init: {{uniform: 3}}, problems: modified-xor, "
                                   "algorithms: {{name: {}, {}}}}}",
                                   precision, algorithm, schedule);
            };
            experiments.push_back(with("update: batch"));
            if (!lab::experiment(experiments.back()).trainings[0].traits.needs.batch_updates) {
                experiments.push_back(with("update: 2, order: shuffle"));
            }
        }
    }
    return experiments;
}

// More than the widest pack, and a multiple of none.
constexpr int trials = 83;

} // namespace

TEST_CASE("every target gives the same bits") {
    for (const std::string& target : supported_targets()) {
        const Registry registry({}, target);
        const EngineLibrary engine(target);
        for (const std::string& yaml : every_algorithm()) {
            INFO(target, " ", yaml);
            const Experiment here = read_experiment(parse_yaml(yaml, "test.yaml"), registry);
            CHECK(bits_of(run_trials(here.trainings, trials, engine)[0]) ==
                  bits_of(run_trials(lab::experiment(yaml).trainings, trials, lab::engine())[0]));
        }
    }
}

TEST_CASE("every thread count gives the same bits") {
    for (const std::string& yaml : every_algorithm()) {
        CAPTURE(yaml);
        const std::vector<Training> trainings = lab::experiment(yaml).trainings;
        const auto with = [&](int threads) {
            return bits_of(run_trials(trainings, 3 * trials, lab::engine(), {threads})[0]);
        };
        CHECK(with(2) == with(1));
        CHECK(with(7) == with(1));
    }
}

TEST_CASE("a trial in a pack is the trial alone, so no state passes between trials") {
    for (const std::string& yaml : every_algorithm()) {
        CAPTURE(yaml);
        const std::vector<Training> trainings = lab::experiment(yaml).trainings;
        const CellResult packed = run_trials(trainings, trials, lab::engine(), {1})[0];
        CellResult replayed{{}, packed.curve};
        std::set<int> endings;
        for (const int trial : upto(trials)) {
            endings.insert(replayed.trials.emplace_back(alone(trainings[0], trial)).epochs);
        }
        CHECK(bits_of(replayed) == bits_of(packed));
        CHECK(endings.size() > 1);
    }
}

TEST_CASE("a network that needs several blocks and tiles gives the same bits everywhere") {
    const std::string yaml = "{max_epochs: 5, success: none, algorithms: bp, problems: "
                             "{name: parity, bits: 6, hidden: 23-9, shortcuts: true}}";
    const std::string expected = bits_of(alone(lab::experiment(yaml).trainings[0], 17));
    for (const std::string& target : supported_targets()) {
        const Experiment here =
            read_experiment(parse_yaml(yaml, "test.yaml"), Registry({}, target));
        CHECK(bits_of(run_trials(here.trainings, 20, EngineLibrary(target))[0].trials[17]) ==
              expected);
    }
}

TEST_CASE("a trial depends on neither the trial count nor the other cells") {
    const std::string common = "max_epochs: 50, update: online, order: shuffle\n";
    const auto few = lab::run("{trials: 3, problems: xor, algorithms: bp, " + common + "}");
    const auto many =
        lab::run("{trials: 1100, problems: [parity, xor], algorithms: [cse, bp], " + common + "}");
    for (const int trial : upto(3)) {
        CHECK(bits_of(few[0].trials[trial]) == bits_of(many[3].trials[trial]));
    }
}

TEST_CASE("a trial has one start under every algorithm, and its own") {
    const auto start = [](const std::string& algorithm, int seed, int trial) {
        return lab::trajectory(fmt::format("{{seed: {}, max_epochs: 0, init: {{uniform: 0.25}}, "
                                           "problems: parity, algorithms: {}}}",
                                           seed, algorithm),
                               trial)[0];
    };
    const Numbers weights = start("bp", 1, 5);
    for (const std::string& name : names_of(lab::registry().algorithms())) {
        CHECK(start(name, 1, 5) == weights);
    }
    CHECK(start("bp", 1, 6) != weights);
    CHECK(start("bp", 2, 5) != weights);
    CHECK(std::abs(std::ranges::min(weights) + 0.2) < 0.05);
    CHECK(std::abs(std::ranges::max(weights) - 0.2) < 0.05);
}

TEST_CASE("a shuffle is each trial's own, and is drawn anew every epoch") {
    // From one start, two epochs over two patterns can end in four ways.
    const auto cells = lab::run("{trials: 400, max_epochs: 2, update: online, order: shuffle, "
                                "init: {weights: [0.3, 0.1]}, algorithms: bp, "
                                "problems: {name: parity, bits: 1, hidden: 0}}");
    std::map<double, int> endings;
    for (const Trial& trial : cells[0].trials) {
        ++endings[trial.half_sse];
    }
    CHECK(endings.size() == 4);
    for (const auto& ending : endings) {
        CHECK(std::abs(ending.second - 100) < 35);
    }
}

TEST_CASE("epochs counts the updates that were applied") {
    const auto first_trial = [](const std::string& protocol) {
        return lab::run("{trials: 1, problems: xor, algorithms: bp, " + protocol + "}")[0]
            .trials[0];
    };
    const Trial at_once = first_trial("success: {half_sse: 100}");
    CHECK(at_once.succeeded());
    CHECK(at_once.epochs == 0);
    CHECK(at_once.forward_passes == 0);

    const Trial unlimited = first_trial("success: {half_sse: 0.4}");
    REQUIRE(unlimited.succeeded());
    const auto within = [&](int budget) {
        return first_trial(fmt::format("success: {{half_sse: 0.4}}, max_epochs: {}", budget));
    };
    CHECK(bits_of(within(unlimited.epochs)) == bits_of(unlimited));
    CHECK(within(unlimited.epochs - 1).outcome == Outcome::exhausted);
    CHECK(within(unlimited.epochs - 1).epochs == unlimited.epochs - 1);

    for (const int budget : {0, 1, 333}) {
        const Trial spent = first_trial(fmt::format("success: none, max_epochs: {}", budget));
        CHECK(spent.outcome == Outcome::exhausted);
        CHECK(spent.epochs == budget);
    }
}

TEST_CASE("an epoch of BP costs one pass each way, however it is divided") {
    for (const CellResult& cell : lab::run("{trials: 1, max_epochs: 7, update: [batch, online, 3], "
                                           "problems: xor, algorithms: bp}")) {
        CHECK(cell.trials[0].forward_passes == 7);
        CHECK(cell.trials[0].backward_passes == 7);
    }
}

TEST_CASE("a trial ends at the first weights whose measure is below the threshold") {
    for (const std::string measure : {"half_sse", "sse", "mse", "max_error"}) {
        CAPTURE(measure);
        const std::string yaml = "{problems: {name: xor, hidden: 4}, success: {" + measure +
                                 ": 0.2}, algorithms: {name: bp, learning_rate: 2, update: 2}}";
        const Training training = lab::experiment(yaml).trainings[0];
        const auto measures = [&](const Numbers& weights) {
            std::map<std::string, double> values;
            for (const int p : upto(4)) {
                const reference::Pass pass(training, weights, p);
                values["half_sse"] += pass.error();
                values["sse"] += 2 * pass.error();
                values["mse"] += 2 * pass.error() / 4;
                values["max_error"] = std::max(values["max_error"], std::sqrt(2 * pass.error()));
                values["saturation"] += pass.saturation() / 4 / 4;
            }
            return values;
        };
        const std::vector<Numbers> path = lab::trajectory(yaml);
        const auto first = std::ranges::find_if(
            path, [&](const Numbers& weights) { return measures(weights)[measure] < 0.2; });
        const Trial trial = alone(training, 0);
        CHECK(trial.succeeded());
        CHECK(trial.epochs == first - path.begin());
        CHECK(trial.half_sse == doctest::Approx(measures(path.back())["half_sse"]));
        CHECK(trial.saturation == doctest::Approx(measures(path.back())["saturation"]));
    }
}

TEST_CASE("a trial that diverges says so, and disturbs no neighbour") {
    for (const std::string& precision : precision_names) {
        const std::vector<Training> trainings =
            lab::experiment("{precision: " + precision +
                            ", max_epochs: 200, hidden_activation: linear, output_activation: "
                            "linear, init: {uniform: 1.5}, problems: xor, "
                            "algorithms: {name: bp, learning_rate: 0.15}}")
                .trainings;
        const CellResult cell = run_trials(trainings, trials, lab::engine())[0];
        CHECK(count_of(cell, Outcome::diverged) > 5);
        CHECK(count_of(cell, Outcome::exhausted) > 5);
        for (const int index : upto(trials)) {
            const Trial& trial = cell.trials[index];
            CHECK(bits_of(trial) == bits_of(alone(trainings[0], index)));
            CHECK(std::isfinite(trial.half_sse) == (trial.outcome != Outcome::diverged));
        }
        CHECK(cell.curve.back().high == infinity);
    }
}

TEST_CASE("a curve holds the quantiles of all trials, ended ones too") {
    const std::vector<Training> trainings =
        lab::experiment(
            "{max_epochs: 700, problems: xor, algorithms: {name: bp, learning_rate: 3}}")
            .trainings;
    const CellResult cell = run_trials(trainings, trials, lab::engine(), {3})[0];
    REQUIRE(count_of(cell, Outcome::success) > trials / 2);
    REQUIRE(cell.curve.back().epoch == 700);
    std::vector<Numbers> histories(trials);
    for (const int trial : upto(trials)) {
        replay(trainings[0], trial, lab::engine(), {},
               [&](const Moment& moment) { histories[trial].push_back(moment.quantities[0]); });
    }
    for (const CurvePoint& point : cell.curve) {
        CAPTURE(point.epoch);
        Numbers errors;
        for (const Numbers& history : histories) {
            errors.push_back(history[std::min<long>(point.epoch, std::ssize(history) - 1)]);
        }
        std::ranges::sort(errors);
        const auto is_in_bin = [&](double found, double share) {
            const double exact = errors[std::lround(std::ceil(share * trials)) - 1];
            return std::abs(found / exact - 1) <= 1.0 / 512;
        };
        CHECK(is_in_bin(point.low, 0.1));
        CHECK(is_in_bin(point.median, 0.5));
        CHECK(is_in_bin(point.high, 0.9));
    }
}

TEST_CASE("BP and added terms solve modified XOR as often and as fast as a scalar program did") {
    // Success rates and mean epochs from 20,000 runs of a program that shares no code with this.
    const std::pair<double, double> expected[]{
        {0.695, 3511}, {0.700, 2146}, {0.702, 1095}, {0.712, 3655}, {0.758, 2321}, {0.821, 1262},
        {0.793, 4544}, {0.851, 3055}, {0.887, 1756}, {0.987, 4532}, {0.983, 2444}, {0.968, 1118}};
    const auto cells = lab::run(R"(
        trials: 2000
        problems: modified-xor
        algorithms:
          - {name: bp, update: [batch, online], learning_rate: [0.3, 0.5, 1.0]}
          - {name: added-terms, update: [batch, online], learning_rate: [0.3, 0.5, 1.0]})");
    for (const int cell : upto(12)) {
        CAPTURE(cell);
        const auto [rate, mean_epochs] = expected[cell];
        const auto successes = static_cast<double>(count_of(cells[cell], Outcome::success));
        double gap = 0;
        double variance = 0;
        for (const Trial& trial : cells[cell].trials) {
            if (trial.succeeded()) {
                gap += (trial.epochs - mean_epochs) / successes;
                variance += std::pow(trial.epochs - mean_epochs, 2) / successes;
            }
        }
        CHECK(std::abs(successes / 2000 - rate) < 3.5 * std::sqrt(rate * (1 - rate) / 2000));
        CHECK(std::abs(gap) < 3.5 * std::sqrt(variance / successes));
    }
}

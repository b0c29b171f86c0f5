// Backbench's side of peers.py. `contestant QUESTION EXPERIMENT` answers in JSON, for the one cell
// of an experiment that is given as text.

#include "experiment/experiment.hpp"
#include "experiment/yaml.hpp"
#include "runner/replay.hpp"
#include "runner/runner.hpp"
#include "runner/start.hpp"

#include <fmt/ranges.h>

#include <chrono>

using namespace backbench;

namespace {

using Rows = std::vector<std::vector<double>>;

Rows columns_of(const Patterns& patterns, Indices columns) {
    Rows rows(patterns.size());
    for (const int pattern : upto(patterns.size())) {
        for (const int column : columns) {
            rows[pattern].push_back(patterns.row(pattern)[column]);
        }
    }
    return rows;
}

void print_task(const Training& training, int trials) {
    const Patterns& patterns = training.problem->training;
    Rows starts;
    for (const int trial : upto(trials)) {
        starts.push_back(starting_weights(training, trial));
    }
    fmt::print(R"({{"inputs": {}, "targets": {}, "starts": {}}})",
               columns_of(patterns, {0, patterns.inputs()}),
               columns_of(patterns, {patterns.inputs(), patterns.width()}), starts);
}

double seconds_of(const Training& training, int trials, const EngineLibrary& engine) {
    std::vector trainings{training};
    const auto started = std::chrono::steady_clock::now();
    const std::vector<CellResult> results = run_trials(trainings, trials, engine, {.threads = 1});
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    for (const Trial& trial : results[0].trials) {
        if (trial.epochs != training.protocol.max_epochs) {
            throw std::runtime_error("a trial ended early");
        }
    }
    return taken.count();
}

} // namespace

int main(int count, char** words) try {
    const Names arguments(words + 1, words + count);
    if (arguments == Names{"targets"}) {
        fmt::print("{}", runnable_targets());
        return 0;
    }
    const Registry registry;
    const EngineLibrary engine(registry.target());
    const Experiment experiment = read_experiment(parse_yaml(arguments.at(1), "task"), registry);
    const Training& training = experiment.trainings[0];
    const int trials = experiment.design.trials;
    if (arguments[0] == "task") {
        print_task(training, trials);
    } else if (arguments[0] == "weights") {
        fmt::print("{}", final_weights(training, 0, engine));
    } else {
        Training warm_up = training;
        warm_up.protocol.max_epochs = 1;
        seconds_of(warm_up, trials, engine);
        fmt::print("{}", seconds_of(training, trials, engine));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "contestant: %s\n", error.what());
    return 1;
}

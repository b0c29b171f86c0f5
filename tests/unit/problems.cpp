#include "support/reference.hpp"

#include "experiment/protocol.hpp"
#include "runner/start.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

using namespace backbench;
using doctest::Approx;
using lab::check_refused;

namespace {

using Numbers = std::vector<double>;

std::string with_bp(const std::string& problem) {
    return "{trials: 1, algorithms: bp, problems: {name: " + problem + "}}";
}

Training training(const std::string& problem) {
    return lab::experiment(with_bp(problem)).trainings[0];
}
Problem made(const std::string& problem) { return *training(problem).problem; }
std::string network(const std::string& problem) { return spell(training(problem).shape); }

Numbers inputs(const Patterns& set, int p) {
    return {set.row(p).stored, set.row(p).stored + set.inputs()};
}
Numbers targets(const Patterns& set, int p) {
    return {set.row(p).stored + set.inputs(), set.row(p).stored + set.width()};
}

std::map<Numbers, double> by_inputs(const Patterns& set) {
    std::map<Numbers, double> table;
    for (const int p : upto(set.size())) {
        table[inputs(set, p)] = targets(set, p)[0];
    }
    return table;
}

long positives(const Patterns& set) {
    return std::ranges::count_if(by_inputs(set), [](const auto& row) { return row.second == 1; });
}

double moment(const Numbers& sample, int power) {
    double sum = 0;
    for (const double x : sample) {
        sum += std::pow(x, power);
    }
    return sum / static_cast<double>(sample.size());
}

double largest(const Numbers& sample) {
    return std::max(std::ranges::max(sample), -std::ranges::min(sample));
}

struct LayerSample {
    Numbers weights, biases, lengths;
};

/// One layer of a 10-30-10 network, over 200 trials.
LayerSample sample(const std::string& init, int index) {
    const Training cell = training("encoder, size: 10, hidden: 30, init: " + init);
    const Layer& layer = cell.shape.layers()[index];
    LayerSample drawn;
    for (const int trial : upto(200)) {
        const Numbers w = starting_weights(cell, trial);
        for (const int unit : upto(layer.units())) {
            const Numbers incoming(&w[layer.weight(unit, 0)], &w[layer.bias(unit)]);
            drawn.weights.insert(drawn.weights.end(), incoming.begin(), incoming.end());
            drawn.biases.push_back(w[layer.bias(unit)]);
            drawn.lengths.push_back(std::sqrt(moment(incoming, 2) * layer.fan_in()));
        }
    }
    return drawn;
}

Approx roughly(double value) { return Approx(value).scale(0).epsilon(0.04); }

void check_uniform(const Numbers& sample, double radius) {
    CHECK(largest(sample) < radius);
    CHECK(std::abs(moment(sample, 1)) < 0.04 * radius);
    CHECK(moment(sample, 2) == roughly(radius * radius / 3));
}

} // namespace

TEST_CASE("an encoder copies one unit of N through about log2 N") {
    CHECK(network("encoder") == "8-3-8");
    CHECK(network("encoder, size: 9") == "9-4-9");
    CHECK(network("encoder, size: 2") == "2-1-2");
    CHECK(made("encoder, size: 3").training.values() ==
          Numbers{1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1});
    CHECK(made("encoder, size: 3, complement: true").training.values() ==
          Numbers{0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0});
}

TEST_CASE("symmetry marks the palindromes") {
    const Patterns six = made("symmetry").training;
    CHECK(six.size() == 64);
    CHECK(positives(six) == 8);
    CHECK(by_inputs(six).at({1, 0, 1, 1, 0, 1}) == 1);
    CHECK(by_inputs(six).at({1, 0, 0, 1, 0, 0}) == 0);
    CHECK(positives(made("symmetry, bits: 5").training) == 8);
}

TEST_CASE("addition holds every pair of numbers with its sum") {
    const Patterns set = made("addition, bits: 3").training;
    CHECK(by_inputs(set).size() == 64);
    for (const int p : upto(set.size())) {
        const Numbers x = inputs(set, p);
        const Numbers t = targets(set, p);
        CHECK(4 * (x[0] + x[3]) + 2 * (x[1] + x[4]) + x[2] + x[5] ==
              8 * t[0] + 4 * t[1] + 2 * t[2] + t[3]);
    }
}

TEST_CASE("the two spirals wind three times, from radius 6.5 to 0.5") {
    const Patterns set = made("two-spirals").training;
    REQUIRE(set.size() == 194);
    const std::map<int, Numbers> known{
        {0, {0, 6.5}}, {2, {1.25589, 6.31381}}, {16, {6, 0}}, {192, {0, 0.5}}};
    for (const auto& [p, point] : known) {
        CHECK(inputs(set, p)[0] == Approx(point[0]));
        CHECK(inputs(set, p)[1] == Approx(point[1]));
    }
    for (int p = 0; p < set.size(); p += 2) {
        CHECK(inputs(set, p + 1) == Numbers{-inputs(set, p)[0], -inputs(set, p)[1]});
        CHECK(targets(set, p) == Numbers{1});
        CHECK(targets(set, p + 1) == Numbers{0});
    }
}

TEST_CASE("the MONK's problems have the original sizes, classes and noise") {
    for (const int index : upto(3)) {
        INFO("task ", index + 1);
        const Problem problem = made(fmt::format("monks, task: {}", index + 1));
        const auto truth = by_inputs(problem.test);
        const auto taught = by_inputs(problem.training);
        CHECK(truth.size() == 432);
        CHECK(positives(problem.test) == std::array{216, 142, 228}[index]);
        CHECK(std::ssize(taught) == std::array{124, 169, 122}[index]);
        CHECK(std::ssize(taught) == problem.training.size());
        CHECK(std::ranges::count_if(taught, [&](const auto& row) {
                  return truth.at(row.first) != row.second;
              }) == std::array{0, 0, 6}[index]);
        // The attributes 1 2 2 3 4 1, then 3 3 2 1 3 2.
        CHECK(truth.at({1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0}) ==
              std::array{0, 1, 0}[index]);
        CHECK(truth.at({0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 1}) ==
              std::array{1, 0, 1}[index]);
    }
}

TEST_CASE("a function's training targets alone carry noise") {
    using std::numbers::pi;
    const std::map<std::string, double (*)(const double*)> functions{
        {"sine", [](const double* x) { return std::sin(pi * x[0]); }},
        {"sinc", [](const double* x) { return std::sin(3 * pi * x[0]) / (3 * pi * x[0]); }},
        {"ripple", [](const double* x) { return std::sin(pi * x[0]) * std::cos(pi * x[1] / 2); }}};
    for (const auto& [name, function] : functions) {
        const Problem problem = made("function, points: 10000, noise: 0.2, target: " + name);
        const auto errors = [f = function](const Patterns& set) {
            Numbers differences;
            for (const int p : upto(set.size())) {
                differences.push_back(targets(set, p)[0] - f(set.row(p).stored));
            }
            return differences;
        };
        CHECK(problem.defaults.output_activation == Activation::linear);
        CHECK(moment(errors(problem.training), 2) == roughly(0.04));
        CHECK(largest(errors(problem.test)) < 1e-14);
        CHECK_FALSE(by_inputs(problem.training).contains(inputs(problem.test, 0)));
    }
}

TEST_CASE("data_seed, and not the experiment's seed, chooses the data") {
    for (const std::string name : {"monks", "function"}) {
        const Numbers data = made(name).training.values();
        const Experiment reseeded =
            lab::experiment("{seed: 2, algorithms: bp, problems: " + name + "}");
        CHECK(reseeded.trainings[0].problem->training.values() == data);
        CHECK(made(name + ", data_seed: 2").training.values() != data);
    }
}

TEST_CASE("with its defaults, each problem is neither solved at the start nor out of reach") {
    const auto results = lab::run("{trials: 16, problems: two-spirals, algorithms: sarprop}");
    CHECK(std::ranges::count_if(results[0].trials, &Trial::succeeded) >= 3);
    for (const CellResult& cell : lab::run(
             "{trials: 16, algorithms: scg, problems: [encoder, symmetry, addition, "
             "{name: monks, task: [1, 2, 3]}, {name: function, target: [sine, sinc, ripple]}]}")) {
        CHECK(std::ranges::count_if(cell.trials, &Trial::succeeded) >= 4);
        CHECK(std::ranges::min(cell.trials, {}, &Trial::epochs).epochs > 0);
    }
}

TEST_CASE("Glorot's start is uniform, scaled by both sides of a layer") {
    for (const int layer : upto(2)) {
        const LayerSample drawn = sample("glorot", layer);
        check_uniform(drawn.weights, std::sqrt(6.0 / 40));
        CHECK(largest(drawn.biases) == 0);
    }
}

TEST_CASE("He's start is normal, scaled by the fan-in") {
    for (const int layer : upto(2)) {
        const LayerSample drawn = sample("he", layer);
        const double variance = layer == 0 ? 2.0 / 10 : 2.0 / 30;
        CHECK(moment(drawn.weights, 2) == roughly(variance));
        CHECK(moment(drawn.weights, 4) == roughly(3 * variance * variance));
        CHECK(largest(drawn.biases) == 0);
    }
}

TEST_CASE("Nguyen and Widrow's start gives hidden units weights of one length") {
    const double length = 0.7 * std::pow(30, 1.0 / 10);
    const LayerSample hidden = sample("nguyen-widrow", 0);
    CHECK(std::ranges::min(hidden.lengths) == Approx(length));
    CHECK(std::ranges::max(hidden.lengths) == Approx(length));
    check_uniform(hidden.biases, length);
    check_uniform(sample("nguyen-widrow", 1).weights, 0.5);
}

TEST_CASE("a plane draws two weights as a uniform start does, and fixes the others") {
    const std::string init = "{plane: {through: [1, 2, 3], axes: [2, 0], uniform: 4}}";
    const Experiment plane = lab::experiment(with_bp("xor, hidden: 0, init: " + init));
    const Training uniform = training("xor, hidden: 0, init: {uniform: 4}");
    for (const int trial : upto(3)) {
        Numbers expected = starting_weights(uniform, trial);
        expected[1] = 2;
        CHECK(starting_weights(plane.trainings[0], trial) == expected);
    }
    CHECK(plane.design.cells[0].problem.settings.at("init").spelling() == init);
}

TEST_CASE("named starts and criteria are spelt back as they were written") {
    for (const std::string init : {"nguyen-widrow", "glorot", "he"}) {
        const Cell cell =
            lab::experiment(with_bp("xor, success: 40-20-40, init: " + init)).design.cells[0];
        CHECK(cell.problem.settings.at("init").spelling() == init);
        CHECK(cell.problem.settings.at("success").spelling() == "40-20-40");
    }
    check_refused(with_bp("xor, init: xavier"), "nguyen-widrow, glorot or he");
    check_refused(with_bp("xor, init: uniform"), "{uniform: 1.0}");
}

TEST_CASE("40-20-40 is the largest error, against 40% of the outputs' range") {
    const auto epochs = [](const std::string& settings) {
        const Trial trial = lab::run(with_bp("encoder, " + settings))[0].trials[0];
        REQUIRE(trial.succeeded());
        return trial.epochs;
    };
    CHECK(epochs("success: 40-20-40") == epochs("success: {max_error: 0.4}"));
    const std::string wide = "hidden: 8, output_activation: softsign, success: ";
    CHECK(epochs(wide + "40-20-40") == epochs(wide + "{max_error: 0.8}"));
    CHECK(epochs(wide + "40-20-40") < epochs(wide + "{max_error: 0.4}"));
    check_refused(with_bp("xor, success: 40-20-40, output_activation: linear"), "has no end");
    check_refused(with_bp("xor, success: 40-20-40, output_activation: relu"), "has no end");
}

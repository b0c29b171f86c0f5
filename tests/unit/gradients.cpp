// The engine's gradients against finite differences of objectives that are written out here.

#include "numbers/random.hpp"
#include "runner/start.hpp"
#include "support/lab.hpp"
#include "support/reference_network.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>

using namespace backbench;
using reference::distance;
using reference::Numbers;
using reference::Pass;
using reference::Unit;

namespace {

constexpr double tolerance = 1e-6;

/// A pattern's share of an objective, from its pass at moved weights and at the unmoved ones.
using ErrorFunction = std::function<double(const Pass& moved, const Pass& frozen)>;

/// A network with random data and weights. No built-in problem has several outputs, so the shape
/// and the data are put in by hand, which suits any rule whose state is a number a unit.
struct Example {
    Training training;
    Numbers weights;

    Example(const std::string& algorithm, const Protocol& protocol, int seed)
        : training(lab::experiment("{problems: xor, algorithms: " + algorithm + "}").trainings[0]) {
        REQUIRE(training.state.size <= training.shape.weights() + training.shape.nodes());
        const RandomStream random{0, Purpose::data, seed};
        const int inputs = 1 + random.below(4, 0);
        const int outputs = 1 + random.below(5, 1);
        Problem problem;
        int index = 3;
        for (int left = 1 + random.below(40, 2); left > 0; --left) {
            Numbers input(inputs);
            Numbers target(outputs);
            std::ranges::generate(input, [&] { return random.normal(index++); });
            std::ranges::generate(target, [&] { return random.below(3, index++) / 2.0; });
            problem.training.add(input, target);
        }
        training.problem = std::make_shared<Problem>(problem);
        training.batch_size = training.patterns();
        training.protocol = protocol;
        training.shape = Shape(inputs, protocol.shortcuts);
        for (const int units : protocol.hidden) {
            training.shape.add_layer(units, protocol.hidden_activation);
        }
        training.shape.add_layer(outputs, protocol.output_activation);
        training.state = {{}, training.shape.weights() + training.shape.nodes()};
        weights = starting_weights(training, seed);
    }

    Evaluation evaluate() const { return lab::engine().trainer(training)->evaluate(weights); }

    double value(const ErrorFunction& objective) const {
        double sum = 0;
        for (const int p : upto(training.patterns())) {
            const Pass pass(training, weights, p);
            sum += objective(pass, pass);
        }
        return sum;
    }

    Numbers differences(const ErrorFunction& objective) const {
        constexpr double step = 1e-6;
        Numbers slopes(weights.size());
        for (const int p : upto(training.patterns())) {
            const Pass frozen(training, weights, p);
            for (std::size_t i = 0; i < weights.size(); ++i) {
                for (const double move : {step, -step}) {
                    Numbers moved = weights;
                    moved[i] += move;
                    slopes[i] += objective(Pass(training, moved, p), frozen) / (2 * move);
                }
            }
        }
        return slopes;
    }
};

double half_sse(const Pass& pass, const Pass& /*frozen*/) { return pass.error(); }

} // namespace

TEST_CASE("the gradient is that of half_sse, for any shape and activations") {
    for (const int seed : upto(25)) {
        CAPTURE(seed);
        const RandomStream random{1, Purpose::data, seed};
        Protocol protocol{.hidden = {},
                          .hidden_activation = static_cast<Activation>(seed % 5),
                          .output_activation = static_cast<Activation>(seed / 5),
                          .shortcuts = seed % 2 == 1};
        for (const int layer : upto((seed + 1) % 4)) {
            protocol.hidden.push_back(1 + random.below(5, layer));
        }
        Example example("added-terms", protocol, seed);
        example.training.traits = {}; // without its hooks, any rule receives the plain gradient
        const Evaluation found = example.evaluate();
        CHECK(distance({found.half_sse}, {example.value(half_sse)}) < 1e-12);
        CHECK(distance(found.gradient, example.differences(half_sse)) < tolerance);
    }
}

TEST_CASE("the added terms are eq. 9's sum for weights and its product for biases") {
    constexpr double share = 0.3 / 0.5;
    const auto for_weights = [](const Pass& pass, const Pass& frozen) {
        return pass.error() + share * frozen.error() * pass.saturation() / 2;
    };
    const auto for_biases = [](const Pass& pass, const Pass& frozen) {
        double product = 1;
        for (const Unit& unit : pass.hidden) {
            product *= std::pow(unit.output - 0.5, 2);
        }
        return pass.error() + share * frozen.error() * product / 2;
    };
    for (const int seed : upto(6)) {
        CAPTURE(seed);
        const Example example("{name: added-terms, learning_rate: 0.5, added_rate: 0.3}",
                              {.hidden = {1 + seed % 3}, .shortcuts = seed > 2}, seed);
        Numbers expected = example.differences(for_weights);
        const Numbers by_biases = example.differences(for_biases);
        const Pass pass(example.training, example.weights, 0);
        for (const Unit& unit : pass.hidden) {
            expected[unit.bias()] = by_biases[unit.bias()];
        }
        CHECK(distance(example.evaluate().gradient, expected) < tolerance);
    }
}

TEST_CASE("Wang's deltas are the gradient of eq. 4") {
    const auto objective = [](const Pass& pass, const Pass&) {
        return pass.error() + 0.3 / 0.5 * pass.error() * pass.saturation();
    };
    for (const int seed : upto(6)) {
        CAPTURE(seed);
        const Example example("{name: added-terms-wang, learning_rate: 0.5, added_rate: 0.3}",
                              {.hidden = {1 + seed % 3}, .shortcuts = seed > 2}, seed);
        const Evaluation found = example.evaluate();
        CHECK(distance({found.objective}, {example.value(objective)}) < 1e-12);
        CHECK(distance(found.gradient, example.differences(objective)) < tolerance);
    }
}

TEST_CASE("CSE's deltas are the gradient of the composite error, or BP's in hidden layers") {
    for (const int seed : upto(8)) {
        CAPTURE(seed);
        const double gamma = seed < 4 ? 0.3 : 1;
        const auto composite = [&](const Pass& pass, const Pass&) {
            return gamma * pass.pseudo_linear_error(0.05) + (1 - gamma) * pass.error();
        };
        const auto with = [&](const char* hidden_error) {
            return Example(
                fmt::format("{{name: cse, gamma: {}, target_clip: 0.05, hidden_error: {}}}", gamma,
                            hidden_error),
                {.hidden = {3, 2},
                 .output_activation = static_cast<Activation>(seed % 4),
                 .shortcuts = seed % 3 == 0},
                seed);
        };
        const Example example = with("composite");
        Numbers expected = example.differences(composite);
        CHECK(distance({example.evaluate().objective}, {example.value(composite)}) < 1e-12);
        CHECK(distance(example.evaluate().gradient, expected) < tolerance);

        const int hidden_weights = example.training.shape.output().first_weight;
        std::copy_n(example.differences(half_sse).begin(), hidden_weights, expected.begin());
        CHECK(distance(with("bp").evaluate().gradient, expected) < tolerance);
    }
}

#include "experiment/protocol.hpp"

#include "experiment/limits.hpp"
#include "experiment/yaml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace backbench {
namespace {

constexpr std::array<std::string_view, 5> measure_names{"none", "half_sse", "sse", "mse",
                                                        "max_error"};
constexpr std::array<std::string_view, 6> start_names{"uniform",       "weights", "plane",
                                                      "nguyen-widrow", "glorot",  "he"};
constexpr std::array<std::string_view, 4> stop_names{"none", "patience", "proben1",
                                                     "proben1-patient"};
constexpr std::string_view forty_twenty_forty = "40-20-40";

std::string name_of(Activation activation) {
    return std::string(activation_names.at(static_cast<std::size_t>(activation)));
}

const Node& only_member(const Node& map, const Names& keys, std::string_view example) {
    if (!map.is_map() || map.items.size() != 1) {
        map.fail(fmt::format("expected one of {} with its value, as in {}", enumerate(keys, "or"),
                             example));
    }
    map.allow_only(keys, map.key);
    return map.items[0];
}

std::vector<int> read_hidden(const Node& node) {
    if (parse_number(node.text()) == 0) {
        return {};
    }
    std::vector<int> layers;
    for (const std::string& part :
         parse_number(node.scalar) ? Names{node.scalar} : split(node.scalar, '-')) {
        Node layer = node;
        layer.scalar = trim(part);
        if (!parse_number(layer.scalar)) {
            node.fail(fmt::format("'{}' is no list of layers. Write 5, or 5-5-5, or 0 for none",
                                  node.scalar));
        }
        layers.push_back(layer.count(between(1, limits::weights)));
        if (std::ssize(layers) >= Shape::most_layers) {
            node.fail(fmt::format("past the limit of {} hidden layers", Shape::most_layers - 1));
        }
    }
    return layers;
}

std::vector<double> read_weights(const Node& list) {
    std::vector<double> weights;
    for (const Node& weight : list.each()) {
        weights.push_back(weight.number());
    }
    return weights;
}

Start read_plane(const Node& plane) {
    plane.allow_only({"through", "axes", "uniform"}, "a plane");
    Start start{.method = Start::Method::plane,
                .radius = plane.at("uniform").number(between(1e-30, 1e30)),
                .weights = read_weights(plane.at("through"))};
    if (start.weights.size() < 2) {
        plane.at("through").fail("expected a list of all the network's weights");
    }
    const Node& axes = plane.at("axes");
    const Range places = between(0, static_cast<double>(start.weights.size()) - 1);
    if (axes.each().size() != 2 || axes.items[0].count(places) == axes.items[1].count(places)) {
        axes.fail("expected the places of two different weights, from 0, as in [0, 1]");
    }
    start.axes = {axes.items[0].count(), axes.items[1].count()};
    return start;
}

Start read_start(const Node& node) {
    if (contains({start_names.begin() + 3, start_names.end()}, node.scalar)) {
        return {.method = choose<Start::Method>(node, start_names)};
    }
    const Node& method = only_member(node, {"uniform", "weights", "file", "plane"},
                                     "{uniform: 1.0}; or nguyen-widrow, glorot or he");
    if (method.key == "uniform") {
        return {.radius = method.number(at_least(0))};
    }
    if (method.key == "plane") {
        return read_plane(method);
    }
    return {.method = Start::Method::weights,
            .weights = read_weights(method.key == "file" ? read_yaml(method.path()).at("weights")
                                                         : method)};
}

Node spell_numbers(const std::string& key, const auto& numbers) {
    Node list = Node::list_of(key, {});
    for (const double number : numbers) {
        list.items.push_back(Node::of(key, exact_text(number)));
    }
    return list;
}

Node spell_start(const Start& start) {
    const Node uniform = Node::of("uniform", exact_text(start.radius));
    switch (start.method) {
    case Start::Method::uniform: return Node::map_of("init", {uniform});
    case Start::Method::weights:
        return Node::map_of("init", {spell_numbers("weights", start.weights)});
    case Start::Method::plane:
        return Node::map_of("init",
                            {Node::map_of("plane", {spell_numbers("through", start.weights),
                                                    spell_numbers("axes", start.axes), uniform})});
    default:
        return Node::of("init",
                        std::string(start_names.at(static_cast<std::size_t>(start.method))));
    }
}

Success read_success(const Node& node) {
    if (node.scalar == "none") {
        return {.measure = Success::Measure::none};
    }
    if (node.scalar == forty_twenty_forty) {
        return {.measure = Success::Measure::forty_twenty_forty};
    }
    const Node& measure = only_member(node, {measure_names.begin() + 1, measure_names.end()},
                                      "{half_sse: 0.01}; or 40-20-40, or none");
    return {choose<Success::Measure>(Node::of("", measure.key), measure_names),
            measure.number(at_least(0))};
}

Node spell_success(const Success& success) {
    if (success.measure == Success::Measure::forty_twenty_forty) {
        return Node::of("success", std::string(forty_twenty_forty));
    }
    const std::string measure(measure_names.at(static_cast<std::size_t>(success.measure)));
    return success.measure == Success::Measure::none
               ? Node::of("success", measure)
               : Node::map_of("success", {Node::of(measure, exact_text(success.threshold))});
}

Stopping read_stop(const Node& node) {
    if (node.is_map()) {
        return {Stopping::Rule::patience,
                only_member(node, {"patience"}, "{patience: 50}").count(between(1, 1e6))};
    }
    return {choose<Stopping::Rule>(node, stop_names)};
}

Node spell_stop(Stopping stop) {
    return stop.rule == Stopping::Rule::patience
               ? Node::map_of("stop", {Node::of("patience", std::to_string(stop.patience))})
               : Node::of("stop", std::string(stop_names.at(static_cast<std::size_t>(stop.rule))));
}

const Node& blame(const Node& given, std::string_view key) {
    const Node* member = given.find(key);
    return member != nullptr ? *member : given;
}

void require_reachable_targets(const Patterns& patterns, Activation output, const Node& given) {
    const Bounds reach = bounds(output);
    for (const int p : upto(patterns.size())) {
        for (const int k : upto(patterns.outputs())) {
            const double target = patterns.row(p)[patterns.inputs() + k];
            if (target < reach.low || target > reach.high) {
                blame(given, "output_activation")
                    .fail(fmt::format("{} output units cannot reach the target {} of pattern {}. "
                                      "Choose another output_activation",
                                      name_of(output), target, p));
            }
        }
    }
}

} // namespace

SettingDescriptions protocol_settings(const Protocol& defaults) {
    const std::string activations =
        enumerate({activation_names.begin(), activation_names.end()}, "or");
    SettingDescriptions settings{
        {"hidden", "layers", "", "5, or 5-5-5, or 0 for none", "the units of each hidden layer"},
        {"hidden_activation", "choice", "", activations, "the hidden units' function"},
        {"output_activation", "choice", "", activations, "the output units' function"},
        {"shortcuts", "flag", "", "", "whether each layer is fed by all below it, inputs too"},
        {"max_epochs", "integer", "", "at least 0", "a trial's budget"},
        {"init", "map", "",
         "{uniform: R}, {weights: [...]}, {file: PATH}, {plane: {...}}, nguyen-widrow, glorot or "
         "he",
         "the first weights"},
        {"success", "map", "", "{half_sse | sse | mse | max_error: T}, 40-20-40 or none",
         "the error below which a trial succeeds"},
        {"stop", "map", "", "{patience: EPOCHS}, proben1, proben1-patient or none",
         "when the validation error ends a trial"},
    };
    const Node spelt = Node::map_of("", spell(defaults));
    for (SettingDescription& setting : settings) {
        setting.fallback = spelt.at(setting.name).spelling();
    }
    return settings;
}

Protocol read_protocol(const Node& given, Protocol defaults) {
    Protocol protocol = std::move(defaults);
    for (const Node& node : given.items) {
        if (node.key == "hidden") {
            protocol.hidden = read_hidden(node);
        } else if (node.key == "hidden_activation") {
            protocol.hidden_activation = choose<Activation>(node, activation_names);
        } else if (node.key == "output_activation") {
            protocol.output_activation = choose<Activation>(node, activation_names);
        } else if (node.key == "shortcuts") {
            protocol.shortcuts = node.flag();
        } else if (node.key == "max_epochs") {
            protocol.max_epochs = node.count();
        } else if (node.key == "init") {
            protocol.init = read_start(node);
        } else if (node.key == "success") {
            protocol.success = read_success(node);
        } else if (node.key == "stop") {
            protocol.stop = read_stop(node);
        }
    }
    return protocol;
}

std::vector<Node> spell(const Protocol& protocol) {
    return {
        Node::of("hidden", protocol.hidden.empty()
                               ? "0"
                               : fmt::format("{}", fmt::join(protocol.hidden, "-"))),
        Node::of("hidden_activation", name_of(protocol.hidden_activation)),
        Node::of("output_activation", name_of(protocol.output_activation)),
        Node::of("shortcuts", protocol.shortcuts ? "true" : "false"),
        Node::of("max_epochs", std::to_string(protocol.max_epochs)),
        spell_start(protocol.init),
        spell_success(protocol.success),
        spell_stop(protocol.stop),
    };
}

Shape shape_for(const Protocol& protocol, const Patterns& patterns, const Node& given) {
    Shape shape(patterns.inputs(), protocol.shortcuts);
    long fan_in = patterns.inputs();
    const auto add = [&](int units, Activation activation) {
        if (shape.weights() + units * (fan_in + 1) > limits::weights) {
            blame(given, "hidden")
                .fail(fmt::format("the network is past the limit of {} weights",
                                  grouped(limits::weights)));
        }
        shape.add_layer(units, activation);
        fan_in = protocol.shortcuts ? shape.nodes() : units;
    };
    for (const int units : protocol.hidden) {
        add(units, protocol.hidden_activation);
    }
    add(patterns.outputs(), protocol.output_activation);

    const Start& start = protocol.init;
    const bool is_given =
        start.method == Start::Method::weights || start.method == Start::Method::plane;
    if (is_given && std::ssize(start.weights) != shape.weights()) {
        blame(given, "init")
            .fail(fmt::format("{} weights are given, and a {} network has {}, biases included",
                              start.weights.size(), spell(shape), shape.weights()));
    }
    if (protocol.success.measure == Success::Measure::forty_twenty_forty &&
        !bounds(protocol.output_activation).finite()) {
        blame(given, "success")
            .fail(fmt::format("40-20-40 divides the output units' range, and that of {} units has "
                              "no end. Write {{max_error: T}}",
                              name_of(protocol.output_activation)));
    }
    require_reachable_targets(patterns, protocol.output_activation, given);
    return shape;
}

void check_splits(const Protocol& protocol, const Problem& problem, const Node& given) {
    if (protocol.stop.applies() && problem.validation.size() == 0) {
        blame(given, "stop").fail("early stopping needs a validation set, and there is none");
    }
    if (problem.splits() > 1 && protocol.success.measure != Success::Measure::none) {
        blame(given, "success")
            .fail("a success rate needs independent trials, and these splits overlap. Write none");
    }
}

std::string spell(const Shape& shape) {
    std::string text = std::to_string(shape.inputs());
    for (const Layer& layer : shape.layers()) {
        text += fmt::format("-{}", layer.units());
    }
    return text;
}

} // namespace backbench

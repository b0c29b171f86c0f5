#include "experiment/pairing.hpp"

#include "experiment/entries.hpp"
#include "experiment/limits.hpp"
#include "experiment/protocol.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

namespace backbench {
namespace {

Node given_or_default(const Node& given, const std::string& key) {
    if (const Node* node = given.find(key)) {
        return *node;
    }
    const SettingDescriptions settings = schedule_settings();
    return Node::of(key, std::ranges::find(settings, key, &SettingDescription::name)->fallback);
}

Node read_update(const Node& update, Training& training) {
    if (parse_number(update.text())) {
        const int size = update.count(at_least(1));
        training.batch_size = std::min(size, training.patterns());
        return Node::of("update", std::to_string(size));
    }
    if (!contains({"batch", "online"}, update.scalar)) {
        update.fail(fmt::format("'{}' is neither a mode nor a mini-batch size. {}", update.scalar,
                                suggestion(update.scalar, {"batch", "online"})));
    }
    training.batch_size = update.scalar == "batch" ? training.patterns() : 1;
    return update;
}

std::vector<int> read_sequence(const Node& order, int patterns) {
    std::vector<int> sequence;
    for (const std::string& part : split(order.scalar, '-')) {
        Node number = order;
        number.scalar = trim(part);
        sequence.push_back(parse_number(number.scalar) ? number.count() : -1);
    }
    std::vector<int> sorted = sequence;
    std::ranges::sort(sorted);
    std::vector<int> all(patterns);
    std::iota(all.begin(), all.end(), 0);
    if (sorted != all) {
        order.fail(
            fmt::format("'{}' is no order. Write given, shuffle, or each number from 0 to {} "
                        "once, joined by dashes",
                        order.scalar, patterns - 1));
    }
    return sequence;
}

/// A batch update sums over all patterns, so no order applies to it.
Node read_order(const Node& order, Training& training) {
    if (contains({"given", "shuffle"}, order.text())) {
        training.shuffled = order.scalar == "shuffle" && !training.is_batch();
        return order;
    }
    const std::vector<int> sequence = read_sequence(order, training.patterns());
    if (!training.is_batch()) {
        auto reordered = std::make_shared<Problem>(*training.problem);
        reordered->training = reordered->training.selection(sequence);
        for (Problem& split : reordered->other_splits) {
            split.training = split.training.selection(sequence);
        }
        training.problem = reordered;
    }
    return Node::of("order", fmt::format("{}", fmt::join(sequence, "-")));
}

Configured configure(const Code& code, const Node& given, Training& training, Traits& traits,
                     Node& settings) {
    // A key that a rule and its borrowed objective share has one value: the rule's.
    Node known = given;
    for (const Node& resolved : settings.items) {
        if (known.find(resolved.key) == nullptr) {
            known.set(resolved);
        }
    }
    Resolver resolver(known);
    traits = resolver.inspect(code, training.shape, training.patterns(), training.state);
    for (const Node& resolved : resolver.resolved()) {
        settings.set(resolved);
    }
    return {code, resolver.answers()};
}

/// Why the rule cannot take the objective, or nothing.
std::string_view objection(const Traits& rule, const Traits& objective) {
    if (rule.changes_deltas()) {
        return "it has an objective of its own";
    }
    if (rule.needs.squared_error) {
        return "it is derived for the squared error alone";
    }
    if (rule.needs.error_values && !objective.exact_gradient) {
        return "it compares errors, and these deltas are not the gradient of any one error";
    }
    return {};
}

void borrow(const AlgorithmPlugin& lender, const Node& given, Training& training,
            Variant& variant) {
    Traits lent;
    training.borrowed_objective =
        configure(lender.objective, given, training, lent, variant.settings);
    const std::string_view reason = objection(training.traits, lent);
    if (!reason.empty()) {
        throw UnfitPair(given.at("objective"),
                        fmt::format("{} cannot take the objective of {}: {}", variant.name,
                                    lender.about.name, reason));
    }
    const std::string_view unmet = lent.needs.unmet;
    lent.needs = training.traits.needs;
    lent.needs.that(unmet.empty(), unmet);
    lent.flat_spot = training.traits.flat_spot;
    training.traits = lent;
    variant.digest += "+" + lender.digest;
}

} // namespace

Variant pair_algorithm(Training& training, const Node& given, const Registry& registry,
                       const std::string& problem_name) {
    const AlgorithmPlugin& plugin = algorithm_of(given, registry);
    Variant variant{plugin.about.name, plugin.digest, Node::map_of("algorithm", {})};
    training.state = {.spans = {}, .size = training.shape.weights()};
    training.rule = configure(plugin.rule, given, training, training.traits, variant.settings);
    const Node objective = given_or_default(given, "objective");
    if (const AlgorithmPlugin* lender = lender_of(objective, registry)) {
        borrow(*lender, given, training, variant);
    }
    training.state.size += training.stopping_numbers();
    variant.settings.set(read_update(given_or_default(given, "update"), training));
    variant.settings.set(read_order(given_or_default(given, "order"), training));
    variant.settings.set(objective);

    Needs needs = training.traits.needs;
    needs.that(training.is_batch() || !needs.batch_updates, "batch updates");
    needs.that(training.precision == Precision::f64 || !plugin.rule.plain,
               "precision f64, as it is written for plain double. A rule over Real runs in both");
    needs.that(training.state.size <= limits::state,
               "a smaller network: its state is past the limit of 20 million numbers a trial");
    if (!needs.unmet.empty()) {
        throw UnfitPair(given.at("name"),
                        fmt::format("{} cannot train {} ({}): it needs {}", variant.name,
                                    problem_name, spell(training.shape), needs.unmet));
    }
    return variant;
}

} // namespace backbench

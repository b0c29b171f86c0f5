#include "experiment/node.hpp"

#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace backbench {

Node Node::of(std::string key, std::string text) {
    return {.type = Type::scalar, .key = std::move(key), .scalar = std::move(text)};
}

Node Node::map_of(std::string key, std::vector<Node> members) {
    return {.type = Type::map, .key = std::move(key), .items = std::move(members)};
}

Node Node::list_of(std::string key, std::vector<Node> values) {
    return {.type = Type::list, .key = std::move(key), .items = std::move(values)};
}

std::string Node::complaint(std::string_view problem) const {
    return fmt::format("{}{}{}{}{}", place, place.empty() ? "" : ": ", key, key.empty() ? "" : ": ",
                       problem);
}

void Node::fail(std::string_view problem) const { throw InputError(complaint(problem)); }

const std::string& Node::text() const {
    if (!is_scalar()) {
        fail(type == Type::missing
                 ? "a value is missing"
                 : fmt::format("expected a single value, not {:.80}", spelling()));
    }
    return scalar;
}

double Node::number(Range range) const {
    const std::optional<double> value = parse_number(text());
    if (!value) {
        const bool has_comma = scalar.find(',') != std::string::npos;
        fail(fmt::format("'{}' is not a finite number{}", scalar,
                         has_comma ? ". Write a decimal point, no commas, and a list as [1, 2]"
                                   : ""));
    }
    if (!range.contains(*value)) {
        fail(fmt::format("{} is out of range: it must be {}", scalar, describe(range)));
    }
    return *value + 0.0; // never -0
}

int Node::count(Range range) const {
    constexpr double largest = 1e9;
    range.low = std::max(range.low, -largest);
    range.high = std::min(range.high, largest);
    const double value = number(range);
    if (value != std::floor(value)) {
        fail(fmt::format("{} is not a whole number", scalar));
    }
    return static_cast<int>(value);
}

bool Node::flag() const {
    if (contains({"true", "True", "TRUE", "yes", "Yes", "on"}, text())) {
        return true;
    }
    if (!contains({"false", "False", "FALSE", "no", "No", "off"}, scalar)) {
        fail(fmt::format("'{}' is neither true nor false", scalar));
    }
    return false;
}

std::string Node::path() const { return std::filesystem::path(folder) / text(); }

int Node::choice(const Names& options) const {
    const auto found = std::ranges::find(options, text());
    if (found == options.end()) {
        fail(fmt::format("'{}' is unknown. {}", scalar, suggestion(scalar, options)));
    }
    return static_cast<int>(found - options.begin());
}

std::span<const Node> Node::each() const {
    return is_list() ? std::span<const Node>(items) : std::span<const Node>(this, 1);
}

const Node* Node::find(std::string_view member) const {
    const auto found = std::ranges::find(items, member, &Node::key);
    return is_map() && found != items.end() ? &*found : nullptr;
}

const Node& Node::at(std::string_view member) const {
    const Node* found = find(member);
    if (found == nullptr) {
        fail(fmt::format("the key '{}' is missing", member));
    }
    return *found;
}

void Node::allow_only(const Names& keys, std::string_view owner) const {
    if (!is_map()) {
        fail(fmt::format("expected the keys of {}, each as 'key: value' with a space after the "
                         "colon: {}",
                         owner, enumerate(keys, "or")));
    }
    for (const Node& member : items) {
        if (contains(keys, member.key)) {
            continue;
        }
        if (member.type == Type::missing && parse_number(member.key)) {
            member.fail("a number stands where a key should. Write 0.5, not 0,5");
        }
        member.fail(fmt::format("{} has no such key. {}", owner, suggestion(member.key, keys)));
    }
}

void Node::set(Node member) {
    const auto found = std::ranges::find(items, member.key, &Node::key);
    (found == items.end() ? items.emplace_back() : *found) = std::move(member);
}

bool Node::remove(std::string_view member) {
    return std::erase_if(items, [&](const Node& item) { return item.key == member; }) > 0;
}

std::string Node::spelling() const {
    Names parts;
    for (const Node& item : items) {
        parts.push_back((is_map() ? item.key + ": " : "") + item.spelling());
    }
    return is_map()    ? "{" + join(parts, ", ") + "}"
           : is_list() ? "[" + join(parts, ", ") + "]"
                       : scalar;
}

bool Node::means(const Node& other) const {
    const auto same_item = [&](const Node& mine, const Node& theirs) {
        return (!is_map() || mine.key == theirs.key) && mine.means(theirs);
    };
    const auto same_number = [&] {
        const std::optional<double> mine = parse_number(scalar);
        return mine && mine == parse_number(other.scalar);
    };
    return type == other.type && (scalar == other.scalar || same_number()) &&
           std::ranges::equal(items, other.items, same_item);
}

std::string describe(Range range) {
    if (std::isfinite(range.high - range.low) && range.includes_low && range.includes_high) {
        return fmt::format("from {} to {}", range.low, range.high);
    }
    Names limits;
    if (std::isfinite(range.low)) {
        limits.push_back(
            fmt::format("{} {}", range.includes_low ? "at least" : "above", range.low));
    }
    if (std::isfinite(range.high)) {
        limits.push_back(
            fmt::format("{} {}", range.includes_high ? "at most" : "below", range.high));
    }
    return enumerate(limits);
}

} // namespace backbench

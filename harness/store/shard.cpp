#include "store/shard.hpp"

#include <fmt/format.h>

#include <charconv>

namespace backbench {

std::string Shard::text() const { return fmt::format("{}/{}", index, count); }

std::vector<int> Shard::trials_of(const std::string& identity, int trials) const {
    int first_shard = 0;
    const std::string_view digits = std::string_view(identity).substr(0, 7);
    std::from_chars(digits.begin(), digits.end(), first_shard, 16);
    std::vector<int> numbers;
    numbers.reserve(trials / count + 1);
    for (int trial = (index + count - first_shard % count) % count; trial < trials;
         trial += count) {
        numbers.push_back(trial);
    }
    return numbers;
}

Shard read_shard(const Node& node) {
    const Names parts = split(node.text(), '/');
    if (parts.size() != 2) {
        node.fail(fmt::format("'{}' is no shard. Write I/N, such as 0/4", node.scalar));
    }
    const auto part = [&](int which, Range range) {
        Node number = node;
        number.scalar = parts[which];
        return number.count(range);
    };
    const int count = part(1, between(1, most_shards));
    return {part(0, between(0, count - 1)), count};
}

} // namespace backbench

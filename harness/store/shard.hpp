#pragma once

#include "experiment/node.hpp"

namespace backbench {

/// One of several equal parts of an experiment's trials. A plain run is shard 0/1.
struct Shard {
    int index = 0;
    int count = 1;

    bool is_whole() const { return count == 1; }
    std::string text() const;
    bool operator==(const Shard&) const = default;

    /// A cell's trials are dealt out in turn, from a shard that its identity picks. So cells with
    /// few trials spread out too, and a trial keeps its shard as the experiment grows.
    std::vector<int> trials_of(const std::string& identity, int trials) const;
};

inline constexpr int most_shards = 100'000;

/// Reads I/N.
Shard read_shard(const Node& node);

} // namespace backbench

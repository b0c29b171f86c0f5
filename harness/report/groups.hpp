#pragma once

#include "experiment/selector.hpp"

namespace backbench {

/// Cells that share a row, a column, a line or a panel.
struct Group {
    std::string label;
    CellIndices cells;
};
using Groups = std::vector<Group>;

/// By their values for `keys`, in the order of first appearance. No keys give one unnamed group.
Groups group_by(const std::vector<Cell>& cells, const CellIndices& chosen, const Names& keys);

/// By whatever tells them apart besides `used_keys`.
Groups group_by_rest(const std::vector<Cell>& cells, const CellIndices& chosen,
                     const Names& used_keys);

/// By problem, each labelled in full: "xor (hidden 4)".
Groups group_by_problem(const std::vector<Cell>& cells, const CellIndices& chosen);

/// The cells that are in both.
CellIndices common(const CellIndices& first, const CellIndices& second);

} // namespace backbench

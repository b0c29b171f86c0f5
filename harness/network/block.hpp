#pragma once

#include "network/shape.hpp"

namespace backbench {

/// Rows that begin `stride` numbers apart, such as one for each pattern of a block.
template <class Real> struct Rows {
    Real* data = nullptr;
    int stride = 0;

    constexpr Real* operator[](int row) const { return data + static_cast<long>(row) * stride; }
};

/// What the passes know of a few patterns. All rows but `target` are indexed by node.
template <class Real> struct Block {
    const Shape* shape = nullptr;
    int patterns = 0;
    Rows<Real> target;
    Rows<Real> net;
    Rows<Real> output;     ///< begins with the pattern's inputs
    Rows<Real> delta;      ///< the objective's derivative by each net input
    Rows<Real> bias_delta; ///< the same rows as `delta`, unless an objective sets them apart
};

} // namespace backbench

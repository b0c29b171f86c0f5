#pragma once

// Moves numbers between a cohort's tables, which hold doubles, and the lanes of a pack.

#include "numbers/vector.hpp"

#include <array>
#include <bit>

namespace backbench {

template <class Real> using Lanes = std::array<typename Real::Scalar, Real::lanes>;

/// Lanes past `count` repeat the first trial, so that they never hold anything slow or endless.
template <class Real, class NumberFor> constexpr Real from_lanes(int count, NumberFor number_for) {
    Lanes<Real> lanes;
    // With a constant count, a plain copy is a few whole registers.
    if (count == Real::lanes) {
        for (const int lane : upto(Real::lanes)) {
            lanes[lane] = static_cast<typename Real::Scalar>(number_for(lane));
        }
    } else {
        lanes.fill(static_cast<typename Real::Scalar>(number_for(0)));
        for (int lane = 1; lane < count && lane < Real::lanes; ++lane) {
            lanes[lane] = static_cast<typename Real::Scalar>(number_for(lane));
        }
    }
    return std::bit_cast<Real>(lanes);
}

template <class Real> constexpr Real load_lanes(const double* numbers, int count) {
    return from_lanes<Real>(count, [&](int lane) { return numbers[lane]; });
}

template <class Real> constexpr void store_lanes(const Real& pack, double* numbers, int count) {
    const auto lanes = std::bit_cast<Lanes<Real>>(pack);
    if (count == Real::lanes) {
        for (const int lane : upto(Real::lanes)) {
            numbers[lane] = lanes[lane];
        }
    } else {
        for (int lane = 0; lane < count && lane < Real::lanes; ++lane) {
            numbers[lane] = lanes[lane];
        }
    }
}

} // namespace backbench

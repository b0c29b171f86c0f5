#pragma once

// The C library's transcendental functions differ between machines in their last bits. These use
// only correctly rounded operations, so they do not. docs/reproducibility.md gives their accuracy.

#include "numbers/pack.hpp"

#include <limits>

namespace backbench {
namespace detail {

template <class Real> using Limits = std::numeric_limits<typename Real::Scalar>;
template <class Real> inline constexpr bool is_double = sizeof(typename Real::Scalar) == 8;

/// Adding this rounds to a whole number k, and leaves the exponent field of 2^k in the lowest bits.
template <class Real>
inline constexpr double rounder = is_double<Real> ? 0x1.8p52 + 1023 : 0x1.8p23 + 127;

template <class Real> constexpr Real nearest_whole(Real x) {
    return (x + rounder<Real>)-rounder<Real>;
}

/// x * 2^k in two halves, so that overflow and underflow happen in the last product alone.
template <class Real> constexpr Real times_power_of_two(Real x, Real k) {
    const Real half = nearest_whole(0.5 * k);
    return x * (half + rounder<Real>).lowest_bits_as_exponent() *
           (k - half + rounder<Real>).lowest_bits_as_exponent();
}

// ln 2 as the nearest number of each precision, and what that leaves over.
template <class Real>
inline constexpr double ln2_high = is_double<Real> ? 0x1.62e42fefa39efp-1 : 0x1.62e43p-1;
template <class Real>
inline constexpr double ln2_low = is_double<Real> ? 0x1.abc9e3b39803fp-56 : -0x1.05c61p-29;

/// exp(x) = 2^k (even + odd) / (even - odd): a Pade quotient in r = x - k ln 2.
template <class Real> struct Exponential {
    Real k, two_to_k, even, odd;

    [[gnu::always_inline]] constexpr explicit Exponential(Real x) {
        const Real rounded = fma(x, 0x1.71547652b82fep0, rounder<Real>);
        k = rounded - rounder<Real>;
        two_to_k = rounded.lowest_bits_as_exponent();
        const Real r = fma(k, -ln2_low<Real>, fma(k, -ln2_high<Real>, x));
        const Real r2 = r * r;
        if constexpr (is_double<Real>) {
            even = fma(fma(r2 + 840, r2, 75600), r2, 665280);
            odd = r * fma(fma(r2, 42, 10080), r2, 332640);
        } else {
            even = fma(r2, 12, 120);
            odd = r * (r2 + 60);
        }
    }
};

/// sin(x - turns * pi), where the difference is within pi / 2.
template <class Real> constexpr Real reduced_sine(Real x, Real turns) {
    constexpr bool wide = is_double<Real>;
    Real r = fma(turns, wide ? -0x1.921fb54442d18p1 : -0x1.921fb6p1, x);
    r = fma(turns, wide ? -0x1.1a62633145c07p-53 : 0x1.777a5cp-24, r);
    r = fma(turns, wide ? 0x1.f1976b7ed8fbcp-109 : 0x1.ee59dap-49, r);
    const Real r2 = r * r;
    Real series = 1;
    for (int n = wide ? 22 : 14; n > 2; n -= 2) {
        series = fma(series, r2 * (-1.0 / (n * (n + 1))), 1);
    }
    return fma(r * r2, series * (-1.0 / 6), r);
}

template <class Real> constexpr Real negated_if_odd(Real x, Real whole) {
    return select(2 * nearest_whole(0.5 * whole) == whole, x, -x);
}

inline constexpr double one_over_pi = 0x1.45f306dc9c883p-2;

} // namespace detail

template <Packed Real> constexpr Real exp(Real x) {
    constexpr double beyond_range = detail::is_double<Real> ? 750 : 110;
    const detail::Exponential e(clamp(x, -beyond_range, beyond_range));
    return detail::times_power_of_two(1 + 2 * e.odd / (e.even - e.odd), e.k);
}

/// 1 / (1 + exp(-x)), with x clamped to +-40 (f32: +-17) to keep slow subnormal numbers away.
template <Packed Real> [[gnu::always_inline]] constexpr Real logistic(Real x) {
    constexpr double bound = detail::is_double<Real> ? 40 : 17;
    const detail::Exponential e(-clamp(x, -bound, bound));
    const Real denominator = e.even - e.odd;
    return denominator / fma(e.two_to_k, e.even + e.odd, denominator);
}

template <Packed Real> [[gnu::always_inline]] constexpr Real tanh(Real x) {
    const detail::Exponential e(2 * clamp(x, -20, 20));
    const Real below = e.two_to_k - 1;
    const Real above = e.two_to_k + 1;
    return fma(below, e.even, above * e.odd) / fma(above, e.even, below * e.odd);
}

template <Packed Real> constexpr Real log(Real x) {
    using Limits = detail::Limits<Real>;
    constexpr bool wide = detail::is_double<Real>;
    constexpr double base = wide ? 0x1p52 : 0x1p23;

    // x = m 2^k, with m between 1 / sqrt(2) and sqrt(2).
    const auto subnormal = x < Limits::min();
    const Real normal = select(subnormal, x * base, x);
    Real k = normal.exponent_as_lowest_bits(base) - (base + (Limits::max_exponent - 1));
    Real m = detail::times_power_of_two(normal, -k);
    const auto large = m > 0x1.6a09e667f3bcdp0;
    m = select(large, 0.5 * m, m);
    k += select(large, 1, 0) - select(subnormal, Limits::digits - 1, 0);

    // log m = 2 atanh s.
    const Real s = (m - 1) / (m + 1);
    const Real s2 = s * s;
    Real series = 0;
    for (int n = wide ? 21 : 9; n > 1; n -= 2) {
        series = fma(series, s2, 2.0 / n);
    }
    const Real small = fma(s * s2, series, k * detail::ln2_low<Real>);
    const Real result = fma(k, detail::ln2_high<Real>, fma(s, 2, small));

    const Real special = select(x == 0, -Limits::infinity(), select(x < 0, Limits::quiet_NaN(), x));
    return select(x > 0 && is_finite(x), result, special);
}

/// x to the power y, for x >= 0.
template <Packed Real> constexpr Real pow(Real x, std::type_identity_t<Real> y) {
    return select(y == 0, 1, exp(y * log(x)));
}

template <Packed Real> constexpr Real sin(Real x) {
    const Real turns = detail::nearest_whole(x * detail::one_over_pi);
    return detail::negated_if_odd(detail::reduced_sine(x, turns), turns);
}

template <Packed Real> constexpr Real cos(Real x) {
    const Real turns = detail::nearest_whole(fma(x, detail::one_over_pi, 0.5));
    return detail::negated_if_odd(detail::reduced_sine(x, turns - 0.5), turns);
}

/// The same functions on a plain `double`, for settings and for a problem's data.
namespace exact {
inline constexpr double pi = 0x1.921fb54442d18p1;
constexpr double exp(double x) { return backbench::exp(Lone<double>(x)).lane(0); }
constexpr double log(double x) { return backbench::log(Lone<double>(x)).lane(0); }
constexpr double sin(double x) { return backbench::sin(Lone<double>(x)).lane(0); }
constexpr double cos(double x) { return backbench::cos(Lone<double>(x)).lane(0); }
constexpr double pow(double x, double y) { return backbench::pow(Lone<double>(x), y).lane(0); }
constexpr double sqrt(double x) { return registers::sqrt(x); }
} // namespace exact

} // namespace backbench

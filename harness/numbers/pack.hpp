#pragma once

#include "numbers/registers.hpp"

#include <limits>
#include <type_traits>

namespace backbench {

/// The `Real` of a plugin: one number for each of several trials, held in `Count` registers of
/// `Width` lanes. Every operation is correctly rounded and lane by lane, so a trial's bits depend
/// neither on the size of its pack nor on its neighbours.
template <class ScalarType, int Width, int Count> class Pack {
    using Register = typename registers::Of<ScalarType, Width>::Type;
    using Bits = typename registers::Of<registers::BitsOf<ScalarType>, Width>::Type;
    static constexpr int fraction_bits = std::numeric_limits<ScalarType>::digits - 1;

    template <class Result, class Part> static constexpr Result each(Part part) {
        Result result;
        BACKBENCH_UNROLL
        for (int i = 0; i < Count; ++i) {
            result.parts[i] = part(i);
        }
        return result;
    }

public:
    using Scalar = ScalarType;
    static constexpr int lanes = Width * Count;
    static constexpr int register_count = Count;

    /// The result of a comparison: true for some trials, false for others.
    struct Mask {
        constexpr Mask() = default;
        constexpr Mask(bool truth) : Mask(Pack(truth ? 1 : 0) > 0) {}

        template <class Never = void> constexpr explicit operator bool() const {
            static_assert(!std::is_void_v<Never>,
                          "A Real holds many trials, so `if`, `?:` and `while` cannot test it. "
                          "Write select(condition, a, b); to loop, while (any(condition)).");
            return false;
        }

        decltype(Register{} < Register{}) parts[Count];
    };

    constexpr Pack() = default;

    /// Rounds a constant to this precision before it takes part in any arithmetic.
    template <class Number>
        requires std::is_arithmetic_v<Number>
    constexpr Pack(Number number)
        : Pack(each<Pack>([&](int) { return static_cast<Scalar>(number) - Register{}; })) {}

    friend constexpr Pack operator+(Pack a, Pack b) {
        return each<Pack>([&](int i) { return a.parts[i] + b.parts[i]; });
    }
    friend constexpr Pack operator-(Pack a, Pack b) {
        return each<Pack>([&](int i) { return a.parts[i] - b.parts[i]; });
    }
    friend constexpr Pack operator*(Pack a, Pack b) {
        return each<Pack>([&](int i) { return a.parts[i] * b.parts[i]; });
    }
    friend constexpr Pack operator/(Pack a, Pack b) {
        return each<Pack>([&](int i) { return a.parts[i] / b.parts[i]; });
    }
    friend constexpr Pack operator-(Pack a) {
        return each<Pack>([&](int i) { return -a.parts[i]; });
    }
    /// a * b + c, rounded once.
    friend constexpr Pack fma(Pack a, Pack b, Pack c) {
        return each<Pack>(
            [&](int i) { return registers::fma(a.parts[i], b.parts[i], c.parts[i]); });
    }
    friend constexpr Pack sqrt(Pack a) {
        return each<Pack>([&](int i) { return registers::sqrt(a.parts[i]); });
    }
    constexpr Pack& operator+=(Pack other) { return *this = *this + other; }
    constexpr Pack& operator-=(Pack other) { return *this = *this - other; }
    constexpr Pack& operator*=(Pack other) { return *this = *this * other; }
    constexpr Pack& operator/=(Pack other) { return *this = *this / other; }

    friend constexpr Mask operator<(Pack a, Pack b) {
        return each<Mask>([&](int i) { return a.parts[i] < b.parts[i]; });
    }
    friend constexpr Mask operator<=(Pack a, Pack b) {
        return each<Mask>([&](int i) { return a.parts[i] <= b.parts[i]; });
    }
    friend constexpr Mask operator==(Pack a, Pack b) {
        return each<Mask>([&](int i) { return a.parts[i] == b.parts[i]; });
    }
    friend constexpr Mask operator!=(Pack a, Pack b) { return !(a == b); }
    friend constexpr Mask operator>(Pack a, Pack b) { return b < a; }
    friend constexpr Mask operator>=(Pack a, Pack b) { return b <= a; }

    friend constexpr Mask operator&&(Mask a, Mask b) {
        return each<Mask>([&](int i) { return a.parts[i] & b.parts[i]; });
    }
    friend constexpr Mask operator||(Mask a, Mask b) {
        return each<Mask>([&](int i) { return a.parts[i] | b.parts[i]; });
    }
    friend constexpr Mask operator&&(Mask a, bool b) { return a && Mask(b); }
    friend constexpr Mask operator&&(bool a, Mask b) { return Mask(a) && b; }
    friend constexpr Mask operator||(Mask a, bool b) { return a || Mask(b); }
    friend constexpr Mask operator||(bool a, Mask b) { return Mask(a) || b; }
    friend constexpr Mask operator!(Mask a) {
        return each<Mask>([&](int i) { return !a.parts[i]; });
    }
    friend constexpr bool any(Mask a) {
        auto joined = a.parts[0];
        for (int i = 1; i < Count; ++i) {
            joined = joined | a.parts[i];
        }
        return registers::any(joined);
    }

    friend constexpr Pack select(Mask condition, Pack yes, Pack no) {
        return each<Pack>([&](int i) { return condition.parts[i] ? yes.parts[i] : no.parts[i]; });
    }

    friend constexpr Pack min(Pack a, Pack b) {
        return each<Pack>([&](int i) { return registers::min(a.parts[i], b.parts[i]); });
    }
    friend constexpr Pack max(Pack a, Pack b) {
        return each<Pack>([&](int i) { return registers::max(a.parts[i], b.parts[i]); });
    }
    friend constexpr Pack clamp(Pack a, Pack low, Pack high) { return min(max(a, low), high); }
    friend constexpr Pack abs(Pack a) { return select(a < 0, -a, a); }
    friend constexpr Pack sign(Pack a) { return select(a < 0, -1, select(a > 0, 1, a)); }
    friend constexpr Pack square(Pack a) { return a * a; }
    friend constexpr Mask is_finite(Pack a) { return a * 0 == 0; }

    template <class Never = void> constexpr explicit operator bool() const {
        return static_cast<bool>(*this != 0);
    }

    /// The number whose exponent field holds the lowest bits of this one.
    constexpr Pack lowest_bits_as_exponent() const {
        return each<Pack>([&](int i) {
            return __builtin_bit_cast(Register, __builtin_bit_cast(Bits, parts[i])
                                                    << fraction_bits);
        });
    }
    /// `base`, with the exponent field of this positive number in its lowest bits.
    constexpr Pack exponent_as_lowest_bits(Pack base) const {
        return each<Pack>([&](int i) {
            return __builtin_bit_cast(Register,
                                      __builtin_bit_cast(Bits, parts[i]) >> fraction_bits |
                                          __builtin_bit_cast(Bits, base.parts[i]));
        });
    }

    constexpr Scalar lane(int index) const {
        if constexpr (Width == 1) {
            return parts[index];
        } else {
            return parts[index / Width][index % Width];
        }
    }
    constexpr void set_lane(int index, Scalar value) {
        if constexpr (Width == 1) {
            parts[index] = value;
        } else {
            parts[index / Width][index % Width] = value;
        }
    }

private:
    Register parts[Count];
};

template <class Real>
concept Packed = requires { typename Real::Mask; };

template <class Real> struct MaskOf {
    using Type = typename Real::Mask;
};
template <> struct MaskOf<double> {
    using Type = bool;
};
template <class Real> using Mask = typename MaskOf<Real>::Type;

/// One trial.
template <class Scalar> using Lone = Pack<Scalar, 1, 1>;
/// One register of trials, for networks that would not fit the cache otherwise.
template <class Scalar> using Narrow = Pack<Scalar, registers::bytes / sizeof(Scalar), 1>;
/// Several registers of trials, which hide each other's latency in a small network.
template <class Scalar> using Wide = Pack<Scalar, registers::bytes / sizeof(Scalar), 4>;

} // namespace backbench

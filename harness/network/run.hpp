#pragma once

#include "numbers/pack.hpp"
#include "numbers/vector.hpp"

#include <algorithm>

namespace backbench {

/// Neighbouring numbers of a row, which the passes treat as one `Value`. A pack fills the registers
/// with trials, so its runs have one number.
template <class Real> struct Run {
    using Value = Real;
    static constexpr int longest = 1;

    constexpr explicit Run(int /*length*/ = longest) {}
    static constexpr const Value& repeat(const Real& number) { return number; }
    constexpr const Value& load(const Real* from) const { return *from; }
    constexpr Value load_doubles(const double* from) const { return *from; }
    constexpr void store(Real* to, Value value) const { *to = value; }
    constexpr Value gather(const Real* from, int /*stride*/) const { return *from; }
    constexpr void scatter(Real* to, int /*stride*/, Value value) const { *to = value; }
};

#ifdef __AVX2__
/// A lone trial fills them with units instead. No sum runs along a row, so its bits stay the same.
template <class Scalar> class Run<Lone<Scalar>> {
public:
    using Value = Narrow<Scalar>;
    static constexpr int longest = Value::lanes;

    explicit Run(int length = longest) : length_(length), lanes_(length) {}
    static Value repeat(Lone<Scalar> number) { return number.lane(0); }
    Value load(const Lone<Scalar>* from) const {
        return __builtin_bit_cast(Value, lanes_.load(reinterpret_cast<const Scalar*>(from)));
    }
    Value load_doubles(const double* from) const {
        if constexpr (std::is_same_v<Scalar, double>) {
            return __builtin_bit_cast(Value, lanes_.load(from));
        } else {
            using Half = typename registers::Of<float, longest / 2>::Type;
            const auto half = [&](int first) {
                const registers::FirstLanes<double> lanes(
                    std::clamp(length_ - first, 0, longest / 2));
                return __builtin_convertvector(lanes.load(from + first), Half);
            };
            return __builtin_bit_cast(Value, registers::join(half(0), half(longest / 2)));
        }
    }
    void store(Lone<Scalar>* to, Value value) const {
        using Register = typename registers::Of<Scalar, longest>::Type;
        lanes_.store(reinterpret_cast<Scalar*>(to), __builtin_bit_cast(Register, value));
    }
    Value gather(const Lone<Scalar>* from, long stride) const {
        Lone<Scalar> numbers[longest];
        for (const int i : upto(length_)) {
            numbers[i] = from[i * stride];
        }
        return load(numbers);
    }
    void scatter(Lone<Scalar>* to, long stride, Value value) const {
        for (const int i : upto(length_)) {
            to[i * stride] = value.lane(i);
        }
    }

private:
    int length_;
    registers::FirstLanes<Scalar> lanes_;
};
#endif

/// Calls `work(first, run)` for the runs that cover `numbers`.
template <class Real, class Work> constexpr void for_each_run(Indices numbers, Work work) {
    constexpr int longest = Run<Real>::longest;
    int first = numbers.first;
    for (; first + longest <= numbers.last; first += longest) {
        work(first, Run<Real>());
    }
    if (longest > 1 && first < numbers.last) {
        work(first, Run<Real>(numbers.last - first));
    }
}

} // namespace backbench

#pragma once

#include "network/run.hpp"

namespace backbench {

template <class Number> struct Matrix {
    Number* data = nullptr;
    long row_stride = 0;
    long column_stride = 1;

    constexpr Number* at(int row, int column) const {
        return data + row * row_stride + column * column_stride;
    }
    constexpr Matrix from(int row, int column) const {
        Number* corner = at(row, column);
#ifndef __CUDACC__
        // Otherwise GCC keeps a running pointer for each number of a tile, and spills them all.
        if (!std::is_constant_evaluated()) {
            asm("" : "+r"(corner));
        }
#endif
        return {corner, row_stride, column_stride};
    }
};

/// A run of a product's result. `beside(n)` is the run that lies `n` numbers further on.
template <class Real> struct Place {
    Real* first;
    Run<Real> run;

    constexpr Place beside(long numbers) const { return {first + numbers, run}; }
    constexpr typename Run<Real>::Value load() const { return run.load(first); }
    constexpr void store(typename Run<Real>::Value value) const { run.store(first, value); }
};

struct Unchanged {
    template <class Value, class Real> constexpr Value operator()(Value sum, Place<Real>) const {
        return sum;
    }
};

/// result = finish(start + a b). The forward pass, the backward pass and the gradient are all this
/// product. Every sum runs in ascending order, so the tiling changes the speed and never the bits.
/// Where a `Run` has several numbers, all but `a` need their columns side by side.
template <class Real, class Finish = Unchanged> struct Product {
    int rows;
    int columns;
    int depth;
    Matrix<const Real> a;
    Matrix<const Real> b;
    Matrix<const Real> start; ///< zero, if it has no data
    Matrix<Real> result;
    Finish finish{}; ///< is applied while a sum is still in its register

    [[gnu::always_inline]] constexpr void compute() const { strips<widest_tile>(0); }

private:
    using Value = typename Run<Real>::Value;
    static constexpr int longest = Run<Real>::longest;
    static constexpr int sums = registers::for_sums / Real::register_count;
    static constexpr int widest_tile = sums >= 8 ? 4 : 2;

    /// Strips of columns that are `Runs` wide, and then narrower ones for the rest.
    template <int Runs> [[gnu::always_inline]] constexpr void strips(int column) const {
        for (; column + (Runs - 1) * longest < columns; column += Runs * longest) {
            const int left = columns - column - (Runs - 1) * longest;
            tiles<(sums / Runs < 8 ? sums / Runs : 8), Runs>(
                0, column, Run<Real>(left < longest ? left : longest));
        }
        if constexpr (Runs > 1) {
            strips<Runs - 1>(column);
        }
    }

    template <int Rows, int Runs>
    [[gnu::always_inline]] constexpr void tiles(int row, int column, Run<Real> last) const {
        for (; row + Rows <= rows; row += Rows) {
            tile<Rows, Runs>(row, column, last);
        }
        if constexpr (Rows > 1) {
            tiles<(Rows > 5 ? 5 : Rows - 1), Runs>(row, column, last);
        }
    }

    template <int Rows, int Runs>
    [[gnu::always_inline]] constexpr void tile(int row, int column, Run<Real> last) const {
        Value sum[Rows][Runs];
        const auto run = [&](int c) { return c == Runs - 1 ? last : Run<Real>(); };
        if (start.data == nullptr) {
            BACKBENCH_UNROLL
            for (int i = 0; i < Rows * Runs; ++i) {
                sum[i / Runs][i % Runs] = 0;
            }
        } else {
            const Matrix<const Real> from = start.from(row, column);
            BACKBENCH_UNROLL
            for (int i = 0; i < Rows * Runs; ++i) {
                sum[i / Runs][i % Runs] = run(i % Runs).load(from.at(i / Runs, i % Runs * longest));
            }
        }
        Matrix<const Real> left = a.from(row, 0);
        Matrix<const Real> right = b.from(0, column);
        int k = depth;
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
        do {
            BACKBENCH_UNROLL
            for (int i = 0; i < Rows * Runs; ++i) {
                Value& s = sum[i / Runs][i % Runs];
                s = fma(Run<Real>::repeat(*left.at(i / Runs, 0)),
                        run(i % Runs).load(right.at(0, i % Runs * longest)), s);
            }
            left.data += left.column_stride;
            right.data += right.row_stride;
        } while (--k > 0);
        const Matrix<Real> to = result.from(row, column);
        BACKBENCH_UNROLL
        for (int i = 0; i < Rows * Runs; ++i) {
            const Place<Real> place{to.at(i / Runs, i % Runs * longest), run(i % Runs)};
            place.store(finish(sum[i / Runs][i % Runs], place));
        }
    }
};

} // namespace backbench

#pragma once

#include "engine/course.hpp"
#include "network/passes.hpp"

namespace backbench {

/// Divides one stretch of memory among all that a pack works with, since the epoch loop allocates
/// nothing.
template <class Real> struct Workspace {
    int capacity; ///< patterns in a block
    int jacobian_rows;
    Real* state;
    Real* gradient;
    Real* transposed;
    Block<Real> block;
    Real* jacobian; ///< comes last, because most rules never touch it

    /// `take(count)` gives the next `count` numbers.
    template <class Take>
    constexpr Workspace(const Course& course, Take take)
        : capacity(capacity_for(course)), jacobian_rows(registers::on_gpu ? 1 : 16),
          state(take(course.state_size)), gradient(take(course.shape.weights())),
          transposed(take(forward_is_transposed<Real> ? course.shape.weights() : 0)) {
        const Shape& shape = course.shape;
        const auto rows = [&](int length) {
            // Rows that share a register's span stall each other, and so do even strides in a
            // cache.
            const int stride = registers::on_gpu ? length : (length + Run<Real>::longest - 1) | 1;
            return Rows<Real>{take(static_cast<long>(capacity) * stride), stride};
        };
        block.shape = &shape;
        block.target = rows(shape.outputs());
        block.output = rows(shape.nodes());
        // Only hooks read the net inputs.
        const bool has_hooks = course.traits.changes_deltas() || course.traits.has_value;
        block.net = has_hooks ? rows(shape.nodes()) : block.output;
        block.delta = rows(shape.nodes());
        block.bias_delta = course.traits.after_backward ? rows(shape.nodes()) : block.delta;
        jacobian = take(static_cast<long>(jacobian_rows) * shape.weights());
    }

    static constexpr Workspace within(Real* memory, const Course& course) {
        return {course, [&](long count) { return (memory += count) - count; }};
    }

    static constexpr long size(const Course& course) {
        long total = 0;
        Workspace(course, [&](long count) -> Real* {
            total += count;
            return nullptr;
        });
        return total;
    }

private:
    /// Enough patterns to pay for loading a weight, and few enough to stay near the processor.
    static constexpr int capacity_for(const Course& course) {
        if (registers::on_gpu) {
            return course.shape.weights() < 64 ? 1 : 4;
        }
        // A lone trial's numbers are small. A wide pack's overflow the nearest cache.
        return Real::lanes == 1 ? 32 : Real::register_count == 1 ? 16 : 8;
    }
};

} // namespace backbench

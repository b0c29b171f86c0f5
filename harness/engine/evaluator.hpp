#pragma once

#include "engine/feeder.hpp"

#include <utility>

namespace backbench {

template <class Real> struct Errors {
    Real sse = 0;
    Real largest = 0;   ///< kept only where it decides success
    Real objective = 0; ///< `half_sse`, unless the objective has a value of its own
};

/// Runs the passes over a slice of patterns, a block at a time.
template <class Real, class Objective> class Evaluator {
public:
    constexpr Evaluator(const Course& course, const Objective& objective,
                        const Workspace<Real>& workspace, Rows<int> orders)
        : shape_(course.shape), traits_(course.traits), objective_(objective),
          keeps_largest_(course.success.measure == Success::Measure::max_error ||
                         course.success.measure == Success::Measure::forty_twenty_forty),
          feeder_(workspace, orders), transposed_(workspace.transposed),
          jacobian_{workspace.jacobian, shape_.weights()}, jacobian_rows_(workspace.jacobian_rows) {
    }

    constexpr Feeder<Real>& feeder() { return feeder_; }

    /// With a `gradient` to write, the backward pass runs too.
    constexpr Errors<Real> evaluate(const Slice& slice, const Real* weights, Real* gradient,
                                    int epoch) {
        Errors<Real> errors;
        sweep(slice, weights, [&](const Block<Real>& block, bool is_first) {
            add_errors(block, errors);
            if (traits_.has_value && traits_.needs.error_values) {
                objective_.add_value(block, epoch, errors.objective);
            }
            if (gradient != nullptr) {
                set_deltas(block, weights, epoch);
                sum_gradient(block, gradient, !is_first);
            }
        });
        if (!traits_.has_value || !traits_.needs.error_values) {
            errors.objective = 0.5 * errors.sse;
        }
        return errors;
    }

    /// The objective's own value, which an epoch computes only for rules that compare errors.
    constexpr Real objective(const Slice& slice, const Real* weights) {
        Real sum = 0;
        sweep(slice, weights,
              [&](const Block<Real>& block, bool) { objective_.add_value(block, 0, sum); });
        return sum;
    }

    /// The mean squared distance of the hidden outputs from the middle of their range, in units of
    /// that range: the mean of (y - 0.5)^2 for logistic units.
    constexpr Real saturation(const Slice& slice, const Real* weights) {
        if (shape_.hidden().size() == 0 || !bounds(shape_.hidden()[0].activation).finite()) {
            return undefined;
        }
        const Bounds range = bounds(shape_.hidden()[0].activation);
        const Indices hidden{shape_.inputs(), shape_.output().nodes.first};
        Real sum = 0;
        sweep(slice, weights, [&](const Block<Real>& block, bool) {
            for (const int p : upto(block.patterns)) {
                for (const int node : hidden) {
                    sum += square(block.output[p][node] - range.middle());
                }
            }
        });
        return sum / (range.width() * range.width() * hidden.size() * slice.patterns.size());
    }

    /// The number of patterns whose outputs name another class than their targets do.
    constexpr Real misclassified(const Slice& slice, const Real* weights, double boundary) {
        Real count = 0;
        sweep(slice, weights, [&](const Block<Real>& block, bool) {
            for (const int p : upto(block.patterns)) {
                const Real* outputs = block.output[p] + shape_.output().nodes.first;
                count += select(class_of(outputs, boundary) == class_of(block.target[p], boundary),
                                0, 1);
            }
        });
        return count;
    }

    /// J has a row for each pattern and, within it, each output. A few rows are held at a time.
    constexpr void gauss_newton(const Slice& slice, const Real* weights, Real* matrix) {
        const long n = shape_.weights();
        for (long i = 0; i < n * n; ++i) {
            matrix[i] = 0;
        }
        int rows = 0;
        sweep(slice, weights, [&](const Block<Real>& block, bool) {
            for (const int p : upto(block.patterns)) {
                for (const int output : shape_.output().nodes) {
                    if (rows == jacobian_rows_) {
                        add_lower_triangle(std::exchange(rows, 0), matrix);
                    }
                    gradient_of_output(block, p, output, weights, jacobian_[rows++]);
                }
            }
        });
        add_lower_triangle(rows, matrix);
    }

private:
    template <class Visit>
    constexpr void sweep(const Slice& slice, const Real* weights, Visit visit) {
        if constexpr (forward_is_transposed<Real>) {
            transpose(shape_, weights, transposed_);
            weights = transposed_;
        }
        for (int first = slice.patterns.first; first < slice.patterns.last;
             first += feeder_.capacity()) {
            const Block<Real> block = feeder_.block(slice, first);
            forward(block, weights);
            visit(block, first == slice.patterns.first);
        }
    }

    /// The first of the largest wins.
    constexpr Real class_of(const Real* outputs, double boundary) const {
        if (shape_.outputs() == 1) {
            return select(outputs[0] > boundary, 1, 0);
        }
        Real winner = 0;
        Real largest = outputs[0];
        for (const int k : Indices{1, shape_.outputs()}) {
            winner = select(outputs[k] > largest, k, winner);
            largest = max(largest, outputs[k]);
        }
        return winner;
    }

    [[gnu::flatten]] constexpr void add_errors(const Block<Real>& block,
                                               Errors<Real>& errors) const {
        const Indices outputs = shape_.output().nodes;
        Real sse = errors.sse;
        Real largest = errors.largest;
        for (const int p : upto(block.patterns)) {
            for (const int k : upto(outputs.size())) {
                const Real error = block.output[p][outputs.first + k] - block.target[p][k];
                sse = fma(error, error, sse);
                if (keeps_largest_) {
                    largest = max(largest, max(error, -error));
                }
            }
        }
        errors.sse = sse;
        errors.largest = largest;
    }

    constexpr void set_deltas(const Block<Real>& block, const Real* weights, int epoch) const {
        squared_error_deltas(block, traits_.flat_spot);
        if (traits_.before_backward) {
            objective_.before_backward(block, epoch);
        }
        backward(block, weights, traits_.flat_spot);
        if (traits_.after_backward) {
            for_each_run<Real>({shape_.inputs(), shape_.nodes()}, [block](int node, Run<Real> run) {
                for (const int p : upto(block.patterns)) {
                    run.store(block.bias_delta[p] + node, run.load(block.delta[p] + node));
                }
            });
            objective_.after_backward(block, epoch);
        }
    }

    constexpr void gradient_of_output(Block<Real> block, int pattern, int output,
                                      const Real* weights, Real* gradient) const {
        block.patterns = 1;
        block.output.data = block.output[pattern];
        block.bias_delta = block.delta;
        for (const int node : shape_.output().nodes) {
            block.delta[0][node] =
                node == output ? slope(shape_.output().activation, block.output[0][node]) : 0;
        }
        backward(block, weights, 0);
        sum_gradient(block, gradient, false);
    }

    [[gnu::flatten]] constexpr void add_lower_triangle(int jacobian_rows, Real* matrix) const {
        constexpr int band = 4;
        const int n = shape_.weights();
        for (int first = 0; first < n; first += band) {
            const int rows = n - first < band ? n - first : band;
            Real* const part = Rows<Real>{matrix, n}[first];
            Product<Real>{.rows = rows,
                          .columns = first + rows,
                          .depth = jacobian_rows,
                          .a = {jacobian_.data + first, 1, n},
                          .b = {jacobian_.data, n},
                          .start = {part, n},
                          .result = {part, n}}
                .compute();
        }
    }

    const Shape& shape_;
    const Traits& traits_;
    const Objective& objective_;
    bool keeps_largest_;
    Feeder<Real> feeder_;
    Real* transposed_;
    Rows<Real> jacobian_;
    int jacobian_rows_;
};

} // namespace backbench

#pragma once

#include "engine/workspace.hpp"
#include "numbers/infinity.hpp"

#include <algorithm>

namespace backbench {

/// Chooses among lone trials, narrow packs and wide ones, by a rough count of the cycles that each
/// takes for an update. The choice changes the speed alone. The constants are fitted to timings of
/// networks from 9 to 10,000 weights on one AVX-512 processor.
template <class Scalar> class PackCosts {
public:
    explicit PackCosts(const Training& training) {
        const Course course(training);
        const Shape& shape = course.shape;
        const double weights = shape.weights();
        // Each layer waits for the one before it, however many trials there are.
        const double latency = 230.0 * shape.layers().size();

        constexpr int run = Run<Lone<Scalar>>::longest;
        // Its squared errors are summed one after another.
        double lone_pattern = 4 * shape.outputs() + 0.5 * shape.inputs();
        for (const Layer& layer : shape.layers()) {
            const int runs = (layer.units() + run - 1) / run;
            lone_pattern += 10 + runs * (1.2 * layer.fan_in() + 16);
        }
        // Hooks and updates see a lone trial a number at a time.
        lone_pattern += course.traits.changes_deltas() ? 5 * (shape.nodes() - shape.inputs()) : 0;
        lone_ = latency + course.batch_size * lone_pattern + 5 * weights;

        const double pattern = 1.5 * weights + 14 * (shape.nodes() - shape.inputs());
        const double one_register = course.batch_size * pattern + 3 * weights;
        const double busy_numbers = 2 * weights + 12 * shape.nodes();
        const auto cost = [&]<class Real>(std::type_identity<Real>, double cache_kilobytes) {
            constexpr double most_bytes = 256e6;
            if (training.rule.code.plain ||
                static_cast<double>(Workspace<Real>::size(course)) * sizeof(Real) > most_bytes) {
                return infinity;
            }
            const double misses = busy_numbers * sizeof(Real) > 1024 * cache_kilobytes ? 1.3 : 1;
            return latency + one_register * Real::register_count * misses;
        };
        narrow_ = cost(std::type_identity<Narrow<Scalar>>{}, 512);
        wide_ = cost(std::type_identity<Wide<Scalar>>{}, 40);
    }

    /// The lanes of the pack that serves the next of these trials most cheaply.
    int lanes_for(int trials) const {
        const double narrow = narrow_ / std::min(trials, Narrow<Scalar>::lanes);
        const double wide = wide_ / std::min(trials, Wide<Scalar>::lanes);
        if (trials == 1 || lone_ <= std::min(narrow, wide)) {
            return 1;
        }
        return wide < narrow ? Wide<Scalar>::lanes : Narrow<Scalar>::lanes;
    }

private:
    double lone_;
    double narrow_;
    double wide_;
};

} // namespace backbench

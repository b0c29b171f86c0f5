#pragma once

#include "network/block.hpp"
#include "network/product.hpp"

namespace backbench {

/// Calls `work` with the activation as a constant, which takes the choice out of its loops.
template <class Work> constexpr void with_constant(Activation kind, Work work) {
    const auto call = [&]<Activation Kind> { work(std::integral_constant<Activation, Kind>{}); };
    switch (kind) {
    case Activation::logistic: return call.template operator()<Activation::logistic>();
    case Activation::tanh: return call.template operator()<Activation::tanh>();
    case Activation::softsign: return call.template operator()<Activation::softsign>();
    case Activation::linear: return call.template operator()<Activation::linear>();
    case Activation::relu: return call.template operator()<Activation::relu>();
    }
}

/// Calls `work(kind, patch)` for all of a layer's units in a block.
template <class Real, class Work>
constexpr void for_each_unit(const Block<Real>& block, const Layer& layer, Work work) {
    constexpr int height = registers::on_gpu ? 1 : 4 / Real::register_count;
    with_constant(layer.activation, [&](auto kind) {
        for_each_run<Real>(layer.nodes, [&](int node, Run<Real> run) {
            int p = 0;
            for (; height > 1 && p + height <= block.patterns; p += height) {
                work(kind, Patch<Real, height>{p, node, run});
            }
            for (; p < block.patterns; ++p) {
                work(kind, Patch<Real, 1>{p, node, run});
            }
        });
    });
}

/// Runs of several units need each layer's weights source by source, not unit by unit.
template <class Real> inline constexpr bool forward_is_transposed = Run<Real>::longest > 1;

template <class Real> constexpr void transpose(const Shape& shape, const Real* weights, Real* to) {
    for (const Layer layer : shape.layers()) {
        for (const int source : upto(layer.fan_in() + 1)) {
            for (const int unit : upto(layer.units())) {
                *to++ = weights[layer.weight(unit, source)];
            }
        }
    }
}

/// The `weights` are transposed if `forward_is_transposed`.
template <class Real>
[[gnu::flatten, gnu::noinline]] constexpr void forward(const Block<Real> block,
                                                       const Real* weights) {
    for (const Layer layer : block.shape->layers()) {
        const Matrix<const Real> by_source =
            forward_is_transposed<Real>
                ? Matrix<const Real>{weights + layer.first_weight, layer.units()}
                : Matrix<const Real>{weights + layer.first_weight, 1, layer.fan_in() + 1};
        Product<Real>{.rows = block.patterns,
                      .columns = layer.units(),
                      .depth = layer.fan_in(),
                      .a = {block.output[0] + layer.sources.first, block.output.stride},
                      .b = by_source,
                      .start = {by_source.at(layer.fan_in(), 0), 0, by_source.column_stride},
                      .result = {block.net[0] + layer.nodes.first, block.net.stride}}
            .compute();
        for_each_unit(block, layer, [&](auto kind, auto patch) {
            patch.store(block.output, activate(kind(), patch.load(block.net)));
        });
    }
}

/// Sets the output deltas to those of half the summed squared error.
template <class Real>
[[gnu::flatten, gnu::noinline]] constexpr void squared_error_deltas(const Block<Real> block,
                                                                    double flat_spot) {
    const Layer layer = block.shape->output();
    for_each_unit(block, layer, [&](auto kind, auto patch) {
        const auto output = patch.load(block.output);
        auto in_targets = patch;
        in_targets.column -= layer.nodes.first;
        const auto target = in_targets.load(block.target);
        patch.store(block.delta, (output - target) * (slope(kind(), output) + flat_spot));
    });
}

/// Carries the output deltas down to every hidden unit.
template <class Real>
[[gnu::flatten, gnu::noinline]] constexpr void backward(const Block<Real> block,
                                                        const Real* weights, double flat_spot) {
    const Shape& shape = *block.shape;
    for (int index = shape.hidden().size(); index > 0; --index) {
        const Layer layer = shape.layers()[index];
        const Layer below = shape.layers()[index - 1];
        const int first = shape.shortcuts() ? shape.inputs() : below.nodes.first;
        const bool adds = shape.shortcuts() && index < shape.hidden().size();
        Real* const sums = block.delta[0] + first;
        Product<Real>{
            .rows = block.patterns,
            .columns = layer.sources.last - first,
            .depth = layer.units(),
            .a = {block.delta[0] + layer.nodes.first, block.delta.stride},
            .b = {weights + layer.weight(0, first - layer.sources.first), layer.fan_in() + 1},
            .start = {adds ? sums : nullptr, block.delta.stride},
            .result = {sums, block.delta.stride}}
            .compute();
        for_each_unit(block, below, [&](auto kind, auto patch) {
            const auto steepness = slope(kind(), patch.load(block.output)) + flat_spot;
            patch.store(block.delta, patch.load(block.delta) * steepness);
        });
    }
}

/// Sums the block's share of the gradient: on top of what is there if `adds`, else from zero.
template <class Real>
[[gnu::flatten, gnu::noinline]] constexpr void sum_gradient(const Block<Real> block, Real* gradient,
                                                            bool adds) {
    for (const Layer layer : block.shape->layers()) {
        Real* const sums = gradient + layer.first_weight;
        Product<Real>{.rows = layer.units(),
                      .columns = layer.fan_in(),
                      .depth = block.patterns,
                      .a = {block.delta[0] + layer.nodes.first, 1, block.delta.stride},
                      .b = {block.output[0] + layer.sources.first, block.output.stride},
                      .start = {adds ? sums : nullptr, layer.fan_in() + 1},
                      .result = {sums, layer.fan_in() + 1}}
            .compute();
        for_each_run<Real>(upto(layer.units()), [&](int unit, Run<Real> run) {
            Real* const bias = gradient + layer.bias(unit);
            typename Run<Real>::Value sum = adds ? run.gather(bias, layer.fan_in() + 1) : 0;
            for (const int p : upto(block.patterns)) {
                sum += run.load(block.bias_delta[p] + layer.nodes.first + unit);
            }
            run.scatter(bias, layer.fan_in() + 1, sum);
        });
    }
}

} // namespace backbench

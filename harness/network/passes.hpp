#pragma once

#include "network/block.hpp"
#include "network/product.hpp"

namespace backbench {

// A block's tables of nodes have equal strides, so a node's numbers lie a fixed distance apart.

struct Activating {
    Activation kind;
    long output_to_net; ///< 0 if the net inputs are not kept

    template <class Value, class Real>
    [[gnu::always_inline]] constexpr Value operator()(Value net, Place<Real> output) const {
        if (output_to_net != 0) {
            output.beside(output_to_net).store(net);
        }
        return activate(kind, net);
    }
};

struct TimesSlope {
    Activation kind;
    double flat_spot;
    long delta_to_output;

    template <class Value, class Real>
    [[gnu::always_inline]] constexpr Value operator()(Value sum, Place<Real> delta) const {
        return sum * (slope(kind, delta.beside(delta_to_output).load()) + flat_spot);
    }
};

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
        Product<Real, Activating>{
            .rows = block.patterns,
            .columns = layer.units(),
            .depth = layer.fan_in(),
            .a = {block.output[0] + layer.sources.first, block.output.stride},
            .b = by_source,
            .start = {by_source.at(layer.fan_in(), 0), 0, by_source.column_stride},
            .result = {block.output[0] + layer.nodes.first, block.output.stride},
            .finish = {layer.activation, block.net[0] - block.output[0]}}
            .compute();
    }
}

/// Sets the output deltas to those of half the summed squared error.
template <class Real>
[[gnu::flatten, gnu::noinline]] constexpr void squared_error_deltas(const Block<Real> block,
                                                                    double flat_spot) {
    const Layer layer = block.shape->output();
    for_each_run<Real>(layer.nodes, [&](int node, Run<Real> run) {
        for (const int p : upto(block.patterns)) {
            const auto output = run.load(block.output[p] + node);
            const auto error = output - run.load(block.target[p] + node - layer.nodes.first);
            run.store(block.delta[p] + node, error * (slope(layer.activation, output) + flat_spot));
        }
    });
}

/// Carries the output deltas down to every hidden unit.
template <class Real>
[[gnu::flatten, gnu::noinline]] constexpr void backward(const Block<Real> block,
                                                        const Real* weights, double flat_spot) {
    const Shape& shape = *block.shape;
    const long to_output = block.output[0] - block.delta[0];
    for (int index = shape.hidden().size(); index > 0; --index) {
        const Layer layer = shape.layers()[index];
        // With shortcuts, a layer's sums grow until the layer just above it has added its share.
        const bool adds = shape.shortcuts() && index < shape.hidden().size();
        for (const int lower : Indices{shape.shortcuts() ? 0 : index - 1, index}) {
            const Layer below = shape.layers()[lower];
            const bool is_whole = lower + 1 == index;
            Real* const sums = block.delta[0] + below.nodes.first;
            Product<Real, TimesSlope>{
                .rows = block.patterns,
                .columns = below.units(),
                .depth = layer.units(),
                .a = {block.delta[0] + layer.nodes.first, block.delta.stride},
                .b = {weights + layer.weight(0, below.nodes.first - layer.sources.first),
                      layer.fan_in() + 1},
                .start = {adds ? sums : nullptr, block.delta.stride},
                .result = {sums, block.delta.stride},
                .finish = {is_whole ? below.activation : Activation::linear,
                           is_whole ? flat_spot : 0, to_output}}
                .compute();
        }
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

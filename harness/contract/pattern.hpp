#pragma once

#include "network/block.hpp"

namespace backbench {

/// One layer's units, as one pattern left them.
template <class Real> class Units {
public:
    Activation activation;
    Vector<const Real> net;
    Vector<const Real> output;
    Vector<const Real> delta; ///< the objective's derivative by each net input

    constexpr Units(const Block<Real>& block, int pattern, const Layer& layer)
        : activation(layer.activation), net(block.net[pattern] + layer.nodes.first, layer.units()),
          output(block.output[pattern] + layer.nodes.first, layer.units()),
          delta(block.delta[pattern] + layer.nodes.first, layer.units()),
          for_weights_(block.delta[pattern] + layer.nodes.first),
          for_bias_(block.bias_delta[pattern] + layer.nodes.first) {}

    constexpr Indices indices() const { return output.indices(); }
    constexpr Real slope(int unit) const { return backbench::slope(activation, output[unit]); }

    constexpr void set_delta(int unit, Real value) const { set_delta(unit, value, value); }
    /// In `after_backward`, a unit's bias may get a delta of its own.
    constexpr void set_delta(int unit, Real for_weights, Real for_bias) const {
        for_weights_[unit] = for_weights;
        for_bias_[unit] = for_bias;
    }

private:
    Real* for_weights_;
    Real* for_bias_;
};

/// One pattern on its way through the network, as an objective's hooks see it.
template <class Real> class Pattern {
public:
    Vector<const Real> target;
    Vector<const Real> nodes; ///< the inputs, then every unit's output, as `Layer` numbers them
    int epoch;                ///< epochs applied so far

    constexpr Pattern(const Block<Real>& block, int index, int epochs_applied)
        : target(block.target[index], block.shape->outputs()),
          nodes(block.output[index], block.shape->nodes()), epoch(epochs_applied), block_(&block),
          index_(index) {}

    /// Layer 0 is the first hidden layer.
    constexpr Units<Real> layer(int index) const {
        return {*block_, index_, block_->shape->layers()[index]};
    }
    constexpr Units<Real> outputs() const { return {*block_, index_, block_->shape->output()}; }

    /// Half of this pattern's squared error.
    constexpr Real error() const {
        const Vector<const Real> output = outputs().output;
        Real sum = 0;
        for (const int k : target.indices()) {
            sum += square(target[k] - output[k]);
        }
        return 0.5 * sum;
    }

private:
    const Block<Real>* block_;
    int index_;
};

} // namespace backbench

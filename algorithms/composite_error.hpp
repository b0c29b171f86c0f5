#pragma once

#include <backbench/algorithm.hpp>

namespace backbench {

/// The net input that gives a target, once that is clipped away from the bounds of the activation.
template <class Real> struct ClippedInverse {
    Activation activation;
    double clip;
    Bounds range = bounds(activation);
    double margin = range.finite() ? clip * range.width() : 0;
    Real low = range.low + margin;
    Real high = range.high - margin;
    Real net_for_low = inverse(activation, low);
    Real net_for_high = inverse(activation, high);

    /// Targets that name classes are all clipped, and so need no logarithm.
    constexpr Real net_input(Real target) const {
        if (any(!(target <= low || target >= high))) {
            return inverse(activation, clamp(target, low, high));
        }
        return select(target <= low, net_for_low, net_for_high);
    }
};

/// Eqs. 5 to 8 of Netto and de Campos: a share gamma of the output layer's error is measured before
/// the activation. `Mix` supplies `gamma(epoch)`.
template <class Real, class Mix> struct CompositeError {
    enum class HiddenError : std::uint8_t { bp, composite };

    Setup<Real>& setup;
    Mix mix{setup};
    double clip = setup.number("target_clip", 0.01, at_least(1e-6).below(0.5),
                               "the share of a bounded unit's range kept between target and bound");
    HiddenError hidden_error = setup.choice("hidden_error", HiddenError::bp, {"bp", "composite"},
                                            "the error that the hidden layers receive");
    ClippedInverse<Real> wanted{setup.shape().output().activation, clip};

    constexpr void require(Needs& needs) const {
        needs.that(setup.shape().output().activation != Activation::relu,
                   "output units whose activation has an inverse, which relu lacks");
    }

    constexpr bool exact_gradient() const {
        return hidden_error == HiddenError::composite || setup.shape().hidden().size() == 0;
    }

    constexpr Real pseudo_linear_error(const Pattern<Real>& pattern, int k) const {
        return pattern.outputs().net[k] - wanted.net_input(pattern.target[k]);
    }

    constexpr Real pseudo_linear_value(const Pattern<Real>& pattern) const {
        Real sum = 0;
        for (const int k : pattern.target.indices()) {
            sum += square(pseudo_linear_error(pattern, k));
        }
        return 0.5 * sum;
    }

    constexpr Real value(const Pattern<Real>& pattern) const {
        const Real gamma = mix.gamma(pattern.epoch);
        const Real plain = pattern.error();
        return any(gamma != 0) ? blend(gamma, pseudo_linear_value(pattern), plain) : plain;
    }

    constexpr void before_backward(const Pattern<Real>& pattern) const {
        if (hidden_error == HiddenError::composite) {
            compose_deltas(pattern);
        }
    }

    constexpr void after_backward(const Pattern<Real>& pattern) const {
        if (hidden_error == HiddenError::bp) {
            compose_deltas(pattern);
        }
    }

    constexpr void compose_deltas(const Pattern<Real>& pattern) const {
        const Real gamma = mix.gamma(pattern.epoch);
        const Units<Real> outputs = pattern.outputs();
        if (any(gamma != 0)) {
            for (const int k : outputs.indices()) {
                outputs.set_delta(k,
                                  blend(gamma, pseudo_linear_error(pattern, k), outputs.delta[k]));
            }
        }
    }

    /// A gamma of 0 gives `plain` exactly, so skipping the work changes no trial's bits.
    static constexpr Real blend(Real gamma, Real pseudo_linear, Real plain) {
        return select(gamma == 0, plain, gamma * pseudo_linear + (1 - gamma) * plain);
    }
};

} // namespace backbench

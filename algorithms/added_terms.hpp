#pragma once

#include <backbench/algorithm.hpp>

namespace backbench {

constexpr void require_one_logistic_layer(const Shape& shape, Needs& needs) {
    needs.that(shape.hidden().size() == 1 && shape.hidden()[0].activation == Activation::logistic,
               "exactly one hidden layer, of logistic units, to pull towards 0.5");
}

/// Eqs. 11 to 13 of Bi et al.: while a pattern's error is large, pull the hidden outputs towards
/// 0.5. Their thresholds are our biases negated, so eq. 12 loses its minus sign.
template <class Real> struct AddedTerms {
    Setup<Real>& setup;
    Real strength = setup.number("added_weight", 1, at_least(0).tuned(0.03, 10),
                                 "the weight of the added terms beside the squared error");
    Vector<Real> later_product = setup.numbers(setup.shape().layers()[0].units());

    constexpr void require(Needs& needs) const { require_one_logistic_layer(setup.shape(), needs); }

    constexpr void after_backward(const Pattern<Real>& pattern) const {
        const Units<Real> hidden = pattern.layer(0);
        const Vector<const Real> y = hidden.output;
        const Real weight = strength * pattern.error();
        // A bias takes the product of (y - 0.5)^2 over the other units: those before, and after.
        Real product = 1;
        for (int j = y.size() - 1; j >= 0; --j) {
            later_product[j] = product;
            product *= square(y[j] - 0.5);
        }
        Real earlier_product = 1;
        for (const int j : hidden.indices()) {
            const Real for_weights = weight * (y[j] - 0.5) * slope(Activation::logistic, y[j]);
            const Real for_bias = for_weights * earlier_product * later_product[j];
            hidden.set_delta(j, hidden.delta[j] + for_weights, hidden.delta[j] + for_bias);
            earlier_product *= square(y[j] - 0.5);
        }
    }
};

} // namespace backbench

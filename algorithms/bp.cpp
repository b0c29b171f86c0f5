#include "subnormal.hpp"

using namespace backbench;

// Nesterov's momentum is in the form that keeps the weights at the point of look-ahead.
template <class Real> struct Backpropagation {
    Setup<Real>& setup;
    Real rate = setup.number("learning_rate", 0.5, at_least(0).tuned(0.003, 10),
                             "the step per unit of gradient");
    double momentum = setup.number("momentum", 0, at_least(0).below(1).tuned(0, 0.99),
                                   "the share of the last step to repeat");
    bool nesterov = setup.flag("nesterov", false, "whether the momentum is Nesterov's");
    double decay = setup.number("weight_decay", 0, at_least(0),
                                "the share of each weight added to its gradient");
    double flat_spot = setup.number("flat_spot", 0, at_least(0), "added to every unit's slope");
    Vector<Real> last_step = setup.per_weight();

    constexpr void update(const Step<Real>& step) const {
        for (const int i : step.weights.indices()) {
            const Real descent =
                rate * (decay == 0 ? step.gradient[i] : step.gradient[i] + decay * step.weights[i]);
            last_step[i] = momentum == 0 ? -descent : flushed(momentum * last_step[i] - descent);
            step.weights[i] += nesterov ? momentum * last_step[i] - descent : last_step[i];
        }
    }
};

const RegisterAlgorithm<Backpropagation> registered({
    .name = "bp",
    .summary = "Backpropagation: gradient descent, with optional momentum",
    .source = "Rumelhart, Hinton and Williams (1986), Learning representations by back-propagating "
              "errors; the flat-spot offset from Fahlman (1988)",
});

#pragma once

#include "contract/problem.hpp"
#include "numbers/pack.hpp"

namespace backbench {

/// Early stopping for a pack of trials. It sees training and validation errors, and nothing else.
template <class Real> class Stopper {
public:
    /// `state` has `Stopping::numbers` for each trial, and then room for a copy of its weights.
    constexpr Stopper(Stopping stopping, Real* state, Vector<const Real> weights)
        : stopping_(stopping), state_(state), weights_(weights) {}

    constexpr bool is_due(int epoch) const {
        return stopping_.rule == Stopping::Rule::patience || epoch % strip == 0;
    }

    /// The weights with the lowest validation error so far.
    constexpr Vector<Real> best_weights() const {
        return {state_ + Stopping::numbers, weights_.size()};
    }

    constexpr void note_training(Real error, int epoch) const {
        const bool opens_strip = epoch % strip == 1;
        state_[strip_sum] = opens_strip ? error : state_[strip_sum] + error;
        state_[strip_least] = opens_strip ? error : min(state_[strip_least], error);
    }

    /// Keeps the weights of those `candidates` that have never done better.
    constexpr void note_validation(Real error, int epoch, Mask<Real> candidates) const {
        const Mask<Real> improved = candidates && (error < state_[lowest] || epoch == 0);
        state_[lowest] = select(improved, error, state_[lowest]);
        state_[waited] = select(improved, 0, state_[waited] + (is_due(epoch) ? 1 : 0));
        if (any(improved)) {
            for (const int i : weights_.indices()) {
                best_weights()[i] = select(improved, weights_[i], best_weights()[i]);
            }
        }
    }

    /// Asked once at each epoch that is due, after both errors are noted.
    constexpr Mask<Real> stops(Real error, int epoch) const {
        if (stopping_.rule == Stopping::Rule::patience) {
            return state_[waited] >= stopping_.patience;
        }
        state_[rises] = select(error > state_[previous] && epoch > 0, state_[rises] + 1, 0);
        state_[previous] = error;
        if (epoch == 0) {
            return false;
        }
        // Prechelt's generalisation loss, in percent, and training progress, in parts per thousand.
        const Real loss = 100 * (error / state_[lowest] - 1);
        const Real progress = 1000 * (state_[strip_sum] / (strip * state_[strip_least]) - 1);
        const Mask<Real> stalled = progress < 0.1 || state_[strip_sum] == 0;
        if (stopping_.rule == Stopping::Rule::proben1) {
            return stalled || loss > 5;
        }
        const Mask<Real> lost = ever(has_lost, loss > 5);
        const Mask<Real> risen = ever(has_risen, state_[rises] >= 8);
        const Mask<Real> outweighed = ever(has_outweighed, loss > 3 * progress);
        return stalled || (lost && risen && outweighed);
    }

private:
    static constexpr int strip = 5;
    enum Slot : std::uint8_t {
        lowest,
        waited,
        strip_sum,
        strip_least,
        previous,
        rises,
        has_lost,
        has_risen,
        has_outweighed,
        slots
    };
    static_assert(slots == Stopping::numbers);

    constexpr Mask<Real> ever(Slot flag, Mask<Real> now) const {
        state_[flag] = select(now, 1, state_[flag]);
        return state_[flag] > 0;
    }

    Stopping stopping_;
    Real* state_;
    Vector<const Real> weights_;
};

} // namespace backbench

#pragma once

#include "contract/step.hpp"
#include "engine/evaluator.hpp"
#include "engine/lanes.hpp"
#include "engine/stopper.hpp"

namespace backbench {

/// The epoch loop, with the trials of a pack as the lanes of `Real`. It allocates nothing, so a
/// thread of a GPU runs it too.
template <class Real, class Rule, class Objective> class EpochLoop {
public:
    /// The rule and the objective keep their state in the workspace's.
    constexpr EpochLoop(const Course& course, const Rule& rule, const Objective& objective,
                        const Workspace<Real>& workspace, Rows<int> orders)
        : course_(course), patterns_(course.training), rule_(rule),
          evaluator_(course, objective, workspace, orders),
          state_(workspace.state, static_cast<int>(course.state_size)),
          weights_(state_.part(0, course.shape.weights())), gradient_(workspace.gradient),
          stopper_(course.stop, state_.end() - course.stopping_numbers, weights_),
          step_{.weights = weights_,
                .gradient = {gradient_, weights_.size()},
                .updates = course.updates(),
                .services = services()} {}
    EpochLoop(const EpochLoop&) = delete;
    EpochLoop& operator=(const EpochLoop&) = delete;

    /// The state of the `members` is in neighbouring columns, from `column` on.
    constexpr void advance(const CohortView& cohort, Vector<const int> members, int column,
                           Indices epochs) {
        board(cohort, members, column);
        int checkpoint = 0;
        while (cohort.checkpoints[checkpoint] < epochs.first) {
            ++checkpoint;
        }
        for (const int epoch : epochs) {
            step_.epoch = epoch;
            // For batch updates, the pass that judges the weights also gives their gradient.
            const bool with_gradient = course_.is_batch() && epoch < course_.max_epochs;
            const Errors<Real> errors = evaluator_.evaluate(
                all_of(patterns_), weights_.data(), with_gradient ? gradient_ : nullptr, epoch);
            if (cohort.checkpoints[checkpoint] == epoch) {
                sample(0.5 * errors.sse, checkpoint++);
            }
            if (!judge(errors, epoch)) {
                return;
            }
            apply_epoch(errors);
        }
        for (const int slot : state_.indices()) {
            store_lanes(state_[slot], cohort.state[slot] + column, members.size());
        }
    }

    constexpr void conclude(const CohortView& cohort, Vector<const int> members) {
        for (const int i : weights_.indices()) {
            weights_[i] = from_lanes<Real>(
                members.size(), [&](int lane) { return cohort.last_weights[i][members[lane]]; });
        }
        const Real saturation = evaluator_.saturation(all_of(patterns_), weights_.data());
        const Real test_sep = squared_error_percentage(course_.test);
        const Real test_error = classification_error(course_.test);
        const Real validation_sep = squared_error_percentage(course_.validation);
        for (const int lane : members.indices()) {
            Trial& trial = cohort.trials[members[lane]];
            trial.test_sep = test_sep.lane(lane);
            trial.test_error = test_error.lane(lane);
            trial.validation_sep = validation_sep.lane(lane);
            trial.saturation = saturation.lane(lane);
            trial.forward_passes = trial.epochs + trial.forward_passes / patterns_.size;
            trial.backward_passes = trial.epochs + trial.backward_passes / patterns_.size;
        }
    }

    constexpr Evaluator<Real, Objective>& evaluator() { return evaluator_; }

private:
    constexpr Real squared_error_percentage(const PatternView& set) {
        if (set.size == 0) {
            return undefined;
        }
        return evaluator_.evaluate(all_of(set), weights_.data(), nullptr, 0).sse *
               (100 * course_.target_range / set.size / set.outputs);
    }

    constexpr Real classification_error(const PatternView& set) {
        if (set.size == 0 || !course_.has_classes) {
            return undefined;
        }
        return 100 *
               evaluator_.misclassified(all_of(set), weights_.data(), course_.class_boundary) /
               set.size;
    }

    constexpr void board(const CohortView& cohort, Vector<const int> members, int column) {
        cohort_ = &cohort;
        members_ = members;
        for (const int slot : state_.indices()) {
            state_[slot] = load_lanes<Real>(cohort.state[slot] + column, members.size());
        }
        for (const int lane : upto(Real::lanes)) {
            numbers_[lane] = cohort.numbers[members[lane < members.size() ? lane : 0]];
        }
        running_ = from_lanes<Real>(Real::lanes, [](int lane) { return lane; }) < members.size();
    }

    [[gnu::noinline]] constexpr void sample(const Real& half_sse, int checkpoint) const {
        const Rows<ErrorBin> errors = cohort_->errors;
        for (const int lane : members_.indices()) {
            errors[members_[lane]][checkpoint] = bin_of(half_sse.lane(lane));
        }
    }

    constexpr Mask<Real> succeeds(const Errors<Real>& errors) const {
        const auto [measure, threshold] = course_.success;
        switch (measure) {
        case Success::Measure::half_sse: return 0.5 * errors.sse < threshold;
        case Success::Measure::sse: return errors.sse < threshold;
        case Success::Measure::mse:
            return errors.sse / (static_cast<double>(patterns_.size) * patterns_.outputs) <
                   threshold;
        case Success::Measure::max_error: return errors.largest < threshold;
        case Success::Measure::forty_twenty_forty:
            return errors.largest < 0.4 * bounds(course_.shape.output().activation).width();
        case Success::Measure::none: break;
        }
        return false;
    }

    /// The last weights of a trial that `ends` anyway are validated too, whatever the epoch.
    [[gnu::noinline]] constexpr Mask<Real> stops_early(const Real& sse, int epoch,
                                                       const Mask<Real>& ends) {
        const bool is_due = stopper_.is_due(epoch);
        stopper_.note_training(sse, epoch);
        if (!is_due && !any(ends)) {
            return false;
        }
        const Real error =
            evaluator_.evaluate(all_of(course_.validation), weights_.data(), nullptr, epoch).sse;
        stopper_.note_validation(error, epoch, ends || is_due);
        return is_due ? stopper_.stops(error, epoch) : Mask<Real>(false);
    }

    /// Ends the trials that are done, and says whether any is left.
    [[gnu::flatten]] constexpr bool judge(const Errors<Real>& errors, int epoch) {
        Real zero_if_finite = errors.sse * 0;
        for (const Real& weight : weights_) {
            zero_if_finite += weight * 0;
        }
        const Mask<Real> diverged = zero_if_finite != 0;
        const Mask<Real> succeeded = succeeds(errors);
        Mask<Real> ends = running_ && (diverged || succeeded || epoch == course_.max_epochs);
        Mask<Real> stopped = false;
        if (course_.stop.applies()) {
            stopped = stops_early(errors.sse, epoch, ends);
            ends = ends || (running_ && stopped);
        }
        if (!any(ends)) {
            return true;
        }
        const Real outcome = select(diverged, static_cast<int>(Outcome::diverged),
                                    select(succeeded, static_cast<int>(Outcome::success),
                                           select(stopped, static_cast<int>(Outcome::stopped),
                                                  static_cast<int>(Outcome::exhausted))));
        record(select(ends, outcome, static_cast<int>(Outcome::running)), 0.5 * errors.sse, epoch);
        running_ = running_ && !ends;
        return any(running_);
    }

    [[gnu::noinline]] constexpr void record(const Real& outcomes, const Real& half_sse, int epoch) {
        const Vector<Real> kept = course_.stop.applies() ? stopper_.best_weights() : weights_;
        for (const int lane : members_.indices()) {
            const auto outcome = static_cast<Outcome>(static_cast<int>(outcomes.lane(lane)));
            if (outcome != Outcome::running) {
                Trial& trial = cohort_->trials[members_[lane]];
                trial.outcome = outcome;
                trial.epochs = epoch;
                trial.half_sse = half_sse.lane(lane);
                for (const int i : weights_.indices()) {
                    cohort_->last_weights[i][members_[lane]] = kept[i].lane(lane);
                }
            }
        }
    }

    constexpr void apply_epoch(const Errors<Real>& judged) {
        if (course_.is_batch()) {
            step_.error = judged.objective;
            rule_.update(step_);
            return;
        }
        if (course_.shuffled) {
            step_.update = 0;
            evaluator_.feeder().shuffle(
                [this](int lane) { return stream(lane, Purpose::shuffle); });
        }
        for (const int update : upto(step_.updates)) {
            step_.update = update;
            step_.error =
                evaluator_.evaluate(slice(), weights_.data(), gradient_, step_.epoch).objective;
            rule_.update(step_);
        }
    }

    /// The patterns of the update in hand.
    constexpr Slice slice() const {
        const int first = step_.update * course_.batch_size;
        return {&patterns_,
                {first, std::min(first + course_.batch_size, patterns_.size)},
                course_.shuffled};
    }

    constexpr RandomStream stream(int lane, Purpose purpose) const {
        return {course_.seed, purpose, numbers_[lane], step_.epoch, step_.update};
    }

    template <bool Normal> [[gnu::flatten]] constexpr Real draw(int index) const {
        return from_lanes<Real>(Real::lanes, [&](int lane) {
            const RandomStream numbers = stream(lane, Purpose::algorithm);
            return Normal ? numbers.normal(index) : numbers.uniform(index);
        });
    }

    /// Counts in patterns, which `conclude` turns into passes.
    constexpr void charge(const Mask<Real>& wanted, int backward_passes) {
        const double patterns = slice().patterns.size();
        const Real charged = select(wanted && running_, 1, 0);
        for (const int lane : members_.indices()) {
            Trial& trial = cohort_->trials[members_[lane]];
            trial.forward_passes += charged.lane(lane) * patterns;
            trial.backward_passes += charged.lane(lane) * patterns * backward_passes;
        }
    }

    static constexpr EpochLoop& self(void* engine) { return *static_cast<EpochLoop*>(engine); }

    constexpr Services<Real> services() {
        return {
            .engine = this,
            .evaluate =
                [](void* engine, const Real* point, Real* gradient, const Mask<Real>& wanted) {
                    EpochLoop& loop = self(engine);
                    loop.charge(wanted, gradient == nullptr ? 0 : 1);
                    return loop.evaluator_.evaluate(loop.slice(), point, gradient, loop.step_.epoch)
                        .objective;
                },
            .gauss_newton =
                [](void* engine, Real* matrix) {
                    EpochLoop& loop = self(engine);
                    loop.charge(true, loop.patterns_.outputs);
                    loop.evaluator_.gauss_newton(loop.slice(), loop.weights_.data(), matrix);
                },
            .uniform = [](void* engine, int i) { return self(engine).template draw<false>(i); },
            .normal = [](void* engine, int i) { return self(engine).template draw<true>(i); },
        };
    }

    const Course& course_;
    const PatternView& patterns_;
    const Rule& rule_;
    Evaluator<Real, Objective> evaluator_;
    Vector<Real> state_;
    Vector<Real> weights_;
    Real* gradient_;
    Stopper<Real> stopper_;
    const CohortView* cohort_ = nullptr;
    Vector<const int> members_;              ///< the member of the cohort in each lane
    std::array<int, Real::lanes> numbers_{}; ///< and its trial
    Step<Real> step_;
    Mask<Real> running_ = false;
};

} // namespace backbench

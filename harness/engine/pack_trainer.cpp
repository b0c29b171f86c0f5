#include "engine/pack_trainer.hpp"

#include "engine/evaluator.hpp"
#include "engine/instance.hpp"
#include "engine/stopper.hpp"

#include <array>
#include <bit>

namespace backbench {
namespace {

template <class Real> using Lanes = std::array<typename Real::Scalar, Real::lanes>;

/// Lanes past `count` repeat the first trial, so that they never hold anything slow or endless.
template <class Real> Real load(const double* numbers, int count) {
    Lanes<Real> lanes;
    // With a constant count, the copy is a few whole registers.
    if (count == Real::lanes) {
        std::copy_n(numbers, Real::lanes, lanes.begin());
    } else {
        for (const int lane : upto(Real::lanes)) {
            lanes[lane] = static_cast<typename Real::Scalar>(numbers[lane < count ? lane : 0]);
        }
    }
    return std::bit_cast<Real>(lanes);
}

template <class Real> void store(const Real& pack, double* numbers, int count) {
    const auto lanes = std::bit_cast<Lanes<Real>>(pack);
    if (count == Real::lanes) {
        std::ranges::copy(lanes, numbers);
    } else {
        std::copy_n(lanes.begin(), std::min(count, Real::lanes), numbers);
    }
}

/// The epoch loop, with the trials of a pack as the lanes of `Real`.
template <class Real> class EpochLoop final : public PackTrainer {
public:
    explicit EpochLoop(const Training& training)
        : training_(training), patterns_(training.sets().training), instance_(training),
          evaluator_(training, instance_.objective()), gradient_(training.shape.weights(), 0),
          weights_(instance_.state().data(), training.shape.weights()),
          stopper_(training.protocol.stop,
                   weights_.data() + training.state.size - training.stopping_numbers(), weights_),
          step_{.weights = weights_,
                .gradient = {gradient_.data(), weights_.size()},
                .updates = (training.patterns() + training.batch_size - 1) / training.batch_size,
                .services = services()} {}

    void advance(Cohort& cohort, Indices columns, Indices epochs) override {
        board(cohort, columns);
        auto checkpoint = std::ranges::lower_bound(cohort.checkpoints, epochs.first);
        for (const int epoch : epochs) {
            step_.epoch = epoch;
            // For batch updates, the pass that judges the weights also gives their gradient.
            const bool with_gradient =
                training_.is_batch() && epoch < training_.protocol.max_epochs;
            const Errors<Real> errors =
                evaluator_.evaluate(all_of(patterns_), weights_.data(),
                                    with_gradient ? gradient_.data() : nullptr, epoch);
            if (checkpoint != cohort.checkpoints.end() && *checkpoint == epoch) {
                ErrorBin* const bins = &cohort.errors[checkpoint++ - cohort.checkpoints.begin()];
                for (const int lane : upto(members_.size())) {
                    bins[members_[lane] * cohort.checkpoints.size()] =
                        bin_of(0.5 * errors.sse.lane(lane));
                }
            }
            if (!judge(errors, epoch)) {
                return;
            }
            apply_epoch(errors);
        }
        for (long slot = 0; slot < training_.state.size; ++slot) {
            store(instance_.state()[slot], cohort.state[slot] + columns.first, columns.size());
        }
    }

    void conclude(Cohort& cohort, Vector<const int> members) override {
        for (const int i : weights_.indices()) {
            for (const int lane : upto(Real::lanes)) {
                weights_[i].set_lane(
                    lane, static_cast<typename Real::Scalar>(
                              cohort.last_weights[i][members[lane < members.size() ? lane : 0]]));
            }
        }
        const Real saturation = evaluator_.saturation(all_of(patterns_), weights_.data());
        const Real test_sep = squared_error_percentage(training_.sets().test);
        const Real test_error = classification_error(training_.sets().test);
        const Real validation_sep = squared_error_percentage(training_.sets().validation);
        for (const int lane : upto(members.size())) {
            Trial& trial = cohort.trials[members[lane]];
            trial.test_sep = test_sep.lane(lane);
            trial.test_error = test_error.lane(lane);
            trial.validation_sep = validation_sep.lane(lane);
            trial.saturation = saturation.lane(lane);
            trial.forward_passes = trial.epochs + trial.forward_passes / patterns_.size();
            trial.backward_passes = trial.epochs + trial.backward_passes / patterns_.size();
        }
    }

    Evaluation evaluate(std::span<const double> weights) override {
        for (const StateLayout::Span& span : training_.state.spans) {
            std::fill_n(instance_.state().begin() + span.first, span.count, span.initial);
        }
        std::ranges::copy(weights, weights_.begin());
        const Slice all = all_of(patterns_);
        const Real half_sse =
            0.5 * evaluator_.evaluate(all, weights_.data(), gradient_.data(), 0).sse;
        const Real objective =
            training_.traits.has_value ? evaluator_.objective(all, weights_.data()) : half_sse;
        Evaluation result{half_sse.lane(0),
                          evaluator_.saturation(all, weights_.data()).lane(0),
                          objective.lane(0),
                          {}};
        for (const Real& derivative : gradient_) {
            result.gradient.push_back(derivative.lane(0));
        }
        return result;
    }

private:
    Real squared_error_percentage(const Patterns& set) {
        if (set.size() == 0) {
            return undefined;
        }
        return evaluator_.evaluate(all_of(set), weights_.data(), nullptr, 0).sse *
               (100 * training_.problem->target_range / set.size() / set.outputs());
    }

    Real classification_error(const Patterns& set) {
        const Problem& problem = *training_.problem;
        if (set.size() == 0 || !problem.has_classes) {
            return undefined;
        }
        return 100 *
               evaluator_.misclassified(all_of(set), weights_.data(), problem.class_boundary) /
               set.size();
    }

    void board(Cohort& cohort, Indices columns) {
        cohort_ = &cohort;
        members_ = {cohort.running.data() + columns.first, columns.size()};
        for (long slot = 0; slot < training_.state.size; ++slot) {
            instance_.state()[slot] =
                load<Real>(cohort.state[slot] + columns.first, columns.size());
        }
        Real occupied = 0;
        for (const int lane : upto(columns.size())) {
            occupied.set_lane(lane, 1);
        }
        running_ = occupied > 0;
    }

    Mask<Real> succeeds(const Errors<Real>& errors) const {
        const auto [measure, threshold] = training_.protocol.success;
        switch (measure) {
        case Success::Measure::half_sse: return 0.5 * errors.sse < threshold;
        case Success::Measure::sse: return errors.sse < threshold;
        case Success::Measure::mse:
            return errors.sse / (static_cast<double>(patterns_.size()) * patterns_.outputs()) <
                   threshold;
        case Success::Measure::max_error: return errors.largest < threshold;
        case Success::Measure::forty_twenty_forty:
            return errors.largest < 0.4 * bounds(training_.protocol.output_activation).width();
        case Success::Measure::none: break;
        }
        return false;
    }

    /// The last weights of a trial that `ends` anyway are validated too, whatever the epoch.
    [[gnu::noinline]] Mask<Real> stops_early(const Real& sse, int epoch, const Mask<Real>& ends) {
        const bool is_due = stopper_.is_due(epoch);
        stopper_.note_training(sse, epoch);
        if (!is_due && !any(ends)) {
            return false;
        }
        const Real error =
            evaluator_
                .evaluate(all_of(training_.sets().validation), weights_.data(), nullptr, epoch)
                .sse;
        stopper_.note_validation(error, epoch, ends || is_due);
        return is_due ? stopper_.stops(error, epoch) : Mask<Real>(false);
    }

    /// Ends the trials that are done, and says whether any is left.
    [[gnu::flatten]] bool judge(const Errors<Real>& errors, int epoch) {
        Real zero_if_finite = errors.sse * 0;
        for (const Real& weight : weights_) {
            zero_if_finite = fma(weight, 0, zero_if_finite);
        }
        const Mask<Real> diverged = zero_if_finite != 0;
        const Mask<Real> succeeded = succeeds(errors);
        Mask<Real> ends =
            running_ && (diverged || succeeded || epoch == training_.protocol.max_epochs);
        Mask<Real> stopped = false;
        if (training_.protocol.stop.applies()) {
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

    [[gnu::noinline]] void record(const Real& outcomes, const Real& half_sse, int epoch) {
        const Vector<Real> kept =
            training_.protocol.stop.applies() ? stopper_.best_weights() : weights_;
        for (const int lane : upto(members_.size())) {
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

    void apply_epoch(const Errors<Real>& judged) {
        if (training_.is_batch()) {
            step_.error = judged.objective;
            instance_.rule().update(step_);
            return;
        }
        if (training_.shuffled) {
            step_.update = 0;
            const auto lanes = streams(Purpose::shuffle);
            evaluator_.feeder().shuffle(patterns_.size(), std::span(lanes).first(members_.size()));
        }
        for (const int update : upto(step_.updates)) {
            step_.update = update;
            step_.error =
                evaluator_.evaluate(slice(), weights_.data(), gradient_.data(), step_.epoch)
                    .objective;
            instance_.rule().update(step_);
        }
    }

    /// The patterns of the update in hand.
    Slice slice() const {
        const int first = step_.update * training_.batch_size;
        return {&patterns_,
                {first, std::min(first + training_.batch_size, patterns_.size())},
                training_.shuffled};
    }

    std::array<RandomStream, Real::lanes> streams(Purpose purpose) const {
        std::array<RandomStream, Real::lanes> lanes;
        for (const int lane : upto(members_.size())) {
            lanes[lane] = {training_.seed, purpose, cohort_->numbers[members_[lane]], step_.epoch,
                           step_.update};
        }
        return lanes;
    }

    template <double (RandomStream::*Distribution)(int) const> Real draw(int index) const {
        const auto lanes = streams(Purpose::algorithm);
        std::array<double, Real::lanes> numbers{};
        for (const int lane : upto(members_.size())) {
            numbers[lane] = (lanes[lane].*Distribution)(index);
        }
        return load<Real>(numbers.data(), members_.size());
    }

    /// Counts in patterns, which `conclude` turns into passes.
    void charge(const Mask<Real>& wanted, int backward_passes) {
        const double patterns = slice().patterns.size();
        const Real charged = select(wanted && running_, 1, 0);
        for (const int lane : upto(members_.size())) {
            Trial& trial = cohort_->trials[members_[lane]];
            trial.forward_passes += charged.lane(lane) * patterns;
            trial.backward_passes += charged.lane(lane) * patterns * backward_passes;
        }
    }

    static EpochLoop& self(void* engine) { return *static_cast<EpochLoop*>(engine); }

    Services<Real> services() {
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
                    loop.charge(true, loop.patterns_.outputs());
                    loop.evaluator_.gauss_newton(loop.slice(), loop.weights_.data(), matrix);
                },
            .uniform = [](void* engine,
                          int i) { return self(engine).template draw<&RandomStream::uniform>(i); },
            .normal = [](void* engine,
                         int i) { return self(engine).template draw<&RandomStream::normal>(i); },
        };
    }

    const Training& training_;
    const Patterns& patterns_;
    Instance<Real> instance_;
    Evaluator<Real> evaluator_;
    std::vector<Real> gradient_;
    Vector<Real> weights_;
    Stopper<Real> stopper_;
    Cohort* cohort_ = nullptr;
    Vector<const int> members_; ///< the member of the cohort in each lane
    Step<Real> step_;
    Mask<Real> running_ = false;
};

} // namespace

template <class Real> std::unique_ptr<PackTrainer> make_pack_trainer(const Training& training) {
    return std::make_unique<EpochLoop<Real>>(training);
}

template std::unique_ptr<PackTrainer> make_pack_trainer<Lone<double>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Narrow<double>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Wide<double>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Lone<float>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Narrow<float>>(const Training&);
template std::unique_ptr<PackTrainer> make_pack_trainer<Wide<float>>(const Training&);

} // namespace backbench

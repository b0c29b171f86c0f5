#include "runner/cohort.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <utility>

namespace backbench {
namespace {

constexpr double seconds_between_hand_overs = 0.5;

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

/// The epochs until the survivors are next packed together: few enough that ended trials idle for
/// a small share of their time, and enough to pay for the packing. The clock has a say, which is
/// safe because packing changes no bit.
int stretch_from(int epoch, int patterns, double seconds_per_epoch) {
    constexpr int patterns_that_pay = 40;
    const int wanted = std::max(epoch / 16, 1 + patterns_that_pay / patterns);
    const double in_time = seconds_between_hand_overs / seconds_per_epoch;
    const int left = std::numeric_limits<int>::max() - epoch;
    return std::min(left, wanted < in_time ? wanted : std::max(1, static_cast<int>(in_time)));
}

Finished finished(const Cohort& cohort, const std::vector<int>& members) {
    Finished result;
    result.numbers.reserve(members.size());
    result.trials.reserve(members.size());
    for (const int member : members) {
        const Trial& trial = result.trials.emplace_back(cohort.trials[member]);
        result.numbers.push_back(cohort.numbers[member]);
        const ErrorBin* first = &cohort.errors[member * cohort.checkpoints.size()];
        result.errors.insert(result.errors.end(), first,
                             first + checkpoints_reached(cohort.checkpoints, trial.epochs));
    }
    return result;
}

} // namespace

std::vector<int> checkpoints(int max_epochs, int resolution) {
    const int widest_gap = std::max(1, max_epochs / resolution);
    std::vector<int> epochs;
    for (int epoch = 0; epoch < max_epochs; epoch += std::clamp(epoch / 8, 1, widest_gap)) {
        epochs.push_back(epoch);
    }
    epochs.push_back(max_epochs);
    return epochs;
}

int checkpoints_reached(const std::vector<int>& checkpoints, int epochs) {
    return static_cast<int>(std::ranges::upper_bound(checkpoints, epochs) - checkpoints.begin());
}

Cohort start_cohort(const Training& training, std::vector<int> numbers) {
    const int size = static_cast<int>(numbers.size());
    Cohort cohort{.numbers = std::move(numbers),
                  .trials = std::vector<Trial>(size),
                  .running = std::vector<int>(size),
                  .state = {training.state.size, size},
                  .last_weights = {training.shape.weights(), size},
                  .checkpoints = checkpoints(training.protocol.max_epochs),
                  .errors = {}};
    cohort.errors.resize(size * cohort.checkpoints.size());
    std::iota(cohort.running.begin(), cohort.running.end(), 0);
    for (const int member : upto(size)) {
        const std::vector<double> weights = starting_weights(training, cohort.numbers[member]);
        for (const int i : upto(training.shape.weights())) {
            cohort.state[i][member] = weights[i];
        }
    }
    for (const StateLayout::Span& span : training.state.spans) {
        std::fill_n(cohort.state[span.first], span.count * size, span.initial);
    }
    return cohort;
}

void hand_over_members(const Cohort& cohort, const std::vector<int>& members, int epochs,
                       const HandOver& hand_over) {
    const double share_left = static_cast<double>(cohort.running.size()) /
                              static_cast<double>(cohort.trials.size()) *
                              (1 - epochs / (cohort.checkpoints.back() + 1.0));
    hand_over(finished(cohort, members), 1 - share_left);
}

void pace(int patterns, const std::function<bool(Indices)>& advance,
          const std::function<void(int)>& collect) {
    double seconds_per_epoch = 0;
    double collected_at = seconds_now();
    Indices epochs;
    for (bool any_left = true; any_left;) {
        epochs = {epochs.last,
                  epochs.last + stretch_from(epochs.last, patterns, seconds_per_epoch)};
        const double began = seconds_now();
        any_left = advance(epochs);
        const double now = seconds_now();
        seconds_per_epoch = (now - began) / epochs.size();
        if (!any_left || now - collected_at >= seconds_between_hand_overs) {
            collect(epochs.last);
            collected_at = now;
        }
    }
}

void train_cohort(const Training& training, std::vector<int> numbers, const EngineLibrary& engine,
                  const HandOver& hand_over) {
    const Training on_its_split = training.for_trial(numbers.front());
    const std::unique_ptr<Trainer> trainer = engine.trainer(on_its_split);
    Cohort cohort = start_cohort(training, std::move(numbers));
    std::vector<int> ended;
    const auto advance = [&](Indices epochs) {
        std::ranges::copy(trainer->advance(cohort, epochs), std::back_inserter(ended));
        return !cohort.running.empty();
    };
    pace(training.patterns(), advance, [&](int epochs) {
        std::ranges::sort(ended);
        trainer->conclude(cohort, ended);
        hand_over_members(cohort, std::exchange(ended, {}), epochs, hand_over);
    });
}

} // namespace backbench

#pragma once

// What the epoch loop sees of a training and of a cohort: plain data, which a GPU can read too.

#include "engine/engine.hpp"
#include "network/block.hpp"

namespace backbench {

struct Course {
    Shape shape;
    Traits traits;
    Success success;
    Stopping stop;
    int max_epochs;
    int batch_size;
    bool shuffled;
    std::uint64_t seed;
    long state_size;
    long stopping_numbers;
    PatternView training;
    PatternView validation;
    PatternView test;
    double target_range;
    bool has_classes;
    double class_boundary;

    explicit Course(const Training& from)
        : shape(from.shape), traits(from.traits), success(from.protocol.success),
          stop(from.protocol.stop), max_epochs(from.protocol.max_epochs),
          batch_size(from.batch_size), shuffled(from.shuffled), seed(from.seed),
          state_size(from.state.size), stopping_numbers(from.stopping_numbers()),
          training(from.sets().training.view()), validation(from.sets().validation.view()),
          test(from.sets().test.view()), target_range(from.problem->target_range),
          has_classes(from.problem->has_classes), class_boundary(from.problem->class_boundary) {}

    constexpr bool is_batch() const { return batch_size == training.size; }
    constexpr int updates() const { return (training.size + batch_size - 1) / batch_size; }
};

/// The tables of a `Cohort`.
struct CohortView {
    const int* numbers;
    Trial* trials;
    Rows<double> state;
    Rows<double> last_weights;
    Vector<const int> checkpoints;
    Rows<ErrorBin> errors;
};

inline CohortView view_of(Cohort& cohort) {
    const int members = static_cast<int>(cohort.numbers.size());
    const int checkpoints = static_cast<int>(cohort.checkpoints.size());
    return {.numbers = cohort.numbers.data(),
            .trials = cohort.trials.data(),
            .state = {cohort.state[0], members},
            .last_weights = {cohort.last_weights[0], members},
            .checkpoints = {cohort.checkpoints.data(), checkpoints},
            .errors = {cohort.errors.data(), checkpoints}};
}

} // namespace backbench

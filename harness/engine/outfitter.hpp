#pragma once

#include "contract/setup.hpp"
#include "engine/course.hpp"

#include <utility>

namespace backbench {

/// Answers the questions of plugins under construction, and lays their state out after the weights.
template <class Real> class Outfitter {
public:
    constexpr Outfitter(const Course& course, Real* state)
        : course_(course), next_free_(state + course.shape.weights()) {}

    /// Valid until the next call.
    constexpr Context context(const double* answers) {
        next_answer_ = answers;
        return {Settings(answer, this), allocate, this, &course_.shape, course_.training.size};
    }

private:
    static constexpr double answer(void* self, const Declaration&) {
        return *static_cast<Outfitter*>(self)->next_answer_++;
    }
    static constexpr void* allocate(void* self, const StateRequest& request) {
        Real*& next_free = static_cast<Outfitter*>(self)->next_free_;
        for (long i = 0; i < request.count; ++i) {
            next_free[i] = request.initial;
        }
        return std::exchange(next_free, next_free + request.count);
    }

    const Course& course_;
    Real* next_free_;
    const double* next_answer_ = nullptr;
};

} // namespace backbench

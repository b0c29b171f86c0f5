#include "scaling.hpp"

#include "numbers/functions.hpp"
#include "numbers/infinity.hpp"

#include <algorithm>
#include <cmath>

namespace backbench::data {
namespace {

/// Of the numbers that are not missing, by Welford's method.
struct Moments {
    double count = 0;
    double mean = 0;
    double squares = 0;
    double low = infinity;
    double high = -infinity;

    void add(double number) {
        if (!std::isnan(number)) {
            const double step = number - mean;
            mean += step / ++count;
            squares += step * (number - mean);
            low = std::min(low, number);
            high = std::max(high, number);
        }
    }
};

Scaling scaling_for(const Moments& moments, ScalingMethod method) {
    Scaling scaling;
    if (method != ScalingMethod::none && moments.count > 0) {
        const bool is_standard = method == ScalingMethod::standard;
        const double spread =
            is_standard ? exact::sqrt(moments.squares / moments.count) : moments.high - moments.low;
        scaling = {is_standard ? moments.mean : moments.low, spread > 0 ? spread : 1};
    }
    scaling.fill = scaling(moments.mean);
    return scaling;
}

} // namespace

std::vector<Scaling> learn_scalings(const Patterns& training, const std::vector<bool>& is_indicator,
                                    ScalingMethod method) {
    std::vector<Moments> moments(training.width());
    for (int p = 0; p < training.size(); ++p) {
        const PatternRow row = training.row(p);
        for (int column = 0; column < training.width(); ++column) {
            moments[column].add(row[column]);
        }
    }
    std::vector<Scaling> scalings;
    for (int column = 0; column < training.width(); ++column) {
        const bool is_kept =
            method == ScalingMethod::none || (!is_indicator.empty() && is_indicator[column]);
        scalings.push_back(scaling_for(moments[column], is_kept ? ScalingMethod::none
                                                        : column < training.inputs()
                                                            ? method
                                                            : ScalingMethod::range));
    }
    return scalings;
}

} // namespace backbench::data

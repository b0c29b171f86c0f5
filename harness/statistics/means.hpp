#pragma once

#include "statistics/interval.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace backbench {

/// A number for each trial, or NaN where the trial does not count.
using Values = std::vector<double>;

double sum(const Values& values);

/// Those that count.
Values defined(Values values);

/// Linear between order statistics, as R's and NumPy's default. Reorders `values`.
double quantile(std::span<double> values, double probability);

/// Ranks from 1, with ties sharing the mean of theirs.
std::vector<double> ranks(const std::vector<double>& values);

/// How trials share their data: trial i is on split i modulo `splits`.
struct Overlap {
    int splits = 1;
    double test_ratio = 0; ///< the patterns that a split tests on, over its others
};

/// A mean with its standard error.
struct Average {
    double value;
    double error;
    double count; ///< of the values behind it; its degrees of freedom are one fewer

    /// With Student's interval, which is unbounded for a single value.
    Estimate estimate(double confidence) const;
    /// Student's two-sided test against 0.
    double p() const;
};

/// Empty if nothing counts. Several splits count once each, by their own means, and since they
/// share patterns their variance has Nadeau and Bengio's (2003) correction.
std::optional<Average> average_of(const Values& values, Overlap overlap = {});

std::optional<Estimate> mean(const Values& values, double confidence, Overlap overlap = {});

/// NaN where either is.
Values differences(const Values& first, const Values& second);

/// Welch's interval for the first less the second, which are independent.
Interval welch_interval(Average first, Average second, double confidence);

/// The first mean less the second, where values at the same place come from the same start. If all
/// count, this is the paired t interval; otherwise each mean is linearised as a ratio first.
std::optional<Estimate> mean_difference(const Values& first, const Values& second,
                                        double confidence);

/// sum(costs) / sum(gains), with a percentile bootstrap interval. Infinite without gains.
Estimate ratio_of_sums(const Values& costs, const Values& gains, double confidence,
                       std::uint64_t seed);

/// Where the mean of `count` fresh trials like `values` would fall, with probability `confidence`.
/// It resamples them, and allows for the sampling error of `values` too.
Interval predict_mean(const Values& values, long count, double confidence, std::uint64_t seed);

} // namespace backbench

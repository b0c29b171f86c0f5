#include "statistics/means.hpp"

#include "numbers/random.hpp"
#include "statistics/distributions.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace backbench {
namespace {

/// Draws places in a sample. The standard fixes this engine's bits, but not its distributions'.
class Resampler {
public:
    Resampler(std::uint64_t seed, std::size_t size) : engine_(seed), size_(size) {}
    std::size_t next() { return (engine_() >> 32U) * size_ >> 32U; }

private:
    std::mt19937_64 engine_;
    std::uint64_t size_;
};

double size_of(const Values& values) { return static_cast<double>(values.size()); }
double average(const Values& values) { return sum(values) / size_of(values); }

double standard_error(const Values& values) {
    const double middle = average(values);
    double squares = 0;
    for (const double value : values) {
        squares += (value - middle) * (value - middle);
    }
    return std::sqrt(squares / (size_of(values) - 1) / size_of(values));
}

Estimate with_student_interval(double value, double error, double count, double confidence) {
    if (count < 2 || !std::isfinite(error)) {
        return {value};
    }
    const double half = student_bound(confidence, count - 1) * error;
    return {value, {value - half, value + half}};
}

Values means_by_split(const Values& values, int splits) {
    std::vector<Values> by_split(splits);
    for (std::size_t trial = 0; trial < values.size(); ++trial) {
        by_split[trial % splits].push_back(values[trial]);
    }
    Values means;
    for (const Values& one : by_split) {
        means.push_back(average(defined(one)));
    }
    return means;
}

Interval central(Values& values, double confidence) {
    return {quantile(values, (1 - confidence) / 2), quantile(values, (1 + confidence) / 2)};
}

/// Enough that 25 fall in each tail.
std::size_t resamples_for(double confidence) {
    return static_cast<std::size_t>(std::clamp(std::round(50 / (1 - confidence)), 1e3, 1e5));
}

} // namespace

double sum(const Values& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

Values defined(Values values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    return values;
}

double quantile(std::span<double> values, double probability) {
    const double place = probability * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<long>(place);
    std::nth_element(values.begin(), below, values.end());
    const double share = place - std::floor(place);
    const double above = share > 0 ? *std::min_element(below + 1, values.end()) : *below;
    return above == *below ? above : *below + share * (above - *below);
}

std::vector<double> ranks(const std::vector<double>& values) {
    std::vector<double> sorted = values;
    std::ranges::sort(sorted);
    std::vector<double> result;
    for (const double value : values) {
        const auto [first, last] = std::ranges::equal_range(sorted, value);
        result.push_back(
            static_cast<double>((first - sorted.begin()) + (last - sorted.begin()) + 1) / 2);
    }
    return result;
}

Estimate Average::estimate(double confidence) const {
    return with_student_interval(value, error, count, confidence);
}

double Average::p() const {
    if (count < 2 || value == 0 || !std::isfinite(error)) {
        return 1;
    }
    return error == 0 ? 0 : student_p(value / error, count - 1);
}

std::optional<Average> average_of(const Values& values, Overlap overlap) {
    const bool is_split = overlap.splits > 1;
    const Values kept = defined(is_split ? means_by_split(values, overlap.splits) : values);
    if (kept.empty()) {
        return std::nullopt;
    }
    const double widening = is_split ? std::sqrt(1 + size_of(kept) * overlap.test_ratio) : 1;
    return Average{average(kept), standard_error(kept) * widening, size_of(kept)};
}

std::optional<Estimate> mean(const Values& values, double confidence, Overlap overlap) {
    const std::optional<Average> found = average_of(values, overlap);
    return found ? std::optional(found->estimate(confidence)) : std::nullopt;
}

Values differences(const Values& first, const Values& second) {
    Values result(first.size());
    std::ranges::transform(first, second, result.begin(), std::minus{});
    return result;
}

Interval welch_interval(Average first, Average second, double confidence) {
    const double error = std::hypot(first.error, second.error);
    if (first.count < 2 || second.count < 2 || !std::isfinite(error)) {
        return {};
    }
    const auto share = [&](Average one) {
        return std::pow(one.error / error, 4) / (one.count - 1);
    };
    const double half =
        error == 0 ? 0 : error * student_bound(confidence, 1 / (share(first) + share(second)));
    return {first.value - second.value - half, first.value - second.value + half};
}

std::optional<Estimate> mean_difference(const Values& first, const Values& second,
                                        double confidence) {
    Values influence(first.size());
    double difference = 0;
    double fewest = infinity;
    for (const auto& [values, sign] : {std::pair{&first, 1.0}, std::pair{&second, -1.0}}) {
        const Values kept = defined(*values);
        if (kept.empty()) {
            return std::nullopt;
        }
        const double middle = average(kept);
        for (std::size_t i = 0; i < influence.size(); ++i) {
            if (!std::isnan((*values)[i])) {
                influence[i] += sign * ((*values)[i] - middle) * size_of(*values) / size_of(kept);
            }
        }
        difference += sign * middle;
        fewest = std::min(fewest, size_of(kept));
    }
    if (std::isnan(difference)) {
        return std::nullopt;
    }
    return with_student_interval(difference, standard_error(influence), fewest, confidence);
}

Estimate ratio_of_sums(const Values& costs, const Values& gains, double confidence,
                       std::uint64_t seed) {
    const auto ratio = [](double cost, double gain) { return gain > 0 ? cost / gain : infinity; };
    const double value = ratio(sum(costs), sum(gains));
    if (costs.size() < 2 || std::isinf(value)) {
        return {value, {0, infinity}};
    }
    // Trials are independent, so blocks of them are too, and a million cost what a thousand do.
    std::vector<std::pair<double, double>> blocks(std::min<std::size_t>(costs.size(), 1000));
    for (std::size_t i = 0; i < costs.size(); ++i) {
        blocks[i % blocks.size()].first += costs[i];
        blocks[i % blocks.size()].second += gains[i];
    }
    Resampler resampler(seed, blocks.size());
    Values ratios(resamples_for(confidence));
    for (double& resampled : ratios) {
        double cost = 0;
        double gain = 0;
        for (std::size_t draw = 0; draw < blocks.size(); ++draw) {
            const auto& block = blocks[resampler.next()];
            cost += block.first;
            gain += block.second;
        }
        resampled = ratio(cost, gain);
    }
    return {value, central(ratios, confidence)};
}

Interval predict_mean(const Values& values, long count, double confidence, std::uint64_t seed) {
    const Values kept = defined(values);
    // With fewer values, their own extremes would be passed off as the tails of the distribution.
    const double enough = std::max(10.0, count == 1 ? 2 / (1 - confidence) : 0);
    if (size_of(kept) < enough || !std::isfinite(standard_error(kept))) {
        return {};
    }
    // The mean of more draws than this is normal enough to be scaled down from them.
    const long draws = std::min(count, 2000L);
    const double shrink = std::sqrt(static_cast<double>(draws) / static_cast<double>(count));
    const double middle = average(kept);
    const double our_error = standard_error(kept);
    const RandomStream noise{seed, Purpose::resampling};
    Resampler resampler(seed, kept.size());
    Values means(resamples_for(confidence));
    for (std::size_t index = 0; index < means.size(); ++index) {
        double total = 0;
        for (long draw = 0; draw < draws; ++draw) {
            total += kept[resampler.next()];
        }
        means[index] = middle + shrink * (total / static_cast<double>(draws) - middle) +
                       our_error * noise.normal(static_cast<int>(index));
    }
    return central(means, confidence);
}

} // namespace backbench

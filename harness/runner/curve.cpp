#include "runner/curve.hpp"

#include <algorithm>
#include <bit>

namespace backbench {
namespace {

constexpr unsigned bins_per_octave = 256;

double middle_of(unsigned bin) {
    if (bin == 0 || bin == infinite_bin) {
        return std::bit_cast<float>(bin << bits_below_bin);
    }
    return std::bit_cast<float>(bin << bits_below_bin | 1U << (bits_below_bin - 1));
}

} // namespace

void Histogram::add(ErrorBin bin) {
    Octave& octave = octaves_[bin / bins_per_octave];
    if (octave.total++ == 0) {
        octave.counts.resize(bins_per_octave);
    }
    ++octave.counts[bin % bins_per_octave];
}

void Histogram::add(const Histogram& other) {
    for (std::size_t index = 0; index < octaves_.size(); ++index) {
        const Octave& theirs = other.octaves_[index];
        if (theirs.total > 0) {
            Octave& mine = octaves_[index];
            mine.total += theirs.total;
            mine.counts.resize(bins_per_octave);
            std::ranges::transform(mine.counts, theirs.counts, mine.counts.begin(), std::plus{});
        }
    }
}

double Histogram::value_at(int rank, const Histogram& other) const {
    unsigned index = 0;
    for (; octaves_[index].total + other.octaves_[index].total < rank; ++index) {
        rank -= octaves_[index].total + other.octaves_[index].total;
    }
    for (unsigned bin = 0;; ++bin) {
        for (const Octave* octave : {&octaves_[index], &other.octaves_[index]}) {
            rank -= octave->total > 0 ? octave->counts[bin] : 0;
        }
        if (rank <= 0) {
            return middle_of(index * bins_per_octave + bin);
        }
    }
}

void CurveCounter::add(const Finished& finished, const std::vector<int>& checkpoints) {
    const ErrorBin* error = finished.errors.data();
    for (const Trial& trial : finished.trials) {
        const std::size_t reached = checkpoints_reached(checkpoints, trial.epochs);
        running_.resize(std::max(running_.size(), reached));
        ended_.resize(running_.size());
        for (std::size_t checkpoint = 0; checkpoint < reached; ++checkpoint) {
            running_[checkpoint].add(*error++);
        }
        ended_[reached - 1].add(bin_of(trial.ranked_error()));
    }
}

Curve CurveCounter::curve(const std::vector<int>& checkpoints, int trials) const {
    Curve points;
    Histogram ended;
    const auto add_point = [&](const Histogram& running) {
        const auto percentile = [&](long percent) {
            return ended.value_at(static_cast<int>((trials * percent + 99) / 100), running);
        };
        points.push_back(
            {checkpoints[points.size()], percentile(10), percentile(50), percentile(90)});
    };
    for (std::size_t checkpoint = 0; checkpoint < running_.size(); ++checkpoint) {
        add_point(running_[checkpoint]);
        ended.add(ended_[checkpoint]);
    }
    if (points.size() < checkpoints.size()) {
        add_point({});
    }
    return points;
}

} // namespace backbench

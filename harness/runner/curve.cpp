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

Histogram::Octave& Histogram::octave(unsigned index) {
    if (places_[index] == 0) {
        octaves_.emplace_back();
        places_[index] = static_cast<std::uint16_t>(octaves_.size());
    }
    return octaves_[places_[index] - 1];
}

const Histogram::Octave& Histogram::octave_or_empty(unsigned index) const {
    static constexpr Octave empty{};
    return places_[index] == 0 ? empty : octaves_[places_[index] - 1];
}

void Histogram::add(ErrorBin bin) {
    Octave& mine = octave(bin / bins_per_octave);
    ++mine.total;
    ++mine.counts[bin % bins_per_octave];
}

void Histogram::add(const Histogram& other) {
    for (unsigned index = 0; index < places_.size() && !other.octaves_.empty(); ++index) {
        if (other.places_[index] != 0) {
            const Octave& theirs = other.octave_or_empty(index);
            Octave& mine = octave(index);
            mine.total += theirs.total;
            std::ranges::transform(mine.counts, theirs.counts, mine.counts.begin(), std::plus{});
        }
    }
}

double Histogram::value_at(int rank, const Histogram& other) const {
    for (unsigned index = 0;; ++index) {
        const Octave& mine = octave_or_empty(index);
        const Octave& theirs = other.octave_or_empty(index);
        if (mine.total + theirs.total < rank) {
            rank -= mine.total + theirs.total;
            continue;
        }
        for (unsigned bin = 0;; ++bin) {
            rank -= mine.counts[bin] + theirs.counts[bin];
            if (rank <= 0) {
                return middle_of(index * bins_per_octave + bin);
            }
        }
    }
}

[[gnu::flatten]] void CurveCounter::add(const Finished& finished,
                                        const std::vector<int>& checkpoints) {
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

void CurveCounter::add(const CurveCounter& other) {
    running_.resize(std::max(running_.size(), other.running_.size()));
    ended_.resize(running_.size());
    for (std::size_t checkpoint = 0; checkpoint < other.running_.size(); ++checkpoint) {
        running_[checkpoint].add(other.running_[checkpoint]);
        ended_[checkpoint].add(other.ended_[checkpoint]);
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

#pragma once

#include "runner/cohort.hpp"

namespace backbench {

/// Quantiles of `half_sse` over all of a cell's trials at one epoch. An ended trial keeps its last
/// error, and a diverged one counts as infinite.
struct CurvePoint {
    int epoch;
    double low; ///< the 10th percentile
    double median;
    double high; ///< the 90th
};
using Curve = std::vector<CurvePoint>;

/// Counts in bins. It takes memory only for the octaves that are in use.
class Histogram {
public:
    void add(ErrorBin bin);
    void add(const Histogram& other);
    /// The middle of the bin that holds the `rank`th smallest error of this and `other`, from 1.
    double value_at(int rank, const Histogram& other) const;

private:
    struct Octave {
        int total = 0;
        std::array<int, 256> counts{};
    };
    Octave& octave(unsigned index);
    const Octave& octave_or_empty(unsigned index) const;

    std::array<std::uint16_t, 256> places_{}; ///< in `octaves_`, from 1; 0 for an empty octave
    std::vector<Octave> octaves_;
};

/// Counts errors in fixed bins at fixed epochs. Its memory does not grow with the trials, and its
/// sums do not depend on the order in which cohorts arrive.
class CurveCounter {
public:
    void add(const Finished& finished, const std::vector<int>& checkpoints);
    void add(const CurveCounter& other);
    Curve curve(const std::vector<int>& checkpoints, int trials) const;

private:
    std::vector<Histogram> running_;
    std::vector<Histogram> ended_;
};

} // namespace backbench

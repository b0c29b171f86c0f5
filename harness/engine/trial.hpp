#pragma once

#include "numbers/infinity.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <string_view>

namespace backbench {

enum class Outcome : std::uint8_t { success, exhausted, diverged, stopped, running };

inline constexpr std::array<std::string_view, 4> outcome_names{"success", "exhausted", "diverged",
                                                               "stopped"};

constexpr std::string_view name_of(Outcome outcome) {
    return outcome_names.at(static_cast<std::size_t>(outcome));
}

/// How a trial ended: one row of trials.csv.
struct Trial {
    Outcome outcome = Outcome::running;
    int epochs = 0;
    double half_sse = 0;
    double saturation = 0;       ///< NaN without bounded hidden units
    double test_sep = undefined; ///< squared error percentage on the test set, if there is one
    // In passes over the training set. The passes that only judge a trial are not charged to it.
    double forward_passes = 0;
    double backward_passes = 0;
    double test_error =
        undefined; ///< the percentage of test patterns that are put in a wrong class
    double validation_sep = undefined;

    bool succeeded() const { return outcome == Outcome::success; }
    /// `half_sse`, with a diverged trial behind every other.
    double ranked_error() const { return outcome == Outcome::diverged ? infinity : half_sse; }
};

/// One of 256 fixed bins in each octave of the error: the exponent and the first 8 fraction bits of
/// the error as a float. Learning curves are counted in these.
using ErrorBin = std::uint16_t;
inline constexpr unsigned bits_below_bin = 15;
inline constexpr ErrorBin infinite_bin = 0xFF00;

constexpr ErrorBin bin_of(double half_sse) {
    if (!(half_sse < std::numeric_limits<float>::max())) {
        return infinite_bin;
    }
    return static_cast<ErrorBin>(std::bit_cast<std::uint32_t>(static_cast<float>(half_sse)) >>
                                 bits_below_bin);
}

} // namespace backbench

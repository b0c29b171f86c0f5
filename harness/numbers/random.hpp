#pragma once

#include "numbers/functions.hpp"

#include <array>
#include <cstdint>

namespace backbench {

/// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). It is written out because conda-forge has
/// no package of it, and the tests hold it to the authors' known answers.
constexpr std::array<std::uint32_t, 4> philox(std::array<std::uint32_t, 4> counter,
                                              std::uint64_t seed) {
    auto key_low = static_cast<std::uint32_t>(seed);
    auto key_high = static_cast<std::uint32_t>(seed >> 32U);
    BACKBENCH_UNROLL
    for (int round = 0; round < 10; ++round) {
        const std::uint64_t first = std::uint64_t{0xD2511F53} * counter[0];
        const std::uint64_t second = std::uint64_t{0xCD9E8D57} * counter[2];
        counter = {static_cast<std::uint32_t>(second >> 32U) ^ counter[1] ^ key_low,
                   static_cast<std::uint32_t>(second),
                   static_cast<std::uint32_t>(first >> 32U) ^ counter[3] ^ key_high,
                   static_cast<std::uint32_t>(first)};
        key_low += 0x9E3779B9;
        key_high += 0xBB67AE85;
    }
    return counter;
}

/// What a stream is for. The numbers are part of every stored result: append, never reorder.
enum class Purpose : std::uint8_t { start, shuffle, algorithm, data, resampling, tuning };

/// Random numbers that are looked up rather than drawn: each depends on its address alone.
struct RandomStream {
    std::uint64_t seed = 0;
    Purpose purpose = Purpose::start;
    int trial = 0;
    int epoch = 0;
    int update = 0; ///< within the epoch; below 2^28

    /// In the open interval (0, 1).
    constexpr double uniform(int index) const {
        const auto words = bits(index);
        return fraction(words[0], words[1]);
    }

    /// Standard normal, by the Box-Muller transform.
    constexpr double normal(int index) const {
        const auto words = bits(index);
        return exact::sqrt(-2 * exact::log(fraction(words[0], words[1]))) *
               exact::cos(2 * exact::pi * fraction(words[2], words[3]));
    }

    /// A whole number from 0 to `count` - 1.
    constexpr int below(int count, int index) const {
        return static_cast<int>(uniform(index) * count);
    }

private:
    constexpr std::array<std::uint32_t, 4> bits(int index) const {
        const auto word = [](auto number) { return static_cast<std::uint32_t>(number); };
        return philox({word(index), word(epoch), word(trial), word(purpose) << 28U | word(update)},
                      seed);
    }

    static constexpr double fraction(std::uint64_t high, std::uint64_t low) {
        return (static_cast<double>((high << 32U | low) >> 12U) + 0.5) * 0x1p-52;
    }
};

} // namespace backbench

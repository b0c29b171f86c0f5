#include "store/packing.hpp"

#include "experiment/limits.hpp"

#include <bit>
#include <cmath>
#include <stdexcept>

namespace backbench {
namespace {

constexpr std::array measured{&Trial::half_sse,       &Trial::saturation,      &Trial::test_sep,
                              &Trial::forward_passes, &Trial::backward_passes, &Trial::test_error,
                              &Trial::validation_sep};
static_assert(sizeof(Trial) == 8 + measured.size() * sizeof(double), "pack Trial's new field too");

/// LEB128: seven bits a byte, the lowest first.
void put_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes.push_back(static_cast<char>(number | 0x80U));
    }
    bytes.push_back(static_cast<char>(number));
}

std::uint64_t take_number(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const std::uint64_t byte = static_cast<unsigned char>(bytes.at(0));
        bytes.remove_prefix(1);
        number |= (byte & 0x7FU) << shift;
        if (byte < 0x80) {
            break;
        }
    }
    return number;
}

std::uint64_t at_most(std::uint64_t most, std::uint64_t number) {
    if (number > most) {
        throw std::out_of_range("packed trials hold an impossible number");
    }
    return number;
}

/// Each as its step from the one before, with the sign in the lowest bit.
template <class Integer> void put_series(std::string& bytes, const std::vector<Integer>& series) {
    put_number(bytes, series.size());
    long last = 0;
    for (const long value : series) {
        put_number(bytes, value >= last ? 2 * (value - last) : 2 * (last - value) - 1);
        last = value;
    }
}

template <class Integer> std::vector<Integer> take_series(std::string_view& bytes, long most) {
    const std::uint64_t size = take_number(bytes);
    std::vector<Integer> series(at_most(bytes.size(), size));
    std::uint64_t last = 0;
    for (Integer& value : series) {
        const std::uint64_t step = take_number(bytes);
        last += (step >> 1U) ^ -(step & 1U);
        value = static_cast<Integer>(at_most(most, last));
    }
    return series;
}

/// With its bytes reversed, a whole number's bits make a small integer.
std::uint64_t reversed_bits(double number) {
    // Processors disagree on the bits of a NaN.
    return __builtin_bswap64(std::bit_cast<std::uint64_t>(std::isnan(number) ? undefined : number));
}

} // namespace

[[gnu::flatten]] std::string pack_trials(const Finished& finished) {
    std::string bytes;
    bytes.reserve(finished.trials.size() * sizeof(Trial) +
                  finished.errors.size() * sizeof(ErrorBin));
    put_series(bytes, finished.numbers);
    Trial last;
    for (const Trial& trial : finished.trials) {
        put_number(bytes, static_cast<std::uint64_t>(trial.outcome));
        put_number(bytes, trial.epochs);
        for (const auto field : measured) {
            put_number(bytes, reversed_bits(trial.*field) ^ reversed_bits(last.*field));
        }
        last = trial;
    }
    put_series(bytes, finished.errors);
    return bytes;
}

[[gnu::flatten]] Finished unpack_trials(std::string_view bytes) {
    Finished finished{take_series<int>(bytes, limits::trials), {}, {}};
    finished.trials.resize(finished.numbers.size());
    Trial last;
    for (Trial& trial : finished.trials) {
        trial.outcome = static_cast<Outcome>(at_most(outcome_names.size() - 1, take_number(bytes)));
        trial.epochs =
            static_cast<int>(at_most(std::numeric_limits<int>::max(), take_number(bytes)));
        for (const auto field : measured) {
            trial.*field = std::bit_cast<double>(
                __builtin_bswap64(take_number(bytes) ^ reversed_bits(last.*field)));
        }
        last = trial;
    }
    finished.errors = take_series<ErrorBin>(bytes, std::numeric_limits<ErrorBin>::max());
    return finished;
}

std::vector<int> unpack_numbers(std::string_view bytes) {
    return take_series<int>(bytes, limits::trials);
}

} // namespace backbench

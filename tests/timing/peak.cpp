// Prints the multiply-adds a second of one core, in f64 and then in f32, with nothing in memory.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <utility>

namespace {

#if defined(__AVX512F__)
constexpr int register_bytes = 64;
#elif defined(__AVX2__)
constexpr int register_bytes = 32;
#else
constexpr int register_bytes = 16;
#endif

/// Each sum is a chain of its own, and together they hide the latency of a multiply-add.
template <class Number, int... chains>
double multiply_adds_a_second(std::integer_sequence<int, chains...>) {
    using Register [[gnu::vector_size(register_bytes)]] = Number;
    constexpr int steps = 2'000'000;
    // The compiler can neither know the factor nor drop the result.
    volatile Number opaque = 0.5;
    const auto started = std::chrono::steady_clock::now();
    const Register factor = Register{} + opaque;
    [&](auto... sums) {
        for (int step = 0; step < steps; ++step) {
            ((sums = sums * factor + factor), ...);
        }
        const Register total = (sums + ...);
        for (unsigned lane = 0; lane < register_bytes / sizeof(Number); ++lane) {
            opaque = total[lane];
        }
    }((factor + Number{chains})...);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    return 1.0 * steps * sizeof...(chains) * register_bytes / sizeof(Number) / taken.count();
}

template <class Number> double peak() {
    double best = 0;
    for (int round = 0; round < 20; ++round) {
        best =
            std::max(best, multiply_adds_a_second<Number>(std::make_integer_sequence<int, 12>{}));
    }
    return best;
}

} // namespace

int main() { std::printf("[%g, %g]\n", peak<double>(), peak<float>()); }

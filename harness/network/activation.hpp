#pragma once

#include "numbers/functions.hpp"
#include "numbers/infinity.hpp"

#include <array>
#include <cstdint>
#include <string_view>

namespace backbench {

enum class Activation : std::uint8_t { logistic, tanh, softsign, linear, relu };

inline constexpr std::array<std::string_view, 5> activation_names{"logistic", "tanh", "softsign",
                                                                  "linear", "relu"};

/// The values that a unit can approach.
struct Bounds {
    double low;
    double high;

    constexpr double width() const { return high - low; }
    constexpr double middle() const { return (low + high) / 2; }
    constexpr bool finite() const { return width() < infinity; }
};

constexpr Bounds bounds(Activation kind) {
    switch (kind) {
    case Activation::logistic: return {0, 1};
    case Activation::tanh:
    case Activation::softsign: return {-1, 1};
    case Activation::relu: return {0, infinity};
    case Activation::linear: break;
    }
    return {-infinity, infinity};
}

// A call would push all of a tile's sums out of their registers, so this is always inlined.
template <class Real> [[gnu::always_inline]] constexpr Real activate(Activation kind, Real net) {
    switch (kind) {
    case Activation::logistic: return logistic(net);
    case Activation::tanh: return tanh(net);
    case Activation::softsign: return net / (1 + abs(net));
    case Activation::relu: return max(net, 0);
    case Activation::linear: break;
    }
    return net;
}

/// The activation's derivative, from the unit's output.
template <class Real> [[gnu::always_inline]] constexpr Real slope(Activation kind, Real output) {
    switch (kind) {
    case Activation::logistic: return output * (1 - output);
    case Activation::tanh: return (1 - output) * (1 + output);
    case Activation::softsign: return square(1 - abs(output));
    case Activation::relu: return sign(output);
    case Activation::linear: break;
    }
    return 1;
}

/// The net input that gives `output`.
template <class Real> constexpr Real inverse(Activation kind, Real output) {
    switch (kind) {
    case Activation::logistic: return log(output / (1 - output));
    case Activation::tanh: return 0.5 * log((1 + output) / (1 - output));
    case Activation::softsign: return output / (1 - abs(output));
    case Activation::relu:
    case Activation::linear: break;
    }
    return output;
}

} // namespace backbench

#pragma once

#include "statistics/interval.hpp"
#include "support/text.hpp"

#include <cstdint>

namespace backbench {

struct Axis {
    std::string label{};
    bool is_logarithmic = false;
    Interval range{};          ///< an infinite end follows the data
    Names categories{};        ///< if any, they stand at 0, 1, 2, ...
    bool is_diverging = false; ///< a scale of colours with 0 in its middle
};

struct Point {
    double x;
    double y;
    double low = undefined; ///< a band's or an interval's ends
    double high = undefined;
};

struct Series {
    enum class Mark : std::uint8_t {
        line,
        band, ///< a line within a shaded band
        steps,
        points, ///< joined, each with a vertical interval
        dots,   ///< each with a horizontal interval
        tiles,  ///< a heat map: `low` holds the value
        mesh,   ///< a surface: `low` holds the height, and x changes slowest
        bins, ///< `low` counts trials; a panel's series share one square grid, and mix their fills
    };
    /// What an area's one colour stands for.
    enum class Fill : std::uint8_t { none, both, gain, loss, neither, undetected };

    std::string label;
    Mark mark;
    std::vector<Point> points{};
    Fill fill = Fill::none;
};

struct Panel {
    std::string title{};
    Axis x{};
    Axis y{};
    Axis z{};
    std::vector<Series> series{};
};

/// A picture as data. Series with the same label look the same in every panel.
struct Figure {
    std::string name;
    std::string title;
    std::string caption;
    std::vector<Panel> panels;
};

} // namespace backbench

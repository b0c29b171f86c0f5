#include "report/render/gnuplot_axes.hpp"

#include "numbers/vector.hpp"
#include "report/render/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace backbench {
namespace {

/// The finest round step whose labels fit into `room` characters.
double linear_step(Interval range, double room) {
    const double span = std::abs(range.high - range.low);
    for (double power = std::pow(10, std::floor(std::log10(span / 10)));; power *= 10) {
        for (const double step : {power, 2 * power, 5 * power}) {
            const std::size_t letters =
                std::max(gnuplot_number(std::ceil(range.low / step + 1) * step).size(),
                         gnuplot_number(std::floor(range.high / step) * step).size());
            if (span / step <= std::clamp(room / static_cast<double>(letters + 2), 2.0, 7.0)) {
                return step;
            }
        }
    }
}

std::string logarithmic_tics(Interval range, double room) {
    const double decades = std::log10(range.high / range.low);
    Names marks;
    if (decades > 1.5) {
        // They are listed, since gnuplot 6 draws none of a series with only two in the range.
        const int stride = static_cast<int>(std::ceil(decades / std::clamp(room / 7, 2.0, 8.0)));
        for (int power = static_cast<int>(std::floor(std::log10(range.low)));
             power <= std::log10(range.high); power += stride) {
            marks.push_back(fmt::format("1e{}", power));
            for (int minor = 2; stride == 1 && minor < 10; ++minor) {
                marks.push_back(fmt::format("\"\" {}e{} 1", minor, power));
            }
        }
        const bool is_extreme = range.low < 1e-5 || range.high > 1e6;
        return fmt::format("({}) format \"{}\"", join(marks, ", "), is_extreme ? "%.0e" : "%g");
    }
    // Gnuplot would mark only the powers of ten, and a short range may hold none.
    const double step = decades > 0.7 ? 0 : linear_step(range, room);
    for (const int i : upto(9)) {
        const double power = std::pow(10, std::floor(std::log10(range.low)) + std::floor(i / 3.0));
        marks.push_back(gnuplot_number(step > 0 ? (std::ceil(range.low / step) + i) * step
                                                : std::array{1, 2, 5}.at(i % 3) * power));
    }
    return "(" + join(marks, ", ") + ") format \"%g\"";
}

} // namespace

std::string gnuplot_text(std::string_view text) {
    std::string result = "\"";
    for (const char letter : on_one_line(text)) {
        // Gnuplot reads four digits of an octal escape that starts with 0, and otherwise three.
        const bool is_special =
            std::string_view("\"'`\\@#{}$").find(letter) != std::string_view::npos;
        result += is_special
                      ? fmt::format("\\{:0{}o}", static_cast<int>(letter), letter < 64 ? 4 : 3)
                      : std::string(1, letter);
    }
    return result + "\"";
}

std::string gnuplot_number(double value) {
    return std::isfinite(value) ? fmt::format("{:.6g}", value) : "NaN";
}

bool is_drawable(double value, const Axis& axis) {
    // Past this size, a range with its padding would overflow.
    return std::abs(value) < 1e100 && (!axis.is_logarithmic || value > 0);
}

Interval range_of(const Axis& axis, std::vector<double> values, double padding) {
    if (!axis.categories.empty()) {
        return {-0.5, static_cast<double>(axis.categories.size()) - 0.5};
    }
    std::erase_if(values, [&](double value) { return !is_drawable(value, axis); });
    const auto [low, high] = std::ranges::minmax(values.empty() ? std::vector{1.0} : values);
    Interval range{low - padding * (high - low), high + padding * (high - low)};
    if (axis.is_logarithmic) {
        const double factor = high > 1.0001 * low ? std::pow(high / low, padding) : 2;
        range = {low / factor, high * factor};
    } else if (high - low <= 1e-4 * std::abs(high)) {
        range = {low - std::max(std::abs(low) / 10, 0.5), high + std::max(std::abs(low) / 10, 0.5)};
    }
    range.low = std::isfinite(axis.range.low) ? axis.range.low : range.low;
    range.high = std::isfinite(axis.range.high) ? axis.range.high : range.high;
    return {range.low, range.high > range.low ? range.high : range.low + 1};
}

std::string tics_of(const Axis& axis, Interval range, bool is_labelled, double room,
                    std::size_t stride) {
    if (axis.categories.empty()) {
        return axis.is_logarithmic ? logarithmic_tics(range, room)
                                   : gnuplot_number(linear_step(range, room)) + " format \"%g\"";
    }
    Names marks;
    for (std::size_t place = 0; place < axis.categories.size(); place += stride) {
        // A tic's label is a format.
        const std::string label = join(split(shortened(axis.categories[place]), '%'), "%%");
        marks.push_back(fmt::format("{} {}", gnuplot_text(is_labelled ? label : ""), place));
    }
    return "(" + join(marks, ", ") + ") scale 0";
}

std::size_t stride_for(const Axis& axis, double letters, double room) {
    const auto least = static_cast<std::size_t>(
        std::ceil(std::max(1.0, static_cast<double>(axis.categories.size()) * letters / room)));
    // A stride that ends on the last category tends to meet a long grid's round values.
    for (std::size_t stride = least; stride < 2 * least; ++stride) {
        if ((axis.categories.size() - 1) % stride == 0) {
            return stride;
        }
    }
    return least;
}

} // namespace backbench

#include "classes.hpp"

#include <algorithm>
#include <span>

namespace backbench::data {

Bounds target_bounds(const Patterns& patterns, int count) {
    Bounds found{infinity, -infinity};
    for (int p = 0; p < count; ++p) {
        const PatternRow row = patterns.row(p);
        for (int column = patterns.inputs(); column < patterns.width(); ++column) {
            found = {std::min(found.low, row[column]), std::max(found.high, row[column])};
        }
    }
    return found;
}

bool is_class_code(const Patterns& patterns, int count) {
    const auto [low, high] = target_bounds(patterns, count);
    for (int p = 0; p < count; ++p) {
        const std::span targets(patterns.row(p).stored + patterns.inputs(), patterns.outputs());
        const long highs = std::ranges::count(targets, high);
        if (highs + std::ranges::count(targets, low) != patterns.outputs() ||
            (patterns.outputs() > 1 && highs != 1)) {
            return false;
        }
    }
    return low < high;
}

std::vector<int> classes_of(const Patterns& patterns) {
    const double middle = target_bounds(patterns, patterns.size()).middle();
    std::vector<int> classes(patterns.size());
    for (int p = 0; p < patterns.size(); ++p) {
        const std::span targets(patterns.row(p).stored + patterns.inputs(), patterns.outputs());
        classes[p] = static_cast<int>(targets.size() == 1
                                          ? (targets[0] > middle ? 1 : 0)
                                          : std::ranges::max_element(targets) - targets.begin());
    }
    return classes;
}

} // namespace backbench::data

#pragma once

#include "report/figures/figure.hpp"
#include "support/files.hpp"

namespace backbench {

/// Writes a figure's script and data, and has gnuplot draw it. Returns what went wrong, or nothing.
std::string draw_figure(const Path& folder, const Figure& figure);

} // namespace backbench

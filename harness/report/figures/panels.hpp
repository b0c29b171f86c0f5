#pragma once

#include "report/analysis.hpp"
#include "report/figures/figure.hpp"

namespace backbench {

/// The cells of one panel of a requested figure, and the quantity to show of them.
struct Scene {
    const Analysis& analysis;
    const FigureRequest& request;
    const CellIndices& cells;
    std::string show;

    /// The cells, grouped by all that tells them apart besides the panel and these keys.
    Groups series(const Names& axis_keys = {}) const;
    /// A cell against its baseline. The plan gives each cell of a map exactly one.
    const Comparison& comparison_of(int cell) const;
};

using Panels = std::vector<Panel>;

// Against epochs.
Panels budget_panels(const Scene& scene);
Panels curve_panels(const Scene& scene);
Panels trace_panels(const Scene& scene);

// Against settings.
Panels rate_panels(const Scene& scene);
Panels sweep_panels(const Scene& scene);
Panels heat_map_panels(const Scene& scene);
Panels gain_map_panels(const Scene& scene);

// Others.
Panels histogram_panels(const Scene& scene);
Panels surface_panels(const Scene& scene);
Panels start_map_panels(const Scene& scene);

} // namespace backbench

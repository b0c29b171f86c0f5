#pragma once

// The parts of `read_plan`.

#include "report/plan/plan.hpp"

namespace backbench {

/// A selector of cells, which may also name an `outcome`.
std::vector<Sample> read_samples(const Node& selector, const Design& design);
Sample read_sample(const Node& selector, const Design& design);

/// Fails at `place` if no number of trials could give the sample this measure.
void require_measurable(const Node& place, const Measure& measure, Sample sample,
                        const Design& design);

/// A number, or a percentage such as "5%".
struct Share {
    double value;
    bool is_percentage;
};
Share read_share(const Node& node, Range range);

std::string text_or(const Node& map, std::string_view key, std::string fallback = "");
bool flag_or(const Node& map, std::string_view key, bool fallback);
const std::string& macro_name(const Node& place, const std::string& name);

std::vector<Family> read_families(const Node& report, FamilyScope scope, const Design& design);
std::vector<PublishedFigure> read_published(const Node& published, const Design& design);
/// The entries that `optional: true` lets pass, as they have no cell.
long count_unmatched(const Node& published, const Design& design);
Claim read_claim(const Node& claim, const Design& design);
std::vector<Provenance> read_provenance(const Node& list, const Design& design);
TableRequest read_table(const Node& table, const Design& design);
/// `plan` must have its families.
FigureRequest read_figure(const Node& figure, const Plan& plan, const Design& design);
NumberRequest read_number(const Node& number, const Design& design);

} // namespace backbench

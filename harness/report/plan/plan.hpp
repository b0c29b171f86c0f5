#pragma once

// What an experiment file asks of its report. It is read and checked before any training.

#include "report/groups.hpp"
#include "statistics/comparisons.hpp"
#include "statistics/verdicts.hpp"

#include <algorithm>

namespace backbench {

/// A table of the user's own layout: a row for each group of cells and a column for each other.
struct TableRequest {
    std::string name;
    std::string caption;
    Groups rows;
    Groups columns;
    std::vector<const Measure*> measures;
    bool intervals;
};

/// How the one trial of a trace is chosen.
struct TrialRule {
    int number = 0;
    std::vector<Sample> first_in{}; ///< the first trial that is in all of these
    std::optional<int> ranked_in{}; ///< this cell's trials, ranked by epochs and then by error
    int percentile = 50;            ///< the place among those
};

enum class FigureKind : std::uint8_t {
    rates,
    budget,
    curves,
    trace,
    sweep,
    heat_map,
    histogram,
    surface,
    gain_map,
    start_map
};

struct FigureRequest {
    std::string name;
    std::vector<FigureKind> kinds;
    Groups panels;
    Names panel_keys{};
    Names show{};
    std::string caption{};
    Names series{}; ///< for `rates`: the keys that share a row under different marks
    Names rows{};   ///< for `rates`: the keys that name a row
    std::string x{};
    std::string y{};
    Interval x_range{};
    Interval y_range{};
    TrialRule trial{};
    Node source{}; ///< where it stands in the file

    bool has(FigureKind kind) const { return std::ranges::find(kinds, kind) != kinds.end(); }
};

/// Where a setting's value came from.
struct Provenance {
    std::string what;
    std::string value;
    std::string origin;
    std::string note;
};

/// A LaTeX macro.
struct NumberRequest {
    enum class Source : std::uint8_t { text, value, interval, lowest, highest, count, difference };

    std::string macro;
    Source source = Source::text;
    std::string text{};
    const Measure* measure = nullptr;
    std::vector<Sample> samples{};
    Verdict verdict = Verdict::holds; ///< whose published figures are counted
};

enum class FamilyScope : std::uint8_t { problem, experiment, all_pairs };

struct Plan {
    std::string name;
    std::string title;
    std::string note; ///< follows the answer
    Conventions conventions;
    FamilyScope scope = FamilyScope::problem;
    std::vector<Family> families;
    std::string published_source;
    std::vector<PublishedFigure> published;
    long published_but_not_run = 0;
    std::vector<Claim> claims;
    std::vector<Provenance> provenance;
    std::vector<TableRequest> tables;
    std::vector<FigureRequest> figures;
    std::vector<NumberRequest> numbers;
};

/// The top-level keys of an experiment file that shape its report.
Names report_keys();

/// `report` is a map of those keys.
Plan read_plan(const Node& report, const Design& design);

} // namespace backbench

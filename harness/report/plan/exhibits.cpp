// Readers of the tables, figures and macros that an experiment asks for.

#include "experiment/labels.hpp"
#include "report/plan/readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace backbench {
namespace {

const Names own_tables{
    "summary", "best",     "work",  "comparisons", "ranks", "published",       "verdicts",
    "claims",  "settings", "cells", "numbers",     "test",  "test-comparisons"};

const std::string& file_name(const Node& name) {
    if (!is_plain_name(name.text()) || name.scalar.size() > 100) {
        name.fail("this names a file, so it may hold at most 100 letters, digits, - and _");
    }
    return name.scalar;
}

CellIndices cells_of(const Node& request, const Design& design) {
    const Node* selector = request.find("cells");
    return selector != nullptr ? select_cells(*selector, design.cells) : all_cells(design.cells);
}

Names facets_of(const Node& request, std::string_view key, const Design& design) {
    const Node* keys = request.find(key);
    return keys != nullptr ? read_facets(*keys, design.cells) : Names{};
}

/// Two cells in one place would hide one of them.
void refuse_overlap(const Node& request, const CellIndices& chosen, const Names& keys,
                    const Design& design) {
    for (const Group& place : group_by(design.cells, chosen, keys)) {
        if (place.cells.size() > 1) {
            request.fail(fmt::format("cells {} and {} would share the place of {}. Narrow `cells`, "
                                     "or add a key that tells them apart",
                                     place.cells[0], place.cells[1], place.label));
        }
    }
}

Interval read_range(const Node& figure, std::string_view key) {
    const Node* range = figure.find(key);
    if (range == nullptr) {
        return {};
    }
    if (range->each().size() != 2) {
        range->fail("expected [low, high]");
    }
    const double low = range->items[0].number(between(-1e100, 1e100));
    return {low, range->items[1].number(above(low).at_most(1e100))};
}

TrialRule read_trial_rule(const Node& trial, const Design& design) {
    if (trial.is_scalar()) {
        return {.number = trial.count(between(0, design.trials - 1))};
    }
    trial.allow_only({"first", "ranked", "percentile"}, "a rule for a trial");
    TrialRule rule;
    if (const Node* ranked = trial.find("ranked")) {
        rule.ranked_in = select_cell(*ranked, design.cells);
        if (const Node* percentile = trial.find("percentile")) {
            rule.percentile = percentile->count(between(0, 100));
        }
    } else {
        for (const Node& selector : trial.at("first").each()) {
            rule.first_in.push_back(read_sample(selector, design));
        }
    }
    return rule;
}

std::string read_axis(const Node& axis, const CellIndices& chosen, bool must_be_numeric,
                      const Design& design) {
    const Names keys = facet_keys(design.cells);
    const std::string& key = keys[axis.choice(keys)];
    for (const int index : chosen) {
        const std::string value = facet(design.cells[index], key);
        if (value.empty() || (must_be_numeric && !parse_number(value))) {
            axis.fail(fmt::format("{} has no {}value for {}",
                                  label_of(design.cells[index].algorithm),
                                  must_be_numeric ? "numeric " : "", key));
        }
    }
    return key;
}

std::vector<FigureKind> read_kinds(const Node& list) {
    std::vector<FigureKind> kinds;
    for (const Node& kind : list.each()) {
        kinds.push_back(choose<FigureKind>(kind, Names{"rates", "budget", "curves", "trace",
                                                       "sweep", "heat-map", "histogram", "surface",
                                                       "gain-map", "start-map"}));
    }
    if (kinds.empty()) {
        list.fail("the list is empty");
    }
    return kinds;
}

bool is_paired(FigureKind kind) {
    return kind == FigureKind::gain_map || kind == FigureKind::start_map;
}

/// A map draws cells against their baselines, so it leaves out those that have none.
CellIndices compared_among(const CellIndices& chosen, const Node& kind, const Plan& plan,
                           const Design& design) {
    std::set<int> compared;
    for (const Family& family : plan.families) {
        for (const Contrast& contrast : family) {
            compared.insert(contrast.cell);
        }
    }
    const CellIndices cells = common(chosen, {compared.begin(), compared.end()});
    if (cells.empty()) {
        kind.fail("this draws cells against their baselines, and none of these cells has one");
    }
    if (plan.scope == FamilyScope::all_pairs) {
        kind.fail("this needs one baseline for each cell, and `family: all-pairs` gives several");
    }
    for (const int cell : cells) {
        require_measurable(kind, measure_named("rate"), {cell}, design);
    }
    return cells;
}

void check_kind(FigureRequest& request, FigureKind kind, const CellIndices& chosen,
                const Design& design) {
    const Node& figure = request.source;
    const Node* show = figure.find("show");
    for (const Node& quantity : show != nullptr ? show->each() : std::span<const Node>{}) {
        if (kind == FigureKind::curves) {
            quantity.choice({"half_sse", "mse", "mse_db"});
        } else if (kind == FigureKind::budget || kind == FigureKind::surface || is_paired(kind)) {
            quantity.fail("this kind of figure has one thing to show");
        } else if (kind != FigureKind::trace) {
            read_measure(quantity);
        }
    }
    const bool is_tiled = kind == FigureKind::heat_map || kind == FigureKind::gain_map;
    if (kind == FigureKind::sweep || is_tiled) {
        request.x = read_axis(figure.at("x"), chosen, kind == FigureKind::sweep, design);
    }
    if (is_tiled) {
        request.y = read_axis(figure.at("y"), chosen, false, design);
    }
    if (kind == FigureKind::rates && !request.rows.empty()) {
        refuse_overlap(figure, chosen, request.panel_keys + request.rows + request.series, design);
    }
    if (kind == FigureKind::surface) {
        figure.at("x_range");
        figure.at("y_range");
        if (std::ranges::any_of(chosen,
                                [&](int index) { return design.cells[index].weights != 2; })) {
            figure.at("kind").fail("a surface needs a network of two weights");
        }
    }
    if (kind == FigureKind::start_map && std::ranges::any_of(chosen, [&](int index) {
            return design.cells[index].problem.settings.at("init").find("plane") == nullptr;
        })) {
        figure.at("kind").fail("a map of starts needs `init: {plane: ...}` in each of its cells");
    }
}

} // namespace

TableRequest read_table(const Node& table, const Design& design) {
    table.allow_only({"name", "caption", "cells", "rows", "columns", "show", "intervals"},
                     "a table");
    if (contains(own_tables, table.at("name").text())) {
        table.at("name").fail("every report has a table of this name; choose another");
    }
    const CellIndices chosen = cells_of(table, design);
    const Names rows = facets_of(table, "rows", design);
    const Names columns = facets_of(table, "columns", design);
    if (!rows.empty()) {
        refuse_overlap(table, chosen, rows + columns, design);
    }
    TableRequest request{.name = file_name(table.at("name")),
                         .caption = text_or(table, "caption"),
                         .rows = rows.empty() ? group_by_rest(design.cells, chosen, columns)
                                              : group_by(design.cells, chosen, rows),
                         .columns = group_by(design.cells, chosen, columns),
                         .measures = {},
                         .intervals = flag_or(table, "intervals", false)};
    for (const Node& measure : table.at("show").each()) {
        request.measures.push_back(&read_measure(measure));
    }
    if (request.measures.empty()) {
        table.at("show").fail("the list is empty");
    }
    return request;
}

FigureRequest read_figure(const Node& figure, const Plan& plan, const Design& design) {
    figure.allow_only({"name", "kind", "caption", "cells", "panels", "show", "series", "rows", "x",
                       "y", "x_range", "y_range", "trial"},
                      "a figure");
    const std::vector<FigureKind> kinds = read_kinds(figure.at("kind"));
    CellIndices chosen = cells_of(figure, design);
    if (std::ranges::any_of(kinds, is_paired)) {
        chosen = compared_among(chosen, figure.at("kind"), plan, design);
    }
    const Names panel_keys = facets_of(figure, "panels", design);
    FigureRequest request{.name = file_name(figure.at("name")),
                          .kinds = kinds,
                          .panels = group_by(design.cells, chosen, panel_keys),
                          .panel_keys = panel_keys,
                          .caption = text_or(figure, "caption"),
                          .series = facets_of(figure, "series", design),
                          .rows = facets_of(figure, "rows", design),
                          .x_range = read_range(figure, "x_range"),
                          .y_range = read_range(figure, "y_range"),
                          .source = figure};
    for (const FigureKind kind : kinds) {
        check_kind(request, kind, chosen, design);
    }
    if (const Node* show = figure.find("show")) {
        for (const Node& quantity : show->each()) {
            request.show.push_back(quantity.text());
        }
    }
    if (request.has(FigureKind::trace)) {
        request.trial = read_trial_rule(figure.at("trial"), design);
    }
    return request;
}

NumberRequest read_number(const Node& number, const Design& design) {
    using Source = NumberRequest::Source;
    NumberRequest request{.macro = macro_name(number, number.key)};
    if (number.is_scalar()) {
        request.text = number.scalar;
        return request;
    }
    number.allow_only({"cell", "show", "as", "less", "setting", "count"}, "a number");
    if (const Node* count = number.find("count")) {
        const int choice =
            count->choice({"reproduced", "differs", "inconclusive", "trials", "cells"});
        request.source = choice < 3 ? Source::count : Source::text;
        request.verdict = static_cast<Verdict>(choice % 3);
        request.text = grouped(choice == 3 ? design.trials : std::ssize(design.cells));
    } else if (const Node* setting = number.find("setting")) {
        const CellIndices cell{select_cells(number.at("cell"), design.cells)};
        const std::string key = read_axis(*setting, cell, false, design);
        if (group_by(design.cells, cell, {key}).size() > 1) {
            setting->fail("the chosen cells differ in this setting");
        }
        const Node* value = design.cells[cell[0]].setting(key);
        request.text = value != nullptr && value->is_map() ? value->items[0].spelling()
                                                           : facet(design.cells[cell[0]], key);
    } else {
        request.measure = &read_measure(number.at("show"));
        const Node* form = number.find("as");
        request.source =
            form == nullptr
                ? Source::value
                : static_cast<Source>(1 + form->choice({"value", "interval", "lowest", "highest"}));
        const bool takes_many =
            request.source == Source::lowest || request.source == Source::highest;
        request.samples = takes_many ? read_samples(number.at("cell"), design)
                                     : std::vector{read_sample(number.at("cell"), design)};
        if (const Node* less = number.find("less")) {
            if (form != nullptr) {
                form->fail("a difference is shown as its value alone");
            }
            request.source = Source::difference;
            request.samples.push_back(read_sample(*less, design));
        }
    }
    return request;
}

} // namespace backbench

#include "report/report.hpp"

#include "report/figures/figures.hpp"
#include "report/lead.hpp"
#include "report/render/drawing.hpp"
#include "report/render/html.hpp"
#include "report/render/latex.hpp"
#include "report/render/terminal.hpp"
#include "report/tables/tables.hpp"
#include "support/version.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <set>

namespace backbench {
namespace {

using Tables = std::vector<Table>;

Tables those_that_apply(Tables tables) {
    std::erase_if(tables, [](const Table& table) { return table.sections.empty(); });
    return tables;
}

/// The tables that come before the figures.
Tables leading_tables(const Analysis& analysis) {
    Tables tables{published_table(analysis), claims_table(analysis), ranks_table(analysis),
                  best_table(analysis)};
    for (const TableRequest& request : analysis.plan.tables) {
        tables.push_back(requested_table(analysis, request));
    }
    tables.push_back(summary_table(analysis));
    tables.push_back(comparisons_table(analysis));
    tables.push_back(test_table(analysis));
    tables.push_back(test_comparisons_table(analysis));
    return those_that_apply(tables);
}

Tables closing_tables(const Analysis& analysis) {
    return those_that_apply({verdicts_table(analysis), work_table(analysis),
                             provenance_table(analysis), cells_table(analysis)});
}

std::vector<Figure> figures_of(const Analysis& analysis) {
    std::vector<Figure> figures;
    for (const FigureRequest& request : analysis.plan.figures) {
        figures.push_back(make_figure(analysis, request));
    }
    return figures.empty() ? standard_figures(analysis) : figures;
}

} // namespace

std::string terminal_report(const Analysis& analysis) {
    constexpr std::size_t most_rows = 60;
    std::string text;
    for (const Table& table : those_that_apply(
             {summary_table(analysis), comparisons_table(analysis), test_table(analysis),
              test_comparisons_table(analysis), best_table(analysis), ranks_table(analysis),
              verdicts_table(analysis), claims_table(analysis)})) {
        const bool is_too_long =
            table.name.ends_with("comparisons") && table.row_count() > most_rows;
        text += is_too_long ? fmt::format("The {} paired comparisons are in comparisons.csv.\n\n",
                                          table.row_count())
                            : to_text(table) + "\n";
    }
    return text + wrapped(join(lead(analysis), " "));
}

Names write_report(const Path& folder, const Analysis& analysis) {
    const Plan& plan = analysis.plan;
    const std::vector<Figure> figures = figures_of(analysis);
    Names troubles(figures.size());
    std::filesystem::create_directories(folder / "figures");
    tbb::parallel_for(std::size_t{0}, figures.size(), [&](std::size_t i) {
        troubles[i] = draw_figure(folder / "figures", figures[i]);
    });

    HtmlPage page(plan.title, lead(analysis));
    const auto add_tables = [&](const Tables& tables) {
        for (const Table& table : tables) {
            write_file(folder / "tables" / (table.name + ".tex"), to_latex(table, plan.name));
            page.add(table);
        }
    };
    add_tables(leading_tables(analysis));
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Path stem = folder / "figures" / figures[i].name;
        write_file(Path(stem) += ".tex", to_latex(figures[i], troubles[i].empty(), plan.name));
        page.add(figures[i], troubles[i].empty() ? read_file(Path(stem) += ".svg") : "");
    }
    add_tables(closing_tables(analysis));
    if (const std::vector<Macro> numbers = macros(analysis); !numbers.empty()) {
        write_file(folder / "tables" / "numbers.tex", to_latex(numbers));
    }
    write_file(
        folder / "report.html",
        page.finish(fmt::format("Made by Backbench {}. Every trial is in trials.csv, and every "
                                "setting in manifest.json.",
                                program_version())));

    std::set<std::string> distinct(troubles.begin(), troubles.end());
    distinct.erase("");
    return {distinct.begin(), distinct.end()};
}

} // namespace backbench

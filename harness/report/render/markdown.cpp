#include "report/render/markdown.hpp"

#include "report/render/terminal.hpp"

#include <algorithm>

namespace backbench {
namespace {

std::string markdown_text(std::string_view text) {
    std::string result;
    for (const char letter : on_one_line(text)) {
        // Brackets alone are no link, and every interval has them.
        const bool is_special =
            std::string_view("\\`*_<&|~$").find(letter) != std::string_view::npos ||
            (letter == '(' && result.ends_with(']'));
        result += is_special ? std::string{'\\', letter} : std::string{letter};
    }
    return result;
}

std::string markdown_row(Names cells) {
    std::ranges::transform(cells, cells.begin(), markdown_text);
    return "| " + join(cells, " | ") + " |\n";
}

} // namespace

std::string to_markdown(const Table& table) {
    Names headings;
    std::string rule = "|";
    for (const Table::Column& column : table.columns) {
        headings.push_back(column.heading);
        rule += column.is_numeric ? "--:|" : "---|";
    }
    std::string text =
        "**" + markdown_text(table.title) + "**\n\n" + markdown_row(headings) + rule + "\n";
    for (const Table::Section& section : table.sections) {
        text += section.heading.empty() ? "" : "| *" + markdown_text(section.heading) + "* |\n";
        for (const Names& row : section.rows) {
            text += markdown_row(row);
        }
    }
    return text + "\n" + wrapped(markdown_text(table.caption));
}

} // namespace backbench

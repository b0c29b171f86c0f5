#include "report/render/drawing.hpp"

#include "report/render/gnuplot.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

namespace backbench {
namespace {

/// Cairo stamps a PDF with the time. Blanks in its place keep every offset, and equal figures
/// equal.
void remove_date(const Path& pdf) {
    std::string text = read_file(pdf);
    const std::size_t first = text.rfind("/CreationDate (");
    if (const std::size_t last = text.find(')', first); last != std::string::npos) {
        write_file(pdf, text.replace(first, last + 1 - first, last + 1 - first, ' '));
    }
}

} // namespace

std::string draw_figure(const Path& folder, const Figure& figure) {
    const GnuplotFiles files = to_gnuplot(figure);
    write_file(folder / (figure.name + ".gp"), files.script);
    write_file(folder / (figure.name + ".dat"), files.data);
    const std::optional<Exited> run =
        run_program({"gnuplot", "--default-settings", figure.name + ".gp"}, folder);
    if (!run) {
        return "The figures are not drawn, because gnuplot is not installed. Their data and "
               "scripts are written. Install it (apt install gnuplot-nox), and run the scripts or, "
               "on a results folder, `backbench report`.";
    }
    if (run->status != 0) {
        std::filesystem::remove(folder / (figure.name + ".pdf"));
        std::filesystem::remove(folder / (figure.name + ".svg"));
        return fmt::format("gnuplot could not draw figures/{}.gp: {}", figure.name,
                           trim(run->output));
    }
    remove_date(folder / (figure.name + ".pdf"));
    return "";
}

} // namespace backbench

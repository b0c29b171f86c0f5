#include "report/render/drawing.hpp"

#include "report/render/gnuplot.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

namespace backbench {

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
    return "";
}

} // namespace backbench

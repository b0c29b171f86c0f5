#include "report/render/gnuplot.hpp"

#include "report/render/gnuplot_axes.hpp"
#include "report/render/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace backbench {
namespace {

using Mark = Series::Mark;

// Okabe and Ito's colours suit colour-blind readers, and dashes and shapes carry them into grey.
constexpr std::array colours{"#0072B2", "#D55E00", "#009E73", "#000000",
                             "#CC79A7", "#E69F00", "#56B4E9", "#777777"};
constexpr std::array dashes{"solid", "(7,3)",  "(2,2)",        "(9,2,2,2)",
                            "(4,4)", "(12,3)", "(6,2,2,2,2,2)"};
constexpr std::array shapes{7, 5, 9, 13, 11, 6, 4, 8, 12};
// In the order of `Series::Fill`. Gains are blue and losses orange in every map.
constexpr std::array<unsigned, 6> fills{0xffffff, 0xe2e2e2, 0x0072b2, 0xe69f00, 0x1a1a1a, 0xb8b8b8};
constexpr const char* viridis = "0 '#440154', 1 '#3b528b', 2 '#21918c', 3 '#5ec962', 4 '#fde725'";
constexpr const char* diverging =
    "-2 '#8c4400', -1 '#e69f00', 0 '#ffffff', 1 '#4fa3d9', 2 '#003c6e'";

unsigned fill_of(const Series& series) { return fills.at(static_cast<std::size_t>(series.fill)); }

class ScriptWriter {
public:
    explicit ScriptWriter(const Figure& figure) : figure_(figure), page_(figure) {}

    GnuplotFiles write() && {
        line("# Draws {0}.pdf and {0}.svg from {0}.dat. In this folder, run: gnuplot {0}.gp",
             figure_.name);
        line("set encoding utf8\ndata = '{}.dat'", figure_.name);
        for (std::size_t style = 0; style < std::max<std::size_t>(page_.legend().size(), 1);
             ++style) {
            line("set style line {} linecolor '{}' dashtype {} pointtype {} linewidth 1.6 "
                 "pointsize 0.5",
                 style + 1, colours.at(style % colours.size()), dashes.at(style % dashes.size()),
                 shapes.at(style % shapes.size()));
        }
        line("\ndo for [format in 'pdf svg'] {{");
        line("if (format eq 'pdf') {{ set terminal pdfcairo noenhanced size {:.2f}in, {:.2f}in "
             "font 'sans,10' }}",
             Page::width, page_.height());
        line("if (format eq 'svg') {{ set terminal svg noenhanced size {:.0f}, {:.0f} dynamic font "
             "'sans-serif,12' background 'white' }}",
             Page::width * 120, page_.height() * 120);
        line("set output '{}.' . format\nset multiplot", figure_.name);
        for (std::size_t index = 0; index < figure_.panels.size(); ++index) {
            write_panel(index);
        }
        write_legend();
        line("unset multiplot\nunset output\n}}");
        return std::move(files_);
    }

private:
    template <class... Arguments>
    void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        files_.script += fmt::format(format, std::forward<Arguments>(arguments)...) + "\n";
    }

    void place(const Box& box) {
        line("set lmargin at screen {:.4f}; set rmargin at screen {:.4f}", box.left / Page::width,
             box.right / Page::width);
        line("set tmargin at screen {:.4f}; set bmargin at screen {:.4f}",
             1 - box.top / page_.height(), 1 - box.bottom / page_.height());
    }

    void write_axis(std::string_view name, const Axis& axis, Interval range, double room = 40,
                    std::size_t stride = 1, bool is_labelled = true) {
        line("unset {0}tics; unset logscale {0}", name);
        line("set {}range [{:.8g}:{:.8g}]{}", name, range.low, range.high,
             axis.is_logarithmic ? fmt::format("; set logscale {}", name) : "");
        line("set {}tics nomirror out scale 0.5, 0.25 {}", name,
             tics_of(axis, range, is_labelled, room, stride));
        line("set {}label {}", name, gnuplot_text(axis.label));
    }

    void write_panel(std::size_t index) {
        const Panel& panel = figure_.panels[index];
        const Mark mark = mark_of(panel);
        std::vector<double> xs;
        std::vector<double> ys;
        std::vector<double> zs;
        for (const Series& series : panel.series) {
            for (const Point& point : series.points) {
                xs.push_back(point.x);
                ys.push_back(point.y);
                std::vector<double>& ends = mark == Mark::dots                          ? xs
                                            : mark == Mark::tiles || mark == Mark::mesh ? zs
                                                                                        : ys;
                ends.insert(ends.end(), {point.low, point.high});
            }
        }
        const bool has_marks = mark == Mark::points || mark == Mark::dots;
        const Interval x = range_of(panel.x, xs, has_marks ? 0.05 : 0);
        Interval y = range_of(panel.y, ys, mark == Mark::mesh ? 0 : 0.04);
        const Interval z = range_of(panel.z, zs, 0);
        if (mark == Mark::dots) {
            std::swap(y.low, y.high);
        }

        line("\n# Panel {}", index + 1);
        place(page_.box(index));
        std::string title = panel.title;
        const auto has_room = [&](const Panel& other) {
            return other.title.size() + 4 <= page_.title_length();
        };
        if (figure_.panels.size() > 1 && figure_.panels.size() <= 26 &&
            std::ranges::all_of(figure_.panels, has_room)) {
            title = fmt::format("({}) {}", static_cast<char>('a' + index), title);
        }
        line("set title {} offset 0, {}", gnuplot_text(shortened(title, page_.title_length())),
             mark == Mark::mesh ? 1.2 : -0.6);
        line("unset key; unset colorbox; unset grid; set border {} linecolor '#444444'",
             mark == Mark::mesh ? 31 : 3);
        const double room = page_.axis_length();
        const double letters = widest(panel.x.categories);
        const bool all_fit = stride_for(panel.x, std::max(letters - 0.5, 2.5), room) == 1;
        write_axis("x", panel.x, x, room, all_fit ? 1 : stride_for(panel.x, letters + 2, room));
        write_axis("y", panel.y, y, 60, mark == Mark::tiles ? stride_for(panel.y, 1, 12) : 1,
                   page_.labels_rows(index));
        if (mark == Mark::mesh || mark == Mark::tiles) {
            line("set palette defined ({})", panel.z.is_diverging ? diverging : viridis);
        }
        if (mark == Mark::mesh) {
            write_mesh(panel, z);
        } else if (mark == Mark::tiles) {
            write_tiles(panel, z);
        } else if (mark == Mark::bins) {
            write_bins(panel);
        } else {
            write_series(panel, x, y);
        }
    }

    /// Writes a series to the data file, and returns the words that read it back.
    std::string store(const Series& series) {
        files_.data +=
            fmt::format("# Block {}: {}\n# x y low high\n", blocks_, on_one_line(series.label));
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            const Point& point = series.points[i];
            const bool opens_row =
                series.mark == Mark::mesh && i > 0 && point.x != series.points[i - 1].x;
            files_.data += fmt::format("{}{} {} {} {}\n", opens_row ? "\n" : "",
                                       gnuplot_number(point.x), gnuplot_number(point.y),
                                       gnuplot_number(point.low), gnuplot_number(point.high));
        }
        files_.data += series.points.empty() ? "NaN NaN NaN NaN\n\n\n" : "\n\n";
        return fmt::format("data index {}", blocks_++);
    }

    void write_series(const Panel& panel, Interval x, Interval y) {
        // Many bands would stack into a block that hides the lines.
        const double band_opacity = std::min(0.15, 0.45 / static_cast<double>(panel.series.size()));
        Names bands;
        Names marks;
        for (Series series : panel.series) {
            // An unbounded end of an interval runs to the edge of the panel.
            const Interval edges = series.mark == Mark::dots ? x : y;
            for (Point& point : series.points) {
                point.low = std::clamp(point.low, edges.low, edges.high);
                point.high = std::clamp(point.high, edges.low, edges.high);
            }
            std::erase_if(series.points,
                          [&](const Point& point) { return !is_drawable(point.x, panel.x); });
            const std::string source = store(series);
            const std::size_t style = page_.style_of(series.label);
            if (series.mark == Mark::band) {
                bands.push_back(fmt::format("{} using 1:3:4 with filledcurves linestyle {} "
                                            "fillstyle transparent solid {:.2f} noborder",
                                            source, style, band_opacity));
            } else if (series.mark == Mark::points || series.mark == Mark::dots) {
                bands.push_back(fmt::format("{} using 1:2:3:4 with {}errorbars linestyle {} "
                                            "dashtype solid linewidth 1 pointtype 0",
                                            source, series.mark == Mark::dots ? 'x' : 'y', style));
            }
            marks.push_back(fmt::format("{} using 1:2 with {} linestyle {}", source,
                                        drawing_of(series.mark), style));
        }
        line(
            "set grid xtics ytics linetype 1 linecolor '#e4e4e4' linewidth 0.6; set errorbars 0.5");
        bands.insert(bands.end(), marks.begin(), marks.end());
        line("plot {}", bands.empty() ? "NaN" : join(bands, ", \\\n     "));
    }

    void write_tiles(const Panel& panel, Interval z) {
        write_axis("cb", panel.z, z);
        line("set colorbox; set cblabel offset 0.6, 0");
        const bool has_room =
            stride_for(panel.x, 3, page_.axis_length()) == 1 && stride_for(panel.y, 1, 12) == 1;
        const double middle =
            panel.z.is_logarithmic ? std::sqrt(z.low * z.high) : (z.low + z.high) / 2;
        const std::string is_dark = panel.z.is_diverging
                                        ? "abs($3) > " + gnuplot_number(0.65 * z.high)
                                        : "$3 <= " + gnuplot_number(middle);
        Names layers;
        for (const Series& series : panel.series) {
            if (series.points.empty()) {
                continue;
            }
            const std::string source = store(series);
            const bool is_flat = series.fill != Series::Fill::none;
            layers.push_back(fmt::format(
                "{} using 1:2:(0.5):(0.5){} with boxxyerror fillstyle solid noborder linecolor {}",
                source, is_flat ? "" : ":3",
                is_flat ? fmt::format("'#{:06x}'", fill_of(series)) : "palette"));
            if (has_room) {
                layers.push_back(fmt::format(
                    "{} using 1:2:($3 > 99 && $3 < 100 ? '>99' : sprintf(abs($3) >= 10 ? "
                    "'%.0f' : '%.2g', $3)):({} ? 0xffffff : 0) with labels font ',8' textcolor rgb "
                    "variable",
                    source, is_flat ? "0" : is_dark));
            }
        }
        line("plot {}", join(layers, ", \\\n     "));
    }

    /// One image, whose size does not grow with the trials.
    void write_bins(const Panel& panel) {
        Names labels;
        Names counts;
        Names channels;
        for (const Series& series : panel.series) {
            labels.push_back(on_one_line(series.label));
            counts.push_back(fmt::format("${}", counts.size() + 3));
        }
        for (const unsigned shift : {16U, 8U, 0U}) {
            Names terms;
            for (const Series& series : panel.series) {
                terms.push_back(
                    fmt::format("{} * {}", fill_of(series) >> shift & 0xffU, counts[terms.size()]));
            }
            channels.push_back(
                fmt::format("(mix({}, {}))", join(terms, " + "), join(counts, " + ")));
        }
        const std::vector<Point>& grid = panel.series[0].points;
        files_.data +=
            fmt::format("# Block {}: x, y, and the trials of: {}\n", blocks_, join(labels, "; "));
        for (std::size_t i = 0; i < grid.size(); ++i) {
            files_.data += gnuplot_number(grid[i].x) + " " + gnuplot_number(grid[i].y);
            for (const Series& series : panel.series) {
                files_.data += fmt::format(" {}", series.points[i].low);
            }
            files_.data += "\n";
        }
        files_.data += "\n\n";
        line("mix(sum_of_colours, trials) = trials > 0 ? sum_of_colours / trials : 255");
        // A browser would blur an image of few pixels, so those are drawn one by one.
        line("plot data index {} using 1:2:{} with rgbimage{}", blocks_++, join(channels, ":"),
             grid.size() <= 2500 ? " pixels" : "");
    }

    void write_mesh(const Panel& panel, Interval z) {
        const auto halves = [](const Axis& axis) {
            return gnuplot_number((axis.range.high - axis.range.low) / 2);
        };
        write_axis("z", panel.z, z, 28);
        line("set xtics {} offset 0, -0.3; set ytics {} offset 0.8, -0.2; set zlabel rotate "
             "parallel offset -1, 0",
             halves(panel.x), halves(panel.y));
        line("set view 55, 325; set xyplane 0; set cbrange [{}:{}]", gnuplot_number(z.low),
             gnuplot_number(z.high));
        line("set pm3d depthorder border linecolor '#333333' linewidth 0.15");
        line("splot {} using 1:2:3 with pm3d", store(panel.series[0]));
    }

    void write_legend() {
        Names entries;
        for (const Series& entry : page_.legend()) {
            const std::string sample =
                entry.fill != Series::Fill::none
                    ? fmt::format("boxes fillstyle solid noborder linecolor '#{:06x}'",
                                  fill_of(entry))
                    : fmt::format("{} linestyle {}",
                                  entry.mark == Mark::steps ? "lines" : drawing_of(entry.mark),
                                  page_.style_of(entry.label));
            if (!entry.label.empty()) {
                entries.push_back(fmt::format("keyentry with {} title {}", sample,
                                              gnuplot_text(shortened(entry.label, 90))));
            }
        }
        if (entries.empty()) {
            return;
        }
        line("\n# Legend");
        place({0, Page::width, 0, page_.height()});
        line("unset title; unset xlabel; unset ylabel; unset tics; unset border; unset grid; unset "
             "logscale; unset colorbox");
        line("set key at screen 0.5, 0.995 center top vertical maxrows {} Left reverse samplen 3 "
             "spacing 1.1",
             page_.legend_rows());
        // Gnuplot refuses a plot of key entries alone, so a line lies out of sight.
        line("plot [0:1] [0:1] -1 notitle, {}", join(entries, ", \\\n     "));
    }

    static std::string_view drawing_of(Mark mark) {
        return mark == Mark::steps    ? "steps"
               : mark == Mark::points ? "linespoints"
               : mark == Mark::dots   ? "points"
                                      : "lines";
    }

    const Figure& figure_;
    Page page_;
    GnuplotFiles files_;
    int blocks_ = 0;
};

} // namespace

GnuplotFiles to_gnuplot(const Figure& figure) { return ScriptWriter(figure).write(); }

} // namespace backbench

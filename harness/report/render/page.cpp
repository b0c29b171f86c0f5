#include "report/render/page.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

namespace backbench {
namespace {

constexpr double letter_width = 0.064;
constexpr double line_height = 0.16;

} // namespace

Page::Page(const Figure& figure) : mark_(mark_of(figure.panels[0])) {
    const std::vector<Panel>& panels = figure.panels;
    std::size_t most_rows = 0;
    std::size_t most_marks = 0;
    for (const Panel& panel : panels) {
        for (const Series& series : panel.series) {
            if (std::ranges::none_of(legend_, [&](const Series& entry) {
                    return entry.label == series.label && entry.fill == series.fill;
                })) {
                legend_.push_back({series.label, series.mark, {}, series.fill});
            }
        }
        if (mark_of(panel) == Series::Mark::dots) {
            label_width_ =
                std::max(label_width_, std::min(widest(panel.y.categories), 50) * letter_width);
            most_rows = std::max(most_rows, panel.y.categories.size());
            most_marks = std::max(most_marks, panel.series.size());
        }
    }
    const bool is_plain =
        mark_ != Series::Mark::tiles && mark_ != Series::Mark::mesh && mark_ != Series::Mark::bins;
    shares_rows_ = most_rows > 0 && std::ranges::all_of(panels, [&](const Panel& panel) {
                       return panel.y.categories == panels[0].y.categories;
                   });
    columns_ = panels.size() == 1                                                           ? 1
               : is_plain && panels.size() % 3 == 0 && (shares_rows_ || panels.size() != 6) ? 3
                                                                                            : 2;
    columns_ = most_rows > 0 && !shares_rows_ ? 1 : is_plain && panels.size() > 8 ? 3 : columns_;
    rows_ = (panels.size() + columns_ - 1) / columns_;
    row_height_ = most_rows > 0 ? 0.8 + static_cast<double>(most_rows) *
                                            (0.12 + 0.06 * static_cast<double>(most_marks))
                  : mark_ == Series::Mark::bins ? (columns_ == 1 ? 4.5 : 3.1)
                  : columns_ == 1               ? 3.1
                  : columns_ == 2               ? 2.5
                                                : 2.0;
}

double Page::height() const { return legend_height() + static_cast<double>(rows_) * row_height_; }

double Page::column_width() const { return (width - label_width_) / static_cast<double>(columns_); }

Box Page::box(std::size_t panel) const {
    const std::size_t row = panel / columns_;
    const double left = label_width_ + static_cast<double>(panel % columns_) * column_width();
    const double top = legend_height() + static_cast<double>(row) * row_height_;
    const Box outer{left, left + column_width(), top, top + row_height_};
    if (mark_ == Series::Mark::mesh) {
        return {outer.left + 0.95, outer.right - 0.65, outer.top + 0.65, outer.bottom - 0.75};
    }
    if (mark_ == Series::Mark::bins) {
        const double middle = (outer.left + outer.right + 0.46) / 2;
        const double half_side = (row_height_ - 0.78) / 2;
        return {middle - half_side, middle + half_side, outer.top + 0.3, outer.bottom - 0.48};
    }
    return {outer.left + (label_width_ > 0 ? 0.15 : 0.66),
            outer.right - (mark_ == Series::Mark::tiles ? 0.85 : 0.2), outer.top + 0.3,
            outer.bottom - 0.48};
}

std::size_t Page::title_length() const {
    return static_cast<std::size_t>((column_width() - 0.1) / letter_width);
}

double Page::axis_length() const { return (box(0).right - box(0).left) / letter_width; }

std::size_t Page::legend_rows() const {
    Names labels;
    for (const Series& series : legend_) {
        labels.push_back(series.label);
    }
    if (widest(labels) == 0) {
        return 0;
    }
    const auto per_row = std::max<std::size_t>(
        1, static_cast<std::size_t>(width / (1.15 * letter_width * widest(labels) + 0.6)));
    return (labels.size() + per_row - 1) / per_row;
}

double Page::legend_height() const { return static_cast<double>(legend_rows()) * line_height; }

std::size_t Page::style_of(const std::string& label) const {
    return 1 + (std::ranges::find(legend_, label, &Series::label) - legend_.begin());
}

int widest(const Names& labels) {
    return labels.empty() ? 0 : width_of(std::ranges::max(labels, {}, width_of));
}

Series::Mark mark_of(const Panel& panel) {
    return panel.series.empty() ? Series::Mark::line : panel.series[0].mark;
}

std::string shortened(const std::string& text, std::size_t length) {
    using boost::locale::conv::utf_to_utf;
    std::u32string letters = utf_to_utf<char32_t>(text);
    if (letters.size() > length) {
        letters.replace(length / 2, letters.size() - length + 1, U"…");
    }
    return utf_to_utf<char>(letters);
}

} // namespace backbench

#include "store/csv.hpp"

#include "numbers/infinity.hpp"
#include "support/digest.hpp"

#include <tbb/parallel_pipeline.h>

#include <charconv>

namespace backbench {

std::string csv_text(std::string_view text) {
    const std::string line = on_one_line(text);
    const std::size_t first = line.find_first_not_of(' ');
    const bool looks_like_formula =
        first != std::string::npos && line.find_first_of("=+-@") == first;
    const std::string safe = (looks_like_formula ? "'" : "") + line;
    if (safe.find_first_of("\",;") == std::string::npos) {
        return safe;
    }
    return '"' + join(split(safe, '"'), "\"\"") + '"';
}

std::string write_in_pieces(const Path& path, std::string_view header, int pieces,
                            const std::function<void(int, CsvRows&)>& add_rows) {
    constexpr std::size_t pieces_at_once = 128;
    OutputFile file(path);
    Sha256 digest;
    int next = 0;
    const auto count = [&](tbb::flow_control& flow) {
        if (next == pieces + 1) {
            flow.stop();
        }
        return next++;
    };
    const auto format = [&](int place) {
        CsvRows rows;
        place == 0 ? rows.row(header) : add_rows(place - 1, rows);
        return rows;
    };
    const auto add_to_digest = [&](CsvRows rows) {
        digest.add(rows.text());
        return rows;
    };
    const auto write = [&](const CsvRows& rows) { file.write(rows.text()); };
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(pieces_at_once,
                           tbb::make_filter<void, int>(serial_in_order, count) &
                               tbb::make_filter<int, CsvRows>(parallel, format) &
                               tbb::make_filter<CsvRows, CsvRows>(serial_in_order, add_to_digest) &
                               tbb::make_filter<CsvRows, void>(serial_in_order, write));
    file.close();
    return digest.finish();
}

CsvReader::CsvReader(const Path& path) : stream_(open_input(path)) { std::getline(stream_, line_); }

bool CsvReader::next() {
    if (!std::getline(stream_, line_)) {
        return false;
    }
    fields_.clear();
    for (std::size_t start = 0; start <= line_.size();) {
        const std::size_t end = std::min(line_.find(',', start), line_.size());
        fields_.emplace_back(line_.data() + start, end - start);
        start = end + 1;
    }
    return true;
}

double CsvReader::number(std::size_t column) const {
    const std::string_view field = text(column);
    double value = undefined;
    std::from_chars(field.data(), field.data() + field.size(), value);
    return value;
}

} // namespace backbench

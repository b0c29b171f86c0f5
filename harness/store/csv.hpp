#pragma once

#include "support/files.hpp"
#include "support/text.hpp"

#include <fmt/compile.h>

#include <cmath>
#include <functional>
#include <optional>

namespace backbench {

/// A user's text as one CSV field, which no spreadsheet takes for a formula.
std::string csv_text(std::string_view text);

/// An empty field stands for NaN.
inline std::optional<double> if_defined(double number) {
    return std::isnan(number) ? std::nullopt : std::optional(number);
}

/// Numbers are written so that they read back exactly. Text is written as it is: see `csv_text`.
class CsvRows {
public:
    void row(const auto&... fields) {
        ((append(fields), buffer_.push_back(',')), ...);
        buffer_[buffer_.size() - 1] = '\n';
    }
    std::string_view text() const { return {buffer_.data(), buffer_.size()}; }
    void clear() { buffer_.clear(); }

private:
    void append(std::string_view text) { buffer_.append(text); }
    void append(int number) { buffer_.append(std::string_view(fmt::format_int(number).c_str())); }
    void append(double number) {
        // Hardware disagrees on the sign of a NaN.
        fmt::format_to(fmt::appender(buffer_), FMT_COMPILE("{}"),
                       std::isnan(number) ? std::abs(number) : number);
    }
    void append(std::optional<double> number) {
        if (number) {
            append(*number);
        }
    }

    fmt::memory_buffer buffer_;
};

class CsvWriter {
public:
    CsvWriter(const Path& path, const Names& header) : file_(path) { row(join(header, ",")); }

    void row(const auto&... fields) {
        rows_.row(fields...);
        if (rows_.text().size() > 1U << 16U) {
            flush();
        }
    }

    void close() {
        flush();
        file_.close();
    }

private:
    void flush() {
        file_.write(rows_.text());
        rows_.clear();
    }

    OutputFile file_;
    CsvRows rows_;
};

/// For long files: `add_rows` fills the numbered pieces on all threads, and they are written in
/// order. Returns the file's digest.
std::string write_in_pieces(const Path& path, std::string_view header, int pieces,
                            const std::function<void(int piece, CsvRows&)>& add_rows);

/// Reads back the store's own files, which hold plain names and numbers and so no quotes.
class CsvReader {
public:
    explicit CsvReader(const Path& path);

    bool next();
    std::string_view text(std::size_t column) const { return fields_.at(column); }
    double number(std::size_t column) const;
    int integer(std::size_t column) const { return static_cast<int>(number(column)); }

private:
    std::ifstream stream_;
    std::string line_;
    std::vector<std::string_view> fields_;
};

} // namespace backbench

#pragma once

// From bytes to rows of fields.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace backbench::data {

struct Dialect {
    char separator = ','; ///< a space stands for any run of spaces and tabs
    char quote = '"';

    bool allows_decimal_comma() const { return separator != ','; }
};
inline constexpr Dialect spaced{' '};

struct Row {
    long line = 1;
    std::span<const std::string_view> fields;
};

/// Shows `visit` each row that holds anything. A row lasts no longer than its visit.
void read_rows(const std::string& file, Dialect dialect,
               const std::function<void(const Row&)>& visit);

struct KeptRow {
    long line;
    std::vector<std::string> fields;
};

/// The first rows, to guess from. As the dialect may be wrong, they just end at a stray quote.
std::vector<KeptRow> first_rows(const std::string& file, Dialect dialect);

} // namespace backbench::data

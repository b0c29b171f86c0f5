#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace backbench {

using Names = std::vector<std::string>;

Names operator+(Names first, const Names& second);
Names split(std::string_view text, char separator);
std::string join(const Names& parts, std::string_view separator);
/// "a, b and c", or with another last word.
std::string enumerate(const Names& parts, std::string_view last_word = "and");
/// Likewise, but a long list is cut to "a, b, c and 7 more".
std::string first_few(Names parts, std::size_t most = 5);
std::string_view trim(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);
bool contains(const Names& names, std::string_view name);

/// A letter, and then letters, digits, - and _: safe in a CSV cell, a file name and a flag.
bool is_plain_name(std::string_view name);

/// With a space for each line break or other control character.
std::string on_one_line(std::string_view text);

/// The number of characters, rather than bytes, in UTF-8 text.
int width_of(std::string_view text);

/// A finite decimal number as people type it: `1e4`, `010`, `.5`, `+2`, `10_000`.
std::optional<double> parse_number(std::string_view text);
/// The shortest text that reads back exactly, in any locale. Every NaN is `nan`.
std::string exact_text(double number);
/// 12,345
std::string grouped(long number);
/// "1 trial", "2,000 trials"
std::string counted(long count, std::string_view noun);

/// A sentence that offers the nearest of `valid`, and lists them.
std::string suggestion(std::string_view wrong, const Names& valid);

} // namespace backbench

#include "support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <numeric>

namespace backbench {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Levenshtein's distance, without regard to case.
std::size_t edits_between(std::string_view from, std::string_view to) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (lower(letter) == lower(to[j - 1]) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

Names operator+(Names first, const Names& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Names split(std::string_view text, char separator) {
    Names parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.emplace_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(const Names& parts, std::string_view separator) {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string enumerate(const Names& parts, std::string_view last_word) {
    if (parts.size() < 2) {
        return join(parts, "");
    }
    return fmt::format("{} {} {}", fmt::join(parts.begin(), parts.end() - 1, ", "), last_word,
                       parts.back());
}

std::string first_few(Names parts, std::size_t most) {
    if (parts.size() > most) {
        parts[most - 1] = grouped(static_cast<long>(parts.size() - most + 1)) + " more";
        parts.resize(most);
    }
    return enumerate(parts);
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}

bool contains(const Names& names, std::string_view name) {
    return std::ranges::find(names, name) != names.end();
}

bool is_plain_name(std::string_view name) {
    const auto allowed = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
    };
    return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
           std::ranges::all_of(name, allowed);
}

std::string on_one_line(std::string_view text) {
    std::string line(trim(text));
    std::ranges::replace_if(
        line, [](unsigned char letter) { return std::iscntrl(letter) != 0; }, ' ');
    return line;
}

int width_of(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(
        text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }));
}

std::optional<double> parse_number(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool leads = i + 1 < text.size() && (is_digit(text[i + 1]) || text[i + 1] == '.');
        const bool groups = text[i] == '_' && i > 0 && is_digit(text[i - 1]) && leads;
        const bool is_sign = text[i] == '+' && i == 0 && leads;
        if (!groups && !is_sign) {
            plain += text[i];
        }
    }
    double number = 0;
    const char* last = plain.data() + plain.size();
    const auto [end, error] = std::from_chars(plain.data(), last, number);
    if (error != std::errc{} || end != last || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::string exact_text(double number) {
    return std::isnan(number) ? "nan" : fmt::format("{}", number);
}

std::string grouped(long number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(long count, std::string_view noun) {
    const std::string_view plural = noun.ends_with('s') ? "es" : "s";
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : plural);
}

std::string suggestion(std::string_view wrong, const Names& valid) {
    if (valid.empty()) {
        return "There is nothing to choose from here.";
    }
    // A name that holds the typed word, or is held in it, is nearer than its edits say.
    const auto distance = [&](const std::string& name) {
        const bool overlaps =
            wrong.size() > 2 && name.size() > 2 &&
            (name.find(wrong) != std::string::npos || wrong.find(name) != std::string_view::npos);
        const std::size_t edits = edits_between(wrong.substr(0, 100), name);
        return std::pair{overlaps ? std::min<std::size_t>(edits, 2) : edits, edits};
    };
    return fmt::format("The nearest is '{}'; the choices are {}.",
                       *std::ranges::min_element(valid, {}, distance), enumerate(valid));
}

} // namespace backbench

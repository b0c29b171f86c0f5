#include "rows.hpp"

#include "limits.hpp"
#include "refusal.hpp"
#include "support/text.hpp"

#include <boost/spirit/home/x3/char.hpp>
#include <boost/spirit/home/x3/core/parse.hpp>
#include <boost/spirit/home/x3/operator.hpp>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>

namespace backbench::data {
namespace {

namespace x3 = boost::spirit::x3;

/// The part of a file that is about to be parsed.
class Window {
public:
    Window(const std::string& file, bool tabs_are_spaces)
        : file_(file), stream_(file, std::ios::binary), tabs_are_spaces_(tabs_are_spaces) {
        if (!stream_ || !std::filesystem::is_regular_file(file)) {
            refuse(file, {}, "{}",
                   std::filesystem::exists(file) ? "this is no file that can be read"
                                                 : "there is no such file");
        }
        constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
        drop(ahead().starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    }

    /// Enough for the longest field and a line's end, unless the file ends first.
    std::string_view ahead() {
        if (bytes_.size() - used_ < reach && stream_) {
            refill();
        }
        return std::string_view(bytes_).substr(used_);
    }

    void drop(std::size_t count) { used_ += count; }

private:
    static constexpr std::size_t reach = limits::field_bytes + 2;

    void refill() {
        const std::size_t kept = bytes_.erase(0, used_).size();
        used_ = 0;
        bytes_.resize(4 * reach);
        bytes_.resize(kept + stream_.read(&bytes_[kept], std::ssize(bytes_) - long(kept)).gcount());
        if (stream_.bad()) {
            refuse(file_, {}, "reading failed");
        }
        if (bytes_.find('\0', kept) != std::string::npos) {
            refuse(file_, {}, "this is not UTF-8 text. Save it as CSV in UTF-8");
        }
        if (tabs_are_spaces_) {
            std::ranges::replace(bytes_, '\t', ' ');
        }
    }

    const std::string& file_;
    std::ifstream stream_;
    bool tabs_are_spaces_;
    std::string bytes_;
    std::size_t used_ = 0;
};

struct Field {
    std::string_view text; ///< without its quotes, but with those inside it still doubled
    bool is_quoted;
    bool ends_row;
    std::size_t bytes; ///< in the file, with what ends it
};

/// RFC 4180's, with any separator, quote and line ending, and with blanks around a field.
class FieldGrammar {
public:
    explicit FieldGrammar(Dialect dialect)
        : dialect_(dialect), blank_(dialect.separator == '\t' ? " " : " \t"),
          special_(std::string{dialect.separator, dialect.quote, '\r', '\n'}) {}

    /// The field that `text` starts with. Empty if a quote is astray, or the field is too long.
    std::optional<Field> parse(std::string_view text) const {
        const char* at = text.data();
        const char* const end = at + text.size();
        const auto skip = [&](const auto& parser) { return x3::parse(at, end, parser); };
        const auto quote = x3::lit(dialect_.quote);
        const auto separator = x3::lit(dialect_.separator);

        skip(*blank_);
        const bool is_quoted = skip(quote);
        const char* const first = at;
        is_quoted ? skip(*(~quote | (quote >> quote))) : skip(*~special_);
        const std::string_view inside(first, at);
        if ((is_quoted && !skip(quote >> *(blank_ - separator))) ||
            at - text.data() > limits::field_bytes) {
            return std::nullopt;
        }
        const bool ends_row = !skip(separator);
        if (ends_row && at != end && !skip((x3::lit('\r') >> -x3::lit('\n')) | '\n')) {
            return std::nullopt;
        }
        return Field{inside, is_quoted, ends_row, static_cast<std::size_t>(at - text.data())};
    }

private:
    using CharSet = x3::char_set<boost::spirit::char_encoding::standard>;

    Dialect dialect_;
    CharSet blank_;
    CharSet special_;
};

class RowParser {
public:
    RowParser(const std::string& file, Dialect dialect)
        : file_(file), dialect_(dialect), grammar_(dialect),
          window_(file, dialect.separator == ' ') {}

    /// The next row that holds anything. Empty at the file's end, and at a fault.
    std::optional<Row> next() {
        while (!window_.ahead().empty() && read_row()) {
            if (text_.empty()) {
                continue;
            }
            fields_.clear();
            std::size_t start = 0;
            for (const std::size_t end : field_ends_) {
                fields_.emplace_back(text_.data() + start, end - start);
                start = end;
            }
            return Row{row_line_, fields_};
        }
        return std::nullopt;
    }

    void require_sound_end() const {
        if (is_malformed_) {
            refuse(file_, {row_line_, std::ssize(field_ends_) + 1},
                   "a quote ({}) is out of place or never closed, or the field is past the limit "
                   "of {} bytes",
                   dialect_.quote, grouped(limits::field_bytes));
        }
        if (is_too_wide()) {
            refuse(file_, {row_line_}, "past the limit of {} columns", grouped(limits::columns));
        }
    }

private:
    bool is_too_wide() const { return std::ssize(field_ends_) > limits::columns; }

    bool read_row() {
        row_line_ = ++line_;
        text_.clear();
        field_ends_.clear();
        while (true) {
            const std::optional<Field> field = grammar_.parse(window_.ahead());
            if (!field) {
                is_malformed_ = true;
                return false;
            }
            keep(*field);
            window_.drop(field->bytes);
            if (field->ends_row || is_too_wide()) {
                return !is_too_wide();
            }
        }
    }

    void keep(const Field& field) {
        std::string_view rest = trim(field.text);
        if (field.is_quoted) {
            line_ += std::ranges::count(field.text, '\n');
            for (std::size_t at = 0; (at = rest.find(dialect_.quote)) != std::string_view::npos;
                 rest.remove_prefix(at + 2)) {
                text_ += rest.substr(0, at + 1);
            }
        } else if (rest.empty() && dialect_.separator == ' ') {
            return;
        }
        text_ += rest;
        field_ends_.push_back(text_.size());
        if (std::ssize(text_) > limits::word_bytes) {
            refuse(file_, {row_line_}, "past the limit of {} bytes in a row",
                   grouped(limits::word_bytes));
        }
    }

    const std::string& file_;
    Dialect dialect_;
    FieldGrammar grammar_;
    Window window_;
    std::string text_; ///< of the row's fields, end to end
    std::vector<std::size_t> field_ends_;
    std::vector<std::string_view> fields_;
    long line_ = 0;
    long row_line_ = 0; ///< where the row starts, as a quoted field may span lines
    bool is_malformed_ = false;
};

} // namespace

void read_rows(const std::string& file, Dialect dialect,
               const std::function<void(const Row&)>& visit) {
    RowParser parser(file, dialect);
    while (const std::optional<Row> row = parser.next()) {
        visit(*row);
    }
    parser.require_sound_end();
}

std::vector<KeptRow> first_rows(const std::string& file, Dialect dialect) {
    constexpr std::size_t most_rows = 1000;
    constexpr std::size_t most_bytes = 16U << 20U;
    std::vector<KeptRow> rows;
    RowParser parser(file, dialect);
    for (std::size_t bytes = 0; rows.size() < most_rows && bytes < most_bytes;) {
        const std::optional<Row> row = parser.next();
        if (!row) {
            break;
        }
        rows.push_back({row->line, {row->fields.begin(), row->fields.end()}});
        for (const std::string_view field : row->fields) {
            bytes += sizeof(std::string) + field.size();
        }
    }
    return rows;
}

} // namespace backbench::data

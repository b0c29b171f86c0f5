#include "experiment/yaml.hpp"

#include "support/input_error.hpp"

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <functional>
#include <map>

namespace backbench {
namespace {

using PlaceOfLine = std::function<std::string(int line)>;

class Converter {
public:
    explicit Converter(PlaceOfLine place_of) : place_of_(std::move(place_of)) {}

    Node convert(const YAML::Node& yaml, const std::string& key, int line, int depth) {
        Node node{.key = key, .place = place_of_(line)};
        // Aliases can make a short file expand without end.
        bytes_ += sizeof(Node) + key.size() + (yaml.IsScalar() ? yaml.Scalar().size() : 0);
        if (bytes_ > most_bytes || depth > most_depth) {
            node.fail("the document is too large or too deeply nested");
        }
        if (yaml.IsScalar()) {
            node.type = Node::Type::scalar;
            node.scalar = checked_text(yaml, node);
        } else if (yaml.IsSequence()) {
            node.type = Node::Type::list;
            for (const YAML::Node& item : yaml) {
                node.items.push_back(
                    convert(item, key, item.IsNull() ? line : line_of(item), depth + 1));
            }
        } else if (yaml.IsMap()) {
            node.type = Node::Type::map;
            add_members(yaml, node, depth);
        }
        return node;
    }

    static int line_of(const YAML::Node& yaml) { return std::max(yaml.Mark().line, 0) + 1; }

private:
    static constexpr std::size_t most_bytes = 256U << 20U;
    static constexpr int most_depth = 32;

    void add_members(const YAML::Node& yaml, Node& map, int depth) {
        std::map<std::string, int> lines;
        for (const auto& member : yaml) {
            const int line = line_of(member.first);
            const std::string key = convert(member.first, "", line, depth + 1).spelling();
            map.items.push_back(convert(member.second, key, line, depth + 1));
            const auto [earlier, is_new] = lines.emplace(key, line);
            if (!is_new) {
                map.items.back().fail(
                    fmt::format("this key is repeated; it is also on line {}", earlier->second));
            }
        }
    }

    static std::string checked_text(const YAML::Node& yaml, const Node& node) {
        namespace conv = boost::locale::conv;
        try {
            return conv::utf_to_utf<char>(yaml.Scalar(), conv::stop);
        } catch (const conv::conversion_error&) {
            node.fail("this text is not UTF-8. Save the file as UTF-8");
        }
    }

    PlaceOfLine place_of_;
    std::size_t bytes_ = 0;
};

/// What an editor or a paste has probably done to a file that does not parse.
std::string_view likely_cause(const std::string& text) {
    constexpr std::pair<std::string_view, std::string_view> signs[]{
        {"\n\t", ". Indent with spaces, not tabs"},
        {"\u00A0", ". The file holds no-break spaces; replace them with plain ones"},
        {"```", ". Remove the Markdown fences (```)"},
    };
    const auto* found = std::ranges::find_if(
        signs, [&](const auto& sign) { return text.find(sign.first) != std::string::npos; });
    return found != std::end(signs) ? found->second : "";
}

Node parse(std::string text, const std::string& key, const PlaceOfLine& place_of) {
    // YAML allows a lone carriage return as a line's end, and yaml-cpp does not.
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    std::vector<YAML::Node> documents;
    try {
        documents = YAML::LoadAll(text);
    } catch (const YAML::Exception& error) {
        throw InputError(fmt::format("{}: this is not valid YAML: {}{}",
                                     place_of(std::max(error.mark.line, 0) + 1), error.msg,
                                     likely_cause(text)));
    }
    std::erase_if(documents, [](const YAML::Node& document) { return document.IsNull(); });
    if (documents.empty()) {
        throw InputError(fmt::format("{}: the file is empty", place_of(1)));
    }
    if (documents.size() > 1) {
        throw InputError(fmt::format("{}: a second YAML document begins; a file holds one",
                                     place_of(Converter::line_of(documents[1]))));
    }
    return Converter(place_of).convert(documents[0], key, Converter::line_of(documents[0]), 0);
}

void emit(YAML::Emitter& yaml, const Node& node) {
    if (!node.is_map() && !node.is_list()) {
        node.is_scalar() ? yaml << node.scalar : yaml << YAML::Null;
        return;
    }
    if (std::ranges::all_of(node.items, &Node::is_scalar)) {
        yaml << YAML::Flow;
    }
    yaml << (node.is_map() ? YAML::BeginMap : YAML::BeginSeq);
    for (const Node& item : node.items) {
        if (node.is_map()) {
            yaml << YAML::Key << item.key << YAML::Value;
        }
        emit(yaml, item);
    }
    yaml << (node.is_map() ? YAML::EndMap : YAML::EndSeq);
}

void set_folder(Node& node, const std::string& folder) {
    node.folder = folder;
    for (Node& item : node.items) {
        set_folder(item, folder);
    }
}

} // namespace

std::string to_yaml(const Node& node) {
    YAML::Emitter yaml;
    emit(yaml, node);
    return std::string(yaml.c_str()) + "\n";
}

Node read_yaml(const Path& file, const Path& copy) {
    Node document = parse_yaml(read_file(copy.empty() ? file : copy, 32U << 20U), file.string());
    set_folder(document, file.parent_path());
    return document;
}

Node parse_yaml(const std::string& text, const std::string& file_name) {
    return parse(text, "", [&](int line) { return fmt::format("{}:{}", file_name, line); });
}

Node parse_flag_value(const std::string& key, const std::string& text, const std::string& flag) {
    if (text.starts_with('[') || text.starts_with('{')) {
        return parse(text, key, [&](int) { return flag; });
    }
    return {.type = text.empty() ? Node::Type::missing : Node::Type::scalar,
            .key = key,
            .scalar = text,
            .place = flag};
}

} // namespace backbench

#pragma once

#include "contract/settings.hpp"
#include "support/text.hpp"

#include <cstdint>
#include <span>

namespace backbench {

/// A value as the user wrote it, which knows where it stands. Every reading of it either gives
/// what was asked for, or throws an `InputError` with the place, the key and the cause.
struct Node {
    enum class Type : std::uint8_t { missing, scalar, list, map };

    Type type = Type::missing;
    std::string key{}; ///< its key in a map; a list's items share the list's
    std::string scalar{};
    std::vector<Node> items{};
    std::string place{};  ///< "file:line", or a flag
    std::string folder{}; ///< of that file

    static Node of(std::string key, std::string text);
    static Node map_of(std::string key, std::vector<Node> members);
    static Node list_of(std::string key, std::vector<Node> values);

    bool is_scalar() const { return type == Type::scalar; }
    bool is_list() const { return type == Type::list; }
    bool is_map() const { return type == Type::map; }

    [[noreturn]] void fail(std::string_view problem) const;
    std::string complaint(std::string_view problem) const;

    const std::string& text() const;
    double number(Range range = {}) const;
    int count(Range range = at_least(0)) const;
    bool flag() const;
    /// A file's name, which is relative to the file that this stands in.
    std::string path() const;
    /// The place of this word among `options`.
    int choice(const Names& options) const;
    /// The items of a list, or else this one value.
    std::span<const Node> each() const;

    /// A map's member, or null.
    const Node* find(std::string_view member) const;
    const Node& at(std::string_view member) const;
    /// Fails unless this is a map with none but these keys. `owner` names it in the message.
    void allow_only(const Names& keys, std::string_view owner) const;
    /// Adds a member to a map, in place of any with the same key.
    void set(Node member);
    /// Says whether the map had the member.
    bool remove(std::string_view member);

    /// On one line, as YAML.
    std::string spelling() const;
    /// Equal in meaning: 0.50 is 0.5.
    bool means(const Node& other) const;
};

/// "above 0", "from 0 to 1"; empty if any number will do.
std::string describe(Range range);

template <class Enum, class Options> Enum choose(const Node& node, const Options& options) {
    return static_cast<Enum>(node.choice(Names(options.begin(), options.end())));
}

} // namespace backbench

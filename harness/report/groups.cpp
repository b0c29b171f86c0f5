#include "report/groups.hpp"

#include "experiment/labels.hpp"

#include <algorithm>
#include <map>

namespace backbench {
namespace {

template <class LabelOf> Groups group(const CellIndices& chosen, LabelOf label_of_cell) {
    Groups groups;
    std::map<std::string, std::size_t> places;
    for (const int index : chosen) {
        const std::string label = label_of_cell(index);
        const auto [place, is_new] = places.emplace(label, groups.size());
        (is_new ? groups.emplace_back(Group{label, {}}) : groups[place->second])
            .cells.push_back(index);
    }
    return groups;
}

bool is_tag(const Cell& cell, const std::string& key) {
    return cell.algorithm.tags.find(key) != nullptr || cell.problem.tags.find(key) != nullptr;
}

/// "bp", "online", "learning_rate 0.3": a value, with its key unless it speaks for itself.
std::string facet_words(const Cell& cell, const std::string& key) {
    const Node* setting = cell.setting(key);
    return setting == nullptr || is_tag(cell, key) ? facet(cell, key) : setting_words(*setting);
}

std::string words_for(const Cell& cell, const Names& keys) {
    Names words;
    for (const std::string& key : keys) {
        words.push_back(facet_words(cell, key));
    }
    std::erase(words, "");
    return join(words, ", ");
}

Names telling_keys(const Cell& cell) {
    Names keys;
    for (const Variant* variant : {&cell.problem, &cell.algorithm}) {
        for (const Node& tag : variant->tags.items) {
            keys.push_back(tag.key);
        }
        keys = keys + variant->distinctions;
    }
    return keys;
}

/// Where the user has tagged cells, the settings that tell no two of them further apart.
Names said_by_tags(const std::vector<Cell>& cells, const CellIndices& chosen,
                   const Names& used_keys) {
    Names keys;
    Names tags;
    for (const int index : chosen) {
        for (const std::string& key : telling_keys(cells[index])) {
            Names& list = is_tag(cells[index], key) ? tags : keys;
            if (!contains(list, key)) {
                list.push_back(key);
            }
        }
    }
    const auto count_groups = [&](const Names& settings) {
        return group_by(cells, chosen, Names{"problem", "algorithm"} + used_keys + tags + settings)
            .size();
    };
    Names redundant;
    for (std::size_t place = tags.empty() ? 0 : keys.size(); place-- > 0;) {
        Names others = keys;
        others.erase(others.begin() + static_cast<long>(place));
        if (count_groups(others) == count_groups(keys)) {
            redundant.push_back(keys[place]);
            keys = others;
        }
    }
    return redundant;
}

} // namespace

Groups group_by(const std::vector<Cell>& cells, const CellIndices& chosen, const Names& keys) {
    return group(chosen, [&](int index) { return words_for(cells[index], keys); });
}

Groups group_by_rest(const std::vector<Cell>& cells, const CellIndices& chosen,
                     const Names& used_keys) {
    std::map<std::string, bool> is_silent;
    for (const std::string& key : said_by_tags(cells, chosen, used_keys)) {
        is_silent[key] = true;
    }
    const auto says_nothing = [&](const std::string& key) {
        if (!is_silent.contains(key)) {
            Groups values = group_by(cells, chosen, {key});
            std::erase_if(values, [](const Group& value) { return value.label.empty(); });
            is_silent[key] = contains(used_keys, key) || values.size() < 2;
        }
        return is_silent[key];
    };
    return group(chosen, [&](int index) {
        Names titles{"problem", "algorithm"};
        Names details = telling_keys(cells[index]);
        std::erase_if(titles, says_nothing);
        std::erase_if(details, says_nothing);
        if (titles.empty() && details.empty() && !contains(used_keys, "algorithm")) {
            titles = {"algorithm"};
        }
        const std::string title = words_for(cells[index], titles);
        const std::string detail = words_for(cells[index], details);
        return title.empty() || detail.empty() ? title + detail : title + " (" + detail + ")";
    });
}

Groups group_by_problem(const std::vector<Cell>& cells, const CellIndices& chosen) {
    return group(chosen, [&](int index) { return label_of(cells[index].problem); });
}

CellIndices common(const CellIndices& first, const CellIndices& second) {
    CellIndices both;
    std::ranges::set_intersection(first, second, std::back_inserter(both));
    return both;
}

} // namespace backbench

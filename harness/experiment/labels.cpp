#include "experiment/labels.hpp"

#include "experiment/entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace backbench {
namespace {

/// The settings of some variants that the user gave, and that differ among them.
class Differences {
public:
    void add(const Variant& variant, const Node& given) {
        for (const Node& setting : variant.settings.items) {
            values_[setting.key].insert(setting.spelling());
            if (given.find(setting.key) != nullptr) {
                given_.insert(setting.key);
            }
        }
    }

    bool has(const std::string& key) const {
        return given_.contains(key) && values_.at(key).size() > 1;
    }

private:
    std::map<std::string, std::set<std::string>> values_;
    std::set<std::string> given_;
};

const Node& checked_tags(const Node& tags) {
    if (!tags.is_map() || !std::ranges::all_of(tags.items, &Node::is_scalar)) {
        tags.fail("expected keys of your own with one value each, as in {reading: batch}");
    }
    return tags;
}

void label(std::vector<Variant>& variants, const std::vector<Node>& given,
           const Names& common_keys) {
    Differences among_all;
    std::map<std::string, Differences> among_namesakes;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Node* title = given[i].find("label");
        variants[i].title = title != nullptr ? title->text() : variants[i].name;
        if (title != nullptr && trim(title->scalar).empty()) {
            title->fail("a label cannot be blank");
        }
        among_all.add(variants[i], given[i]);
        among_namesakes[variants[i].title].add(variants[i], given[i]);
    }
    std::map<std::string, int> uses;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        Variant& variant = variants[i];
        const bool is_titled = given[i].find("label") != nullptr;
        for (const Node& setting : variant.settings.items) {
            const bool stands_out =
                !is_titled && contains(common_keys, setting.key) && among_all.has(setting.key);
            if (given[i].find(setting.key) != nullptr &&
                (stands_out || among_namesakes[variant.title].has(setting.key))) {
                variant.distinctions.push_back(setting.key);
            }
        }
        if (const Node* tags = given[i].find("tags")) {
            variant.tags = checked_tags(*tags);
        }
        if (const int use = ++uses[label_of(variant)]; use > 1) {
            variant.title += fmt::format(" no. {}", use);
        }
    }
}

} // namespace

void add_labels(std::vector<Cell>& cells, const std::vector<Node>& problems,
                const std::vector<Node>& algorithms) {
    std::vector<Variant> problem_variants(problems.size());
    std::vector<Variant> algorithm_variants(algorithms.size());
    for (const Cell& cell : cells) {
        problem_variants[cell.problem_index] = cell.problem;
        algorithm_variants[cell.algorithm_index] = cell.algorithm;
    }
    label(problem_variants, problems, {});
    label(algorithm_variants, algorithms, names_of(schedule_settings()));
    for (Cell& cell : cells) {
        cell.problem = problem_variants[cell.problem_index];
        // A plugin's name says little of a problem that is read from a file.
        for (const Node& file : cell.files.items) {
            if (cell.problem.title == cell.problem.name &&
                !contains(cell.problem.distinctions, file.key)) {
                cell.problem.distinctions.push_back(file.key);
            }
        }
        // The settings stay, since `per_problem` may have changed them.
        Node settings = std::move(cell.algorithm.settings);
        cell.algorithm = algorithm_variants[cell.algorithm_index];
        cell.algorithm.settings = std::move(settings);
    }
}

std::string label_of(const Variant& variant, const Names& left_out) {
    Names details;
    for (const Node& tag : variant.tags.items) {
        if (!contains(left_out, tag.key)) {
            details.push_back(tag.scalar);
        }
    }
    for (const std::string& key : variant.distinctions) {
        if (!contains(left_out, key)) {
            details.push_back(setting_words(variant.settings.at(key)));
        }
    }
    return variant.title + (details.empty() ? "" : " (" + join(details, ", ") + ")");
}

std::string value_words(const Node& setting) {
    if (!setting.is_map() || setting.items.size() != 1) {
        return setting.spelling();
    }
    const Node& member = setting.items[0];
    return member.is_list() ? "given " + member.key : member.key + " " + member.spelling();
}

std::string setting_words(const Node& setting) {
    const bool speaks_for_itself =
        setting.is_map() || (setting.key == "update" && !parse_number(setting.scalar));
    return speaks_for_itself ? value_words(setting) : setting.key + " " + value_words(setting);
}

} // namespace backbench

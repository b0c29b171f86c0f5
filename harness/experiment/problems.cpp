#include "experiment/problems.hpp"

#include "experiment/entries.hpp"
#include "support/digest.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace backbench {
namespace {

std::vector<const Patterns*> sets_of(const Problem& problem) {
    std::vector<const Patterns*> sets;
    for (const int index : upto(problem.splits())) {
        const Problem& split = problem.split_for(index);
        sets.insert(sets.end(), {&split.training, &split.validation, &split.test});
    }
    return sets;
}

bool is_finite(const Patterns& set) {
    for (const int p : upto(set.size())) {
        const PatternRow row = set.row(p);
        for (const int column : upto(set.width())) {
            if (!std::isfinite(row[column])) {
                return false;
            }
        }
    }
    return true;
}

void check(const Problem& problem) {
    const Patterns& training = problem.training;
    if (training.size() == 0 || training.inputs() == 0 || training.outputs() == 0) {
        throw std::invalid_argument("it has no patterns with inputs and targets");
    }
    for (const Patterns* set : sets_of(problem)) {
        if (set->size() > 0 &&
            (set->inputs() != training.inputs() || set->outputs() != training.outputs())) {
            throw std::invalid_argument("its sets differ in their number of inputs or targets");
        }
        if (!is_finite(*set)) {
            throw std::invalid_argument("its patterns hold a number that is not finite");
        }
    }
    // A rule's state and its batches are laid out once for all of a cell's trials.
    for (const Problem& split : problem.other_splits) {
        if (split.training.size() != training.size()) {
            throw std::invalid_argument("its splits differ in their number of training patterns");
        }
    }
}

std::string digest_of_items(const auto& items) {
    return digest_of(std::as_bytes(std::span(items)));
}

} // namespace

std::shared_ptr<const Problem> make_problem(const ProblemPlugin& plugin, const Node& given) {
    auto problem = std::make_shared<Problem>();
    try {
        plugin.make(Resolver(given).settings(), *problem);
        check(*problem);
    } catch (const std::invalid_argument& error) {
        if (!path_settings(plugin).empty()) {
            // Such a message has a place of its own, in the file that was read.
            throw InputError(error.what());
        }
        given.at("name").fail(
            fmt::format("{} cannot be made: {}", plugin.about.name, error.what()));
    }
    return problem;
}

std::string digest_of(const Problem& problem) {
    std::map<const void*, std::string> shared;
    std::string digests;
    for (const Patterns* set : sets_of(problem)) {
        std::string& of_values = shared[&set->values()];
        if (of_values.empty()) {
            of_values = digest_of_items(set->values());
        }
        digests += of_values + digest_of_items(set->chosen()) + digest_of_items(set->scalings());
    }
    return digest_of_items(digests);
}

Names path_settings(const ProblemPlugin& plugin) {
    SettingDescriptions settings = settings_of(plugin);
    std::erase_if(settings, [](const SettingDescription& one) { return one.type != "path"; });
    return names_of(settings);
}

Names drop_absent(std::vector<Node>& points, const Registry& registry) {
    Names absent;
    std::erase_if(points, [&](const Node& point) {
        const Node* optional = point.find("optional");
        if (optional == nullptr || !optional->flag()) {
            return false;
        }
        return std::ranges::any_of(path_settings(problem_of(point, registry)),
                                   [&](const std::string& key) {
                                       const Node& file = point.at(key);
                                       const bool is_absent = !std::filesystem::exists(file.path());
                                       if (is_absent && !contains(absent, file.scalar)) {
                                           absent.push_back(file.scalar);
                                       }
                                       return is_absent;
                                   });
    });
    return absent;
}

} // namespace backbench

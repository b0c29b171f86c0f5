#include "store/identity.hpp"

#include "experiment/labels.hpp"
#include "store/json.hpp"
#include "support/digest.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>

namespace backbench {
namespace {

/// A file counts by its contents, which the data's digest covers.
Node settings_without_paths(const Cell& cell, const Variant& variant) {
    Node settings = variant.settings;
    if (&variant == &cell.problem) {
        for (const Node& file : cell.files.items) {
            settings.remove(file.key);
        }
    }
    return settings;
}

std::string data_words(const Cell& cell) {
    return fmt::format("{} {} {} {}", cell.data_digest, cell.network, cell.patterns,
                       cell.held_out.has_classes);
}

void add_changed_settings(const std::string& owner, const Node& before, const Node& after,
                          Names& changes) {
    const auto spelt = [](const Node& settings, const std::string& key) {
        return settings.find(key) != nullptr ? settings.at(key).spelling() : "none";
    };
    Node all = before;
    for (const Node& setting : after.items) {
        all.set(setting);
    }
    for (const Node& setting : all.items) {
        const std::string first = spelt(before, setting.key);
        const std::string second = spelt(after, setting.key);
        if (first != second) {
            changes.push_back(fmt::format("the setting {} of {} ({} against {})", setting.key,
                                          owner, second, first));
        }
    }
}

} // namespace

std::string identity_of(const Design& design, const Cell& cell, const std::string& engine_digest) {
    Node parts = Node::list_of(
        "", {Node::of("", fmt::format("{} {} {} {}", design.seed, name_of(design.precision),
                                      engine_digest, data_words(cell)))});
    for (const Variant* variant : {&cell.problem, &cell.algorithm}) {
        parts.items.push_back(Node::of("", variant->name + " " + variant->digest));
        parts.items.push_back(settings_without_paths(cell, *variant));
    }
    return digest_of_text(to_json(parts)).substr(0, 32);
}

Names identities_of(const Design& design, const std::string& engine_digest) {
    Names identities(design.cells.size());
    tbb::parallel_for(std::size_t{0}, identities.size(), [&](std::size_t cell) {
        identities[cell] = identity_of(design, design.cells[cell], engine_digest);
    });
    return identities;
}

std::string presentation_of(const Design& design, const Node& report) {
    Node parts = Node::list_of("", {report});
    for (const Cell& cell : design.cells) {
        parts.items.push_back(Node::of("", cell.tuning));
        // The same data may lie at another path on each machine.
        Names paths;
        std::ranges::transform(cell.files.items, std::back_inserter(paths), &Node::key);
        for (const Variant* variant : {&cell.problem, &cell.algorithm}) {
            parts.items.push_back(Node::of("", label_of(*variant, paths)));
            parts.items.push_back(variant->tags);
        }
    }
    return to_json(parts);
}

Names changes_between(const Cell& before, const Cell& after) {
    Names changes;
    for (const auto part : {&Cell::problem, &Cell::algorithm}) {
        const Variant& first = before.*part;
        const Variant& second = after.*part;
        if (first.name != second.name) {
            return {fmt::format("the plugin ({} against {})", second.name, first.name)};
        }
        if (first.digest != second.digest) {
            changes.push_back("the code of " + first.name);
        }
        add_changed_settings(first.name, settings_without_paths(before, first),
                             settings_without_paths(after, second), changes);
    }
    if (before.data_digest != after.data_digest) {
        changes.push_back("the data of " + label_of(before.problem));
    }
    return changes;
}

std::string cell_words(const Design& design, int cell) {
    return fmt::format("cell {} ({} on {})", cell, label_of(design.cells[cell].algorithm),
                       label_of(design.cells[cell].problem));
}

} // namespace backbench

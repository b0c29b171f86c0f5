#include "store/rebuild.hpp"

#include "support/digest.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace backbench {
namespace {

/// The first place that has the file as it was, or else the first that has it at all.
Path located(const Node& file, const Path& given, const Path& folder) {
    const Path recorded = file.at("path").text();
    std::vector<Path> places{recorded, given, given.filename()};
    for (Path above = std::filesystem::canonical(folder); above.has_relative_path();
         above = above.parent_path()) {
        places.insert(places.end(), {above / given, above / given.filename()});
    }
    std::erase_if(places, [](const Path& place) {
        std::error_code ignored;
        return !std::filesystem::is_regular_file(place, ignored);
    });
    if (places.empty()) {
        throw InputError(fmt::format("the data file {} is no longer there. Put {} in {}",
                                     recorded.string(), given.filename().string(),
                                     folder.string()));
    }
    const auto same = std::ranges::find(places, file.at("sha256").text(), digest_of_file);
    return std::filesystem::absolute(same != places.end() ? *same : places[0]);
}

void require_plugin(const auto& plugins, const std::string& name) {
    if (!plugins.contains(name)) {
        throw InputError(fmt::format(
            "these results need the plugin {}, which is not built in. Name it with --plugin LIB",
            name));
    }
}

} // namespace

Experiment rebuild(const Design& design, const std::vector<int>& cells, const Path& folder,
                   const Registry& registry) {
    Experiment experiment{{design.seed, design.trials, design.precision, {}}, {}};
    // The cells of one problem are read together, and so share its data.
    for (auto next = cells.begin(); next != cells.end();) {
        Cell first = design.cells[*next];
        require_plugin(registry.problems(), first.problem.name);
        for (Node& file : first.files.items) {
            file.set(Node::of("path",
                              located(file, first.problem.settings.at(file.key).text(), folder)));
        }
        const auto shares_problem = [&](const Cell& cell) {
            return cell.problem_index == first.problem_index &&
                   cell.problem.settings.means(first.problem.settings);
        };
        Node algorithms = Node::list_of("algorithms", {});
        for (; next != cells.end() && shares_problem(design.cells[*next]); ++next) {
            const Cell& cell = design.cells[*next];
            require_plugin(registry.algorithms(), cell.algorithm.name);
            algorithms.items.push_back(document_for(design, cell).at("algorithms"));
        }
        Node document = document_for(design, first);
        document.set(algorithms);
        Experiment part = read_experiment(document, registry);
        std::ranges::move(part.design.cells, std::back_inserter(experiment.design.cells));
        std::ranges::move(part.trainings, std::back_inserter(experiment.trainings));
    }
    return experiment;
}

} // namespace backbench

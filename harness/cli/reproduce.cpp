#include "cli/commands.hpp"
#include "cli/study.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <cstdlib>

namespace backbench {
namespace {

/// Makes `folder` look to make and LaTeX like the root of a checkout.
void link_papers(const Path& folder) {
    const Path link = folder / "paper";
    const auto status = std::filesystem::symlink_status(link);
    const bool is_ours = is_symlink(status) && read_symlink(link).filename() == "papers";
    if (exists(status) && !is_ours) {
        throw InputError(fmt::format("{} is in the way. Give --out another folder", link.string()));
    }
    create_directories(folder);
    remove(link);
    create_directory_symlink(program_folder() / "papers", link);
}

int reproduce(const Arguments& arguments) {
    if (!arguments.operands().empty()) {
        throw InputError("name the folder with --out");
    }
    if (arguments.has("verify") && arguments.has("baselines")) {
        throw InputError("give --verify or --baselines, not both");
    }
    const std::string goal = arguments.has("verify")      ? "verify"
                             : arguments.has("baselines") ? "baselines"
                                                          : "reproduce";
    const Path folder = output_folder(arguments);
    link_papers(folder);
    fmt::print(stderr, "Working in {}\n", folder.string());

    current_path(folder);
    setenv("BACKBENCH_PROGRAM", program_file().c_str(), 1);
    // Its output passes through as it comes, and its status of 2 must not be taken for ours.
    return std::system(("make --file=paper/installed.mk " + goal).c_str()) == 0 ? 0 : 1;
}

} // namespace

Command reproduce_command() {
    return {"reproduce",
            "",
            "Run the shipped papers again, and typeset them",
            {{"out", "DIR", "where to put results/ (default: a new folder, runs/run-N)"},
             {"baselines", nullptr, "add the section on tuned baselines, which takes longer"},
             {"verify", nullptr, "only check that this machine gives the shipped digests"}},
            {"reproduce --out papers"},
            reproduce};
}

} // namespace backbench

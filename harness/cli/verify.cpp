#include "store/verify.hpp"

#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/study.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

namespace backbench {
namespace {

std::optional<TrialSample> sample_asked_for(const Arguments& arguments) {
    if (arguments.has("sample")) {
        return TrialSample{arguments.value("sample").count(at_least(1)),
                           arguments.has("seed") ? read_seed(arguments.value("seed")) : 1};
    }
    if (arguments.has("seed")) {
        throw InputError("--seed chooses a sample, so give --sample N too");
    }
    return std::nullopt;
}

void print_findings(const Verification& found) {
    for (const std::string& name : found.altered_files) {
        fmt::print("{} is not as the run wrote it: it was cut short, edited or deleted.\n", name);
    }
    if (!found.edited_cells.empty()) {
        fmt::print("The manifest's seed, settings or digests were edited for {}.\n",
                   first_few(found.edited_cells));
    }
    if (!found.changes.empty()) {
        fmt::print("Changed since the run: {}.\n", first_few(found.changes, 12));
    } else if (found.altered_files.empty()) {
        fmt::print("The code, the data and the settings are those of the run.\n");
    }
    fmt::print("Trained {} of {} again. ", grouped(found.checked), counted(found.stored, "trial"));
    if (found.differing == 0) {
        fmt::print("All agree with trials.csv, bit for bit.\n");
        return;
    }
    fmt::print("{} {} from trials.csv. The first is {}\n", grouped(found.differing),
               found.differing == 1 ? "differs" : "differ", found.first_difference);
    fmt::print("A run into this folder may reuse the stored trials. Delete its {} first.\n",
               journal_name);
    if (!found.bits_promised) {
        fmt::print(
            "A rule over plain double may give other bits on another machine or compiler.\n");
    }
}

int verify_folder(const Arguments& arguments) {
    const Path folder = arguments.operand("a results folder");
    const Registry registry(arguments.plugins());
    const Verification found = [&] {
        ProgressLine progress("verifying");
        return verify(folder, sample_asked_for(arguments), registry,
                      {thread_count(arguments), [&](double share) { progress.show(share); }});
    }();
    print_findings(found);
    fmt::print("{} {}.\n", folder.string(), found.passed() ? "is verified" : "does not verify");
    return found.passed() ? 0 : 1;
}

} // namespace

Command verify_command() {
    return {"verify",
            "DIR",
            "Train a folder's trials again, and compare them with those stored",
            {{"sample", "N", "only N trials of each cell, chosen at random (default: all)"},
             {"seed", "N", "chooses the sample (default 1)"},
             threads_option,
             plugin_option},
            {"verify runs/run-1", "verify runs/run-1 --sample 20"},
            verify_folder};
}

} // namespace backbench

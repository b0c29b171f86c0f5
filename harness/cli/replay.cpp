#include "runner/replay.hpp"

#include "cli/commands.hpp"
#include "store/csv.hpp"
#include "store/rebuild.hpp"
#include "store/results.hpp"
#include "support/input_error.hpp"

#include <algorithm>

namespace backbench {
namespace {

std::string words_for(const Trial& trial) {
    return fmt::format("{} after {}, half_sse {}", name_of(trial.outcome),
                       counted(trial.epochs, "epoch"), exact_text(trial.half_sse));
}

void print_row(const Moment& moment, bool with_weights) {
    Names fields{std::to_string(moment.epoch)};
    for (const double quantity : moment.quantities) {
        // Only the error is ever NaN for a reason; a saturation that does not apply is left empty.
        fields.push_back(std::isnan(quantity) && fields.size() == 2 ? "" : exact_text(quantity));
    }
    if (with_weights) {
        std::ranges::transform(moment.weights, std::back_inserter(fields), exact_text);
    }
    fmt::print("{}\n", join(fields, ","));
}

/// As `init: {file: ...}` reads them.
void export_weights(const Path& file, const std::vector<double>& weights) {
    Names numbers;
    std::ranges::transform(weights, std::back_inserter(numbers), exact_text);
    write_file(file, fmt::format("{{weights: [{}]}}\n", join(numbers, ", ")));
}

int replay_trial(const Arguments& arguments) {
    const Path folder = arguments.operand("a results folder");
    const Results results = read_results(folder);
    const Design& design = results.design;
    const int cell =
        arguments.value("cell").count(between(0, static_cast<double>(design.cells.size()) - 1));
    const int trial = arguments.value("trial").count(between(0, design.trials - 1));
    const Registry registry(arguments.plugins());
    const Experiment experiment = rebuild(design, {cell}, folder, registry);
    const Training& training = experiment.trainings[0];
    if (experiment.design.cells[0].data_digest != design.cells[cell].data_digest) {
        throw InputError(fmt::format(
            "the data of cell {} has changed since the run: its digest is not the manifest's",
            cell));
    }

    Names header = quantity_names(training);
    for (const int i : upto(arguments.has("weights") ? training.shape.weights() : 0)) {
        header.push_back(fmt::format("w{}", i));
    }
    fmt::print("epoch,{}\n", join(header, ","));
    const Trial replayed =
        replay(training, trial, EngineLibrary(registry.target()), {},
               [&](const Moment& moment) { print_row(moment, arguments.has("weights")); });
    std::fflush(stdout);

    const std::string stored = words_for(results.cells[cell].trials[trial]);
    if (words_for(replayed) != stored) {
        const bool code_changed =
            experiment.design.cells[0].algorithm.digest != design.cells[cell].algorithm.digest;
        throw std::runtime_error(
            fmt::format("the replay ended in {}, but the stored trial in {}{}", words_for(replayed),
                        stored, code_changed ? ". The algorithm's source has changed since." : ""));
    }
    fmt::print(stderr, "As stored: {}.\n", stored);
    if (arguments.has("export")) {
        export_weights(arguments.value("export").scalar,
                       final_weights(training, trial, EngineLibrary(registry.target())));
    }
    return 0;
}

} // namespace

Command replay_command() {
    return {"replay",
            "DIR",
            "Run one stored trial again, and print each epoch as CSV",
            {{"cell", "N", "the cell, from 0"},
             {"trial", "N", "the trial, from 0"},
             {"weights", nullptr, "print the weights too"},
             {"export", "FILE", "write the final weights, for init: {file: FILE}"},
             plugin_option},
            {"replay runs/run-1 --cell 0 --trial 7"},
            replay_trial};
}

} // namespace backbench

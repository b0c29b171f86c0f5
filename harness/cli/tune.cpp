#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/study.hpp"
#include "experiment/labels.hpp"
#include "experiment/yaml.hpp"
#include "report/render/terminal.hpp"
#include "store/csv.hpp"
#include "tuning/tuning.hpp"

namespace backbench {
namespace {

std::string settings_text(const CellTuning& cell, const Attempt& attempt) {
    Names settings;
    for (std::size_t d = 0; d < cell.dimensions.size(); ++d) {
        settings.push_back(fmt::format("{} {}", cell.dimensions[d].key, attempt.values[d]));
    }
    return join(settings, ", ");
}

std::string criterion_words(const Design& design) {
    Names criteria;
    for (const Cell& cell : design.cells) {
        const std::string criterion = cell.can_succeed()             ? "fewest passes per success"
                                      : cell.held_out.validation > 0 ? "lowest validation error"
                                                                     : "lowest training error";
        if (!contains(criteria, criterion)) {
            criteria.push_back(criterion);
        }
    }
    return enumerate(criteria, "or");
}

Table choices_table(const Tuning& tuning) {
    Table table{"tuning",
                "Chosen settings",
                fmt::format("The {} won.", criterion_words(tuning.design())),
                {text_column("algorithm"), {"tried"}, text_column("best"), text_column("warning")}};
    for (std::size_t index = 0; index < tuning.cells().size(); ++index) {
        const CellTuning& cell = tuning.cells()[index];
        const Cell& described = tuning.design().cells[index];
        if (cell.attempts.empty()) {
            continue;
        }
        Names warnings;
        if (!cell.keys_at_edge().empty()) {
            warnings.push_back("at the edge of its range: " + enumerate(cell.keys_at_edge()));
        }
        if (described.can_succeed() && cell.best().successes == 0) {
            warnings.emplace_back("nothing succeeded, so the lowest error won");
        }
        table.add_row(label_of(described.problem),
                      {label_of(described.algorithm), std::to_string(cell.attempts.size()),
                       settings_text(cell, cell.best()), join(warnings, "; ")});
    }
    return table;
}

void write_attempts(const Path& path, const Tuning& tuning) {
    const auto if_finite = [](double value) {
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    };
    CsvWriter csv(path, {"cell", "settings", "trials", "successes", "ert_passes", "median_half_sse",
                         "chosen", "at_edge", "validation_sep"});
    for (const int index : upto(static_cast<int>(tuning.cells().size()))) {
        const CellTuning& cell = tuning.cells()[index];
        for (const Attempt& attempt : cell.attempts) {
            const bool is_chosen = &attempt == &cell.best();
            csv.row(index, csv_text(settings_text(cell, attempt)), tuning.rules().trials,
                    std::to_string(attempt.successes), if_finite(attempt.ert_passes),
                    if_finite(attempt.median_half_sse), is_chosen ? "true" : "false",
                    is_chosen ? join(cell.keys_at_edge(), " ") : "",
                    if_finite(attempt.validation_sep));
        }
    }
    csv.close();
}

int tune(const Arguments& arguments) {
    const Registry registry(arguments.plugins());
    const ThreadLimit threads(arguments);
    Node document = document_from(arguments, registry);
    for (const auto& [option, key] :
         {std::pair{"budget", "budget"}, {"tuning-trials", "trials"}, {"search", "search"}}) {
        if (arguments.has(option)) {
            Node rules =
                document.find("tune") != nullptr ? document.at("tune") : Node::map_of("tune", {});
            rules.set(
                parse_flag_value(key, arguments.value(option).scalar, fmt::format("--{}", option)));
            document.set(rules);
        }
    }
    Tuning tuning(document, registry, report_keys());
    // The report's plan is checked against the tuned experiment's form before any time is spent.
    const Study untuned(tuning.tuned_document(), registry);
    untuned.announce();
    const Device device(arguments, registry, untuned.experiment.trainings);
    Workplace workplace(output_folder(arguments));
    auto& [folder, journal] = workplace;
    long reused = 0;
    {
        ProgressLine progress("tuning");
        reused = tuning.search(
            journal, device.engine(),
            {threads.count(), [&](double share) { progress.show(share); }, device.gpu()});
    }
    if (reused > 0) {
        say(fmt::format("The search reused {} from this folder.", counted(reused, "trial")));
    }
    const Node tuned = tuning.tuned_document();
    write_file(folder.staging() / "tuned.yaml",
               "# Written by `backbench tune`. `backbench run` takes it as it is.\n" +
                   to_yaml(tuned));
    write_attempts(folder.staging() / "tuning.csv", tuning);
    fmt::print("{}\n", to_text(choices_table(tuning)));
    carry_out(Study(tuned, registry), device, arguments, workplace);
    return 0;
}

} // namespace

Command tune_command() {
    std::vector<Option> options = study_options();
    options.insert(options.end(),
                   {{"budget", "N", "settings to try for each algorithm and problem (default 32)"},
                    {"tuning-trials", "N", "trials of each of those (default 32)"},
                    {"search", "METHOD", "quasi-random (default) or grid"}});
    return {"tune",
            "[FILE.yaml]",
            "Tune each algorithm on an equal budget, then compare on fresh trials",
            options,
            {"tune --algorithm bp,rprop,adam --problem parity",
             "tune --suite classic --algorithm annealing --out tuned"},
            tune};
}

} // namespace backbench

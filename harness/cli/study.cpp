#include "cli/study.hpp"

#include "cli/interruption.hpp"
#include "cli/progress.hpp"
#include "experiment/overrides.hpp"
#include "experiment/yaml.hpp"
#include "report/figures/probes.hpp"
#include "report/render/csv.hpp"
#include "report/report.hpp"
#include "store/identity.hpp"
#include "store/resume.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>
#include <tbb/global_control.h>

#include <ctime>

namespace backbench {
namespace {

/// Adds the names of `--algorithm a,b` or `--problem a,b` to a list of the document.
void add_entries(Node& document, const std::string& option, const Arguments& arguments) {
    Node list = Node::list_of(option + "s", {});
    if (const Node* given = document.find(list.key)) {
        list.items.assign(given->each().begin(), given->each().end());
    }
    for (const std::string& names : arguments.all(option)) {
        for (const std::string& name : split(names, ',')) {
            list.items.push_back(Node::of("", std::string(trim(name))));
            list.items.back().place = "--" + option;
        }
    }
    if (arguments.has(option)) {
        document.set(list);
    }
}

Path experiment_file(const Arguments& arguments) {
    if (!arguments.has("suite")) {
        return arguments.operand("one experiment file");
    }
    if (!arguments.operands().empty()) {
        throw InputError("give an experiment file or --suite, not both");
    }
    const Path folder = program_folder() / "suites";
    Names suites;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        suites.push_back(entry.path().stem());
    }
    std::ranges::sort(suites);
    return folder / (suites[arguments.value("suite").choice(suites)] + ".yaml");
}

std::string reuse_words(const Resumed& resumed, const Design& design) {
    if (resumed.trained == 0) {
        return fmt::format("Reused {} from this folder, and trained none.",
                           counted(resumed.reused, "trial"));
    }
    Names names;
    for (const int cell : resumed.trained_cells) {
        names.push_back(cell_words(design, cell));
    }
    const bool is_in_all = names.size() == design.cells.size() && names.size() > 1;
    return fmt::format("Reused {} from this folder, and trained {}, in {}.",
                       counted(resumed.reused, "trial"), grouped(resumed.trained),
                       is_in_all ? "all cells" : first_few(names));
}

} // namespace

std::vector<Option> study_options() {
    return {
        {"suite", "NAME", "a shipped experiment in place of a file, such as classic"},
        {"algorithm", "A,B", "algorithms to run, after the file's if there is one", true},
        {"problem", "P,Q", "problems to run them on, likewise", true},
        {"set", "KEY=VALUE", "a setting for every plugin that has it; KEY=[1,2] is a grid", true},
        {"trials", "N", "trials in each cell (default: the file's, or 100)"},
        {"seed", "N", "the seed (default: the file's, or 1)"},
        out_option,
        threads_option,
        device_option,
        no_report_option,
        plugin_option,
    };
}

Node document_from(const Arguments& arguments, const Registry& registry) {
    Node document = Node::map_of("", {});
    std::string name =
        join(arguments.all("algorithm"), ",") + " on " + join(arguments.all("problem"), ",");
    if (!arguments.operands().empty() || arguments.has("suite")) {
        const Path file = experiment_file(arguments);
        document = read_yaml(file, arguments.has("copy") ? arguments.value("copy").scalar : "");
        name = file.stem();
    } else if (!arguments.has("algorithm") || !arguments.has("problem")) {
        throw InputError("name an experiment file, or give both --algorithm and --problem");
    }
    document.allow_only(experiment_keys() + report_keys(), "an experiment");
    if (document.find("name") == nullptr) {
        document.set(Node::of("name", name));
    }
    add_entries(document, "algorithm", arguments);
    add_entries(document, "problem", arguments);
    apply_settings(document, arguments.all("set"), registry,
                   Names{"seed", "trials", "precision"} + report_keys());
    for (const std::string option : {"seed", "trials"}) {
        if (arguments.has(option)) {
            document.set(parse_flag_value(option, arguments.value(option).scalar, "--" + option));
        }
    }
    return document;
}

Path output_folder(const Arguments& arguments) {
    return arguments.has("out") ? Path(arguments.value("out").scalar) : new_folder("runs", "run");
}

int thread_count(const Arguments& arguments) {
    return arguments.has("threads") ? arguments.value("threads").count(between(1, 1024))
                                    : available_threads();
}

ThreadLimit::ThreadLimit(const Arguments& arguments)
    : count_(thread_count(arguments)), control_(std::make_shared<tbb::global_control>(
                                           tbb::global_control::max_allowed_parallelism, count_)) {}

void say(const std::string& sentence) {
    if (!sentence.empty()) {
        fmt::print(stderr, "{}\n", sentence);
    }
}

std::string leftover_words(const Journal& journal) {
    const long trials = journal.unread();
    return trials == 0 ? ""
                       : fmt::format("{} also keeps {} that this experiment does not name, or that "
                                     "other code, data or settings made.",
                                     journal_name, counted(trials, "trial"));
}

Study::Study(const Node& document, const Registry& registry)
    : experiment(read_experiment(document, registry, report_keys())), report(document) {
    std::erase_if(report.items,
                  [](const Node& member) { return !contains(report_keys(), member.key); });
    plan = read_plan(report, experiment.design);
    check_probes(plan, experiment);
}

void Study::announce() const { say(join(experiment.remarks, "\n")); }

Workplace::Workplace(const Path& path) : folder(path), journal(path, Journal::Access::write) {
    say(journal.damage());
    advise_on_interruption(path);
}

void carry_out(const Study& study, const Device& device, const Arguments& arguments,
               Workplace& workplace, Shard shard) {
    auto& [folder, journal] = workplace;
    const Experiment& experiment = study.experiment;
    const Design& design = experiment.design;
    const EngineLibrary& engine = device.engine();
    Circumstances circumstances{engine.digest(), device.target(), thread_count(arguments),
                                std::time(nullptr)};

    const auto started = std::chrono::steady_clock::now();
    Resumed resumed;
    {
        const std::string all = counted(std::ssize(design.cells) * design.trials, "trial");
        ProgressLine progress(shard.is_whole() ? all : "shard " + shard.text() + " of " + all);
        resumed = resume(
            experiment, shard, journal, engine,
            {circumstances.threads, [&](double share) { progress.show(share); }, device.gpu()});
    }
    if (resumed.reused > 0 || journal.unread() > 0) {
        say(reuse_words(resumed, design));
    }
    say(leftover_words(journal));
    Results results{design, study.report, std::move(resumed.cells)};
    if (shard.is_whole()) {
        results.probes = probe(
            study.plan, [&](int cell) -> const Training& { return experiment.trainings[cell]; },
            results, engine);
    }
    circumstances.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    circumstances.reused = resumed.reused;
    circumstances.shard = shard;

    // The trials are safe before anything is derived from them.
    say(folder.publish(write_results(folder.staging(), results, circumstances)));
    if (shard.is_whole()) {
        present(Analysis(results, study.plan), !arguments.has("no-report"), folder);
    } else {
        fmt::print("Shard {} is in {}, with {}. `backbench merge` joins the shards.\n",
                   shard.text(), folder.path().string(),
                   counted(resumed.reused + resumed.trained, "trial"));
    }
}

void present(const Analysis& analysis, bool with_report, ResultsFolder& folder) {
    write_statistics(folder.staging(), analysis);
    const Names troubles = with_report ? write_report(folder.staging(), analysis) : Names{};
    say(folder.publish());
    fmt::print("{}", terminal_report(analysis));
    std::fflush(stdout);
    say(join(troubles, "\n"));
    say(fmt::format("Results are in {}{}", folder.path().string(),
                    with_report ? "; open report.html there." : "."));
}

} // namespace backbench

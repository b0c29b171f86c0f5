#include "cli/commands.hpp"
#include "cli/study.hpp"
#include "experiment/entries.hpp"
#include "report/render/drawing.hpp"
#include "report/render/latex.hpp"
#include "report/render/markdown.hpp"
#include "report/render/terminal.hpp"
#include "store/json.hpp"
#include "support/input_error.hpp"
#include "timing/benchmarks.hpp"
#include "timing/exhibits.hpp"

#include <fmt/format.h>

#include <set>

namespace backbench {
namespace {

constexpr const char* timings_file = "timings.json";

/// The distinct words of an option such as `--algorithm a,b`.
Names words_of(const Arguments& arguments, const std::string& option) {
    Names words;
    for (const std::string& list : arguments.all(option)) {
        for (const std::string& word : split(list, ',')) {
            if (!contains(words, trim(word))) {
                words.emplace_back(trim(word));
            }
        }
    }
    return words;
}

/// The experiment as `run` would read it, with an entry for each plugin that is to be timed.
Node document_to_time(const Arguments& arguments, const Registry& registry, Selection wanted) {
    Names words = arguments.operands();
    const auto pass_on = [&](const std::string& option, const Names& values) {
        for (const std::string& value : values) {
            words.insert(words.end(), {"--" + option, value});
        }
    };
    pass_on("suite", arguments.all("suite"));
    if (words.empty()) {
        pass_on("suite", {"timing"});
        if (wanted.algorithms.empty()) {
            wanted.algorithms = names_of(registry.algorithms());
        }
        for (const auto& [name, problem] : registry.problems()) {
            if (!problem.built_in && !arguments.has("problem")) {
                wanted.problems.push_back(name);
            }
        }
    }
    const Node file = document_from(Arguments(words, study_options()), registry);
    for (auto [option, names] : {std::pair<std::string, Names>{"algorithm", wanted.algorithms},
                                 {"problem", wanted.problems}}) {
        if (const Node* list = file.find(option + "s")) {
            for (const Node& entry : entries_of(*list)) {
                std::erase(names, entry.at("name").text());
            }
        }
        pass_on(option, names);
    }
    for (const std::string option : {"set", "trials", "seed"}) {
        pass_on(option, arguments.all(option));
    }
    return document_from(Arguments(words, study_options()), registry);
}

std::vector<Subject> subjects_from(const Arguments& arguments, const Registry& registry) {
    const Selection selection{words_of(arguments, "algorithm"), words_of(arguments, "problem")};
    const Node document = document_to_time(arguments, registry, selection);
    std::vector<Node> documents;
    for (const std::string& precision : words_of(arguments, "precision")) {
        documents.push_back(document);
        documents.back().set({Node::Type::scalar, "precision", precision, {}, "--precision"});
    }
    std::vector<Subject> subjects;
    for (const Node& each : documents.empty() ? std::vector{document} : documents) {
        const Subjects found = read_subjects(each, registry, selection);
        subjects.insert(subjects.end(), found.timed.begin(), found.timed.end());
        for (const std::string& remark : found.remarks) {
            fmt::print(stderr, "{}\n", remark);
        }
    }
    if (subjects.empty()) {
        throw InputError("every pair is refused, so there is nothing to time");
    }
    return subjects;
}

/// Times cannot be made again, and must not mix with results that can.
void require_unused_out(const Arguments& arguments) {
    if (!arguments.has("out")) {
        return;
    }
    const Path folder = arguments.value("out").scalar;
    if (folder.empty() || (exists(folder) && !(is_directory(folder) && is_empty(folder)))) {
        throw InputError(fmt::format("--out: '{}' is no new or empty folder", folder.string()));
    }
    std::error_code error;
    create_directories(folder, error);
    if (error) {
        throw InputError(fmt::format("--out: {}: {}", folder.string(), error.message()));
    }
}

void print_tables(const Exhibits& exhibits, const Arguments& arguments) {
    for (const Table& table : exhibits.tables) {
        fmt::print("{}\n", arguments.has("markdown") ? to_markdown(table) : to_text(table));
    }
    std::fflush(stdout);
}

void write_exhibits(const Exhibits& exhibits, const Path& folder) {
    for (const Table& table : exhibits.tables) {
        write_file(folder / "tables" / (table.name + ".tex"), to_latex(table, "timing"));
    }
    std::set<std::string> troubles;
    for (const Figure& figure : exhibits.figures) {
        const std::string trouble = draw_figure(folder / "figures", figure);
        write_file(folder / "figures" / (figure.name + ".tex"),
                   to_latex(figure, trouble.empty(), "timing"));
        if (!trouble.empty() && troubles.insert(trouble).second) {
            fmt::print(stderr, "{}\n", trouble);
        }
    }
}

TimingRun saved_run(const Path& path) {
    const Path file = is_directory(path) ? path / timings_file : path;
    return read_timings(from_json(read_file(file), file));
}

int compare_runs(const Arguments& arguments) {
    if (arguments.operands().size() != 2) {
        throw InputError("--compare takes two timing runs: their folders, or their JSON files");
    }
    for (const Option& option : bench_command().options) {
        if (arguments.has(option.name) && !contains({"compare", "out", "markdown"}, option.name)) {
            throw InputError(
                fmt::format("--compare times nothing, so --{} has no use", option.name));
        }
    }
    const TimingRun first = saved_run(arguments.operands()[0]);
    const Exhibits exhibits = comparison_exhibits(first, saved_run(arguments.operands()[1]));
    require_unused_out(arguments);
    print_tables(exhibits, arguments);
    if (arguments.has("out")) {
        write_exhibits(exhibits, arguments.value("out").scalar);
    }
    return 0;
}

int bench(const Arguments& arguments) {
    if (arguments.has("compare")) {
        return compare_runs(arguments);
    }
    const Registry registry(arguments.plugins());
    const TimingOptions options{
        .threads = arguments.has("threads") ? thread_count(arguments) : 1,
        .epochs = arguments.has("epochs") ? arguments.value("epochs").count(between(1, 1e9)) : 0};
    const std::vector<Subject> subjects = subjects_from(arguments, registry);
    require_unused_out(arguments);
    fmt::print(stderr, "Timing {}.\n", counted(std::ssize(subjects), "cell"));
    const std::string json = run_benchmarks(subjects, registry.target(), options);
    if (json.empty()) {
        return 0;
    }
    const Path folder =
        arguments.has("out") ? Path(arguments.value("out").scalar) : new_folder("runs", "timing");
    write_file(folder / timings_file, json);
    const TimingRun run = saved_run(folder);
    const Exhibits exhibits = timing_exhibits(subjects, run);
    if (!benchmark_owns_output()) {
        print_tables(exhibits, arguments);
    }
    if (!arguments.has("no-report")) {
        write_exhibits(exhibits, folder);
    }
    if (run.was_disturbed()) {
        fmt::print(stderr,
                   "Other work took the core for part of the time, so these are too slow.\n");
    }
    fmt::print(stderr, "Timings are in {}.\n", folder.string());
    if (!run.failures.empty()) {
        throw std::runtime_error("these failed:\n" + join(run.failures, "\n"));
    }
    return 0;
}

} // namespace

Command bench_command() {
    return {"bench",
            "[FILE.yaml]",
            "Time algorithms; Google Benchmark's --benchmark_ flags apply",
            {{"suite", "NAME", "a shipped experiment (default: timing, with every algorithm)"},
             {"algorithm", "A,B", "only these algorithms, and their baseline", true},
             {"problem", "P,Q", "only these problems", true},
             {"precision", "f64,f32", "one or both (default: the file's, or f64)", true},
             {"set", "KEY=VALUE", "a setting for every plugin that has it, as for run", true},
             {"trials", "N", "trials in a throughput (default: the experiment's)"},
             {"epochs", "N", "epochs in a time per epoch (default: 20 to 1,000, by size)"},
             {"seed", "N", "the seed (default: the experiment's)"},
             {"threads", "N", "threads for a throughput (default: 1)"},
             {"out", "DIR", "a new folder for the timings (default: runs/timing-N)"},
             {"no-report", nullptr, "skip tables/ and figures/"},
             {"markdown", nullptr, "print the tables as Markdown"},
             {"compare", nullptr, "time nothing, and give the ratios of two saved runs"},
             plugin_option},
            {"bench --algorithm rprop,adam --problem modified-xor --precision f64,f32",
             "bench --benchmark_filter=epoch-throughput --benchmark_repetitions=20",
             "bench --compare runs/timing-1 runs/timing-2"},
            bench,
            take_benchmark_flags};
}

} // namespace backbench

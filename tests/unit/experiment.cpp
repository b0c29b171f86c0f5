#include "experiment/labels.hpp"
#include "experiment/overrides.hpp"
#include "experiment/selector.hpp"
#include "experiment/yaml.hpp"
#include "numbers/random.hpp"
#include "support/lab.hpp"
#include "support/refusal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

using namespace backbench;
using lab::check_refused;

namespace {

void check_message(const std::string& yaml, std::initializer_list<std::string> parts) {
    check_refused([&] { lab::experiment(yaml); }, parts);
}

/// Each of these puts `line` on the third line of an experiment that is sound without it.
std::string at_top(const std::string& line) { return "problems: xor\nalgorithms: bp\n" + line; }
std::string in_algorithm(const std::string& line, const std::string& name = "bp") {
    return "algorithms:\n  - name: " + name + "\n    " + line + "\nproblems: xor";
}
std::string in_problem(const std::string& line, const std::string& algorithm = "bp") {
    return "problems:\n  - name: parity\n    " + line + "\nalgorithms: " + algorithm;
}

/// A key's value in each cell, joined by spaces.
std::string column(const Experiment& experiment, const std::string& key) {
    Names values;
    for (const Cell& cell : experiment.design.cells) {
        values.push_back(facet(cell, key));
    }
    return join(values, " ");
}

Experiment with_settings(const std::string& yaml, const Names& assignments) {
    Node document = parse_yaml(yaml, "test.yaml");
    apply_settings(document, assignments, lab::registry(), {"seed", "trials"});
    return read_experiment(document, lab::registry());
}

} // namespace

TEST_CASE("a misspelt word is refused with its place and the nearest name") {
    check_message(at_top("trails: 5"), {"test.yaml:3: trails:", "nearest is 'trials'"});
    check_message(in_algorithm("learnig_rate: 1"),
                  {"test.yaml:3: learnig_rate:", "nearest is 'learning_rate'"});
    check_message(in_problem("bit: 4"), {"test.yaml:3: bit:", "nearest is 'bits'"});
    check_message(in_algorithm("", "added_terms"),
                  {"test.yaml:2: name:", "nearest is 'added-terms'"});
    check_message("algorithms: bp\nproblems: XOR", {"test.yaml:2:", "nearest is 'xor'"});
    check_message(in_algorithm("update: onlin"), {"test.yaml:3: update:", "nearest is 'online'"});
    check_message(in_problem("hidden_activation: tan"),
                  {"test.yaml:3: hidden_activation:", "nearest is 'tanh'"});
    check_message(at_top("success: {half-sse: 1}"),
                  {"test.yaml:3: half-sse:", "nearest is 'half_sse'"});
    check_message(at_top("init: {unifrom: 1}"), {"test.yaml:3: unifrom:", "nearest is 'uniform'"});
}

TEST_CASE("a bad value is refused with its place and the reason") {
    check_message(at_top("problems: parity"), {"test.yaml:3: problems:", "repeated", "line 1"});
    check_message(in_algorithm("momentum: []"), {"test.yaml:3: momentum:", "empty"});
    check_message(in_algorithm("momentum: [0.5, .50]"), {"test.yaml:3: momentum:", "twice"});
    check_message(in_algorithm("momentum: 1"), {"test.yaml:3: momentum:", "below 1"});
    check_message(in_algorithm("momentum:"), {"test.yaml:3: momentum:", "missing"});
    check_message(in_algorithm("update: 0"), {"test.yaml:3: update:", "range"});
    check_message(in_algorithm("order: 0-1-1-3"), {"test.yaml:3: order:", "0 to 3"});
    check_message(at_top("trials: -3"), {"test.yaml:3: trials:", "range"});
    check_message(at_top("max_epochs: 2.5"), {"test.yaml:3: max_epochs:", "whole"});
    check_message(at_top("seed: -1"), {"test.yaml:3: seed:", "whole"});
    check_message(at_top("init: {weights: [1, 2]}"), {"test.yaml:3: init:", "2 weights", "has 9"});
    check_message("{problems: xor, algorithms: {name: bp, momentum: 0,5}}", {"Write 0.5"});
    for (const std::string number : {".nan", "nan", ".inf", "1e999", "0x10", "0,5", "fast"}) {
        check_message(in_algorithm("learning_rate: " + number),
                      {"test.yaml:3: learning_rate:", "not a finite number"});
    }
}

TEST_CASE("a file that is no experiment is refused") {
    check_message("", {"test.yaml:1:", "empty"});
    check_message("# only a comment\n", {"test.yaml:1:", "empty"});
    check_message("problems: xor", {"test.yaml:1:", "'algorithms' is missing"});
    check_message("problems: xor\nalgorithms: []", {"test.yaml:2: algorithms:", "empty"});
    check_message("- xor", {"test.yaml:1:", "expected the keys"});
    check_message(at_top("seed: [1"), {"test.yaml:", "not valid YAML"});
    check_message(at_top("---\nseed: 2"), {"test.yaml:4:", "second"});
    check_message(in_algorithm("label: caf\xe9"), {"test.yaml:3: label:", "UTF-8"});
    check_message(at_top("seed: &loop [*loop]"), {"test.yaml:3:", "nested"});
}

TEST_CASE("a mistake at the top level is refused even where every entry overrides it") {
    check_message("hidden: x\nalgorithms: bp\nproblems: {name: xor, hidden: 2}",
                  {"test.yaml:1: hidden:"});
}

TEST_CASE("files and numbers read as people mean them") {
    const Experiment read = lab::experiment(
        "\xEF\xBB\xBFtrials: 1e4\r\nseed: 010\r\nmax_epochs: 10_000\r\nproblems: xor\r\n"
        "algorithms:\r\n  - name: bp\r\n    learning_rate: [.5, +2, 1., 1E-3]\r\n");
    CHECK(read.design.trials == 10'000);
    CHECK(read.design.seed == 10);
    CHECK(read.trainings[0].protocol.max_epochs == 10'000);
    CHECK(column(read, "learning_rate") == "0.5 2 1 0.001");
    CHECK(lab::experiment(at_top("seed: 18446744073709551615")).design.seed == ~0ULL);
}

TEST_CASE("an experiment past a limit is refused before it is built") {
    std::vector<int> values(1000);
    std::iota(values.begin(), values.end(), 1);
    const std::string grid = fmt::format("[{}]", fmt::join(values, ","));
    check_message(fmt::format("{{problems: {{name: xor, hidden: {0}, max_epochs: {0}}}, "
                              "algorithms: {{name: bp, learning_rate: {0}, update: {0}}}}}",
                              grid),
                  {"1000000000000 cells", "limit"});
    check_message(at_top("trials: 1e12"), {"test.yaml:3: trials:", "range"});
    check_message(at_top("trials: 3e7\nhidden: [2, 3]"), {"test.yaml:3: trials:", "limit"});
    check_message(in_problem("hidden: 100000-100000"), {"test.yaml:3: hidden:", "limit"});
    check_message(in_problem("hidden: " + join(Names(100, "1"), "-")), {"hidden:", "limit"});
    check_message(in_problem("hidden: 5000", "levenberg-marquardt"), {"cannot train"});
}

TEST_CASE("a pair that cannot work is refused with the reason") {
    for (const std::string network : {"hidden: 0", "hidden: 2-2", "hidden_activation: tanh"}) {
        for (const std::string algorithm :
             {"added-terms", "added-terms-wang", "{name: bp, objective: added-terms}"}) {
            check_message(in_problem(network, algorithm),
                          {"test.yaml:4:", "cannot train parity", "one hidden layer"});
        }
    }
    check_message(in_problem("output_activation: relu", "cse"), {"cse cannot train", "inverse"});
    check_message(in_algorithm("update: online", "rprop"), {"rprop cannot train", "batch"});
    check_message(in_algorithm("objective: cse", "added-terms"),
                  {"test.yaml:3: objective:", "of its own"});
}

TEST_CASE("cells follow the file's order, problems outermost and the last list fastest") {
    const Experiment read = lab::experiment(R"(
        problems: [{name: parity, bits: [4, 2]}]
        algorithms:
          - {name: bp, momentum: [0.9, 0], learning_rate: [1, 2]}
          - added-terms)");
    CHECK(column(read, "bits") == "4 4 4 4 4 2 2 2 2 2");
    CHECK(column(read, "momentum") == "0.9 0.9 0 0  0.9 0.9 0 0 ");
    CHECK(column(read, "learning_rate") == "1 2 1 2 0.5 1 2 1 2 0.5");
    CHECK(label_of(read.design.cells[1].algorithm) == "bp (learning_rate 2, momentum 0.9)");
    CHECK(label_of(read.design.cells[9].algorithm) == "added-terms");
    CHECK(column(lab::experiment(at_top("init: {uniform: [0.1, 3]}")), "init") ==
          "uniform 0.1 uniform 3");
}

TEST_CASE("an entry overrides the top level, which overrides the problem's defaults") {
    const std::string entries = "problems: [eight-points, {name: xor, max_epochs: 7}]\n"
                                "algorithms: [bp, {name: cse, update: 2}]\n";
    CHECK(column(lab::experiment(entries), "max_epochs") == "100 100 7 7");
    CHECK(column(lab::experiment(entries + "max_epochs: 9"), "max_epochs") == "9 9 7 7");
    CHECK(column(lab::experiment(entries + "update: online"), "update") == "online 2 online 2");
}

TEST_CASE("the problems hold their patterns in the stated order") {
    const Experiment read = lab::experiment("{problems: [modified-xor, parity], algorithms: bp}");
    CHECK(read.trainings[0].problem->training.values() ==
          std::vector<double>{0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0.5, 0.5, 1});
    const double* seventh = read.trainings[1].problem->training.row(6).stored;
    CHECK(std::vector(seventh, seventh + 4) == std::vector<double>{1, 1, 0, 0});
}

TEST_CASE("--set reaches every entry that declares the key, and fails only if none does") {
    const std::string yaml =
        "{problems: [xor, parity], algorithms: [{name: bp, momentum: 0.1}, cse]}";
    const Experiment read = with_settings(
        yaml, {"learning_rate=0.3", "momentum=0.9", "bits=4", "init.uniform=2", "trials=5"});
    CHECK(column(read, "learning_rate") == "0.3 0.3 0.3 0.3");
    CHECK(column(read, "momentum") == "0.9  0.9 ");
    CHECK(column(read, "bits") == "  4 4");
    CHECK(read.trainings[3].protocol.init.radius == 2);
    CHECK(read.design.trials == 5);
    CHECK(with_settings(yaml, {"gamma=[0,1]"}).design.cells.size() == 6);
    CHECK(column(with_settings(at_top(""), {"gamma=0.5", "objective=cse"}), "gamma") == "0.5");

    const auto setting = [&](const Names& assignments) {
        return [=] { with_settings(yaml, assignments); };
    };
    check_refused(setting({"momentun=1"}), {"--set: momentun:", "nearest is 'momentum'"});
    check_refused(setting({"momentum=2"}), {"--set: momentum:", "range"});
    check_refused(setting({"momentum"}), {"KEY=VALUE"});
    check_refused(setting({"bits=2", "bits=3"}), {"twice"});
}

TEST_CASE("a selector finds cells by name, label, setting or tag") {
    const std::vector<Cell> cells = lab::experiment(R"(
        problems: [xor, parity]
        algorithms:
          - {name: bp, learning_rate: [0.3, 1]}
          - {name: cse, label: Ours, tags: {kind: new}})")
                                        .design.cells;
    const auto select = [&](const std::string& selector) {
        return select_cells(parse_yaml(selector, "test.yaml"), cells);
    };
    CHECK(select("4") == CellIndices{4});
    CHECK(select("bp") == CellIndices{0, 1, 3, 4});
    CHECK(select("Ours") == CellIndices{2, 5});
    CHECK(select("{kind: new, problem: xor}") == CellIndices{2});
    CHECK(select("{learning_rate: [.30, 0.1], problem: parity}") == CellIndices{3, 5});
    check_refused([&] { select("6"); }, {"range"});
    check_refused([&] { select("{algoritm: bp}"); }, {"nearest is 'algorithm'"});
    check_refused([&] { select("{learning_rate: [1, 0.4]}"); }, {"no cell has '0.4'"});
    check_refused([&] { select("{algorithm: bp, kind: new}"); }, {"no cell matches"});
    check_refused([&] { select_cell(Node::of("baseline", "bp"), cells); }, {"matches 4 cells"});
}

TEST_CASE("a cell's own document gives the same trials again") {
    const Names algorithms = names_of(lab::registry().algorithms());
    for (const int seed : upto(40)) {
        const RandomStream random{7, Purpose::data, seed};
        const auto one_of = [&](const Names& options, int index) {
            return options[random.below(static_cast<int>(options.size()), index)];
        };
        const std::string yaml = fmt::format(
            "{{seed: {}, trials: 2, max_epochs: 4, precision: {}, hidden: {}, shortcuts: {}, "
            "init: {{uniform: {}}}, success: {}, problems: {}, algorithms: [{}, "
            "{{name: bp, learning_rate: {}, update: {}, order: shuffle, objective: {}}}]}}",
            seed, one_of(precision_names, 0), 1 + random.below(4, 1), one_of({"yes", "no"}, 2),
            random.uniform(3), one_of({"none", "{mse: 0.25}", "{max_error: 1e-3}"}, 4),
            one_of({"xor", "eight-points", "{name: parity, bits: 4}"}, 5), one_of(algorithms, 6),
            random.uniform(7), one_of({"batch", "online", "3"}, 8),
            one_of({"half-sse", "cse", "added-terms"}, 9));
        CAPTURE(yaml);
        const Design design = lab::experiment(yaml).design;
        const std::vector<CellResult> results = lab::run(yaml);
        for (const int cell : upto(2)) {
            const std::string document = document_for(design, design.cells[cell]).spelling();
            const Design again = lab::experiment(document).design;
            REQUIRE(again.cells.size() == 1);
            CHECK(document_for(again, again.cells[0]).spelling() == document);
            CHECK(lab::run(document)[0].trials[1].half_sse == results[cell].trials[1].half_sse);
        }
    }
}

TEST_CASE("a damaged file is read or refused, and never fails in another way") {
    const std::string sound =
        "seed: 1\ninit: {uniform: 1}\nproblems:\n  - name: xor\n    hidden: 2-3\n"
        "algorithms:\n  - {name: bp, momentum: [0, 0.5], tags: {a: b}}\n";
    const std::string letters = "{}[]:,-&*!~'\" \n\t0e.";
    for (const int seed : upto(1000)) {
        const RandomStream random{8, Purpose::data, seed};
        std::string yaml = sound;
        for (const int edit : upto(1 + seed % 2)) {
            yaml.replace(random.below(static_cast<int>(yaml.size()), 3 * edit),
                         random.below(5, 3 * edit + 1), 1,
                         letters[random.below(static_cast<int>(letters.size()), 3 * edit + 2)]);
        }
        CAPTURE(yaml);
        try {
            lab::experiment(yaml);
        } catch (const InputError& error) {
            CHECK_MESSAGE(std::string(error.what()).starts_with("test.yaml:"), error.what());
        }
    }
}

// Splits, scaling, early stopping, and the statistics of test errors.

#include "experiment/yaml.hpp"
#include "numbers/random.hpp"
#include "report/analysis.hpp"
#include "report/lead.hpp"
#include "runner/replay.hpp"
#include "support/data_files.hpp"
#include "support/refusal.hpp"

#include <fmt/ranges.h>

#include <map>
#include <numeric>
#include <set>

using namespace backbench;

namespace {

using Numbers = std::vector<double>;

/// Each row holds its own number, a noisy input and a class: 60 of a, 30 of b and 13 of c.
std::string numbered_table() {
    std::string text;
    for (const int row : upto(103)) {
        const int kind = row < 60 ? 0 : row < 90 ? 1 : 2;
        text += fmt::format("{},{},{:c}\n", row, kind + RandomStream{}.normal(row), 'a' + kind);
    }
    return text;
}

/// 20 noisy patterns in each set, so that a network soon overfits.
std::string proben1_file(bool flips_test_targets = false) {
    std::string text = "bool_in=0\nreal_in=2\nbool_out=2\nreal_out=0\ntraining_examples="
                       "20\nvalidation_examples=20\ntest_examples=20\n";
    const RandomStream stream{7};
    for (const int row : upto(60)) {
        const bool is_first = (row % 2 == 0) != (flips_test_targets && row >= 40);
        text += fmt::format("{} {} {:d} {:d}\n", row % 2 + 0.6 * stream.normal(2 * row),
                            stream.normal(2 * row + 1), is_first, !is_first);
    }
    return text;
}

Numbers column_of(const Patterns& set, int column) {
    Numbers numbers;
    for (const std::vector<double>& row : lab::rows_of(set)) {
        numbers.push_back(row[column]);
    }
    return numbers;
}

/// The one trial of an experiment that starts at these weights and does not train.
Trial judged(const std::string& file, const std::string& network, const Numbers& weights) {
    return lab::run(lab::yaml_for(
        file,
        fmt::format("{}max_epochs: 0, init: {{weights: [{}]}}", network, fmt::join(weights, ", ")),
        "algorithms: rprop, trials: 1"))[0]
        .trials[0];
}

/// The epoch at which a rule stops, and that of its best weights, from errors at every epoch.
std::pair<int, int> stop_by_the_book(const std::string& rule, const std::vector<Trial>& history) {
    const int stride = rule == "{patience: 7}" ? 1 : 5;
    int best = 0;
    int rises = 0;
    std::set<char> met;
    for (int epoch = stride; epoch < std::ssize(history); epoch += stride) {
        const double error = history[epoch].validation_sep;
        best = error < history[best].validation_sep ? epoch : best;
        if (stride == 1) {
            if (epoch - best == 7) {
                return {epoch, best};
            }
            continue;
        }
        Numbers strip;
        for (const int back : upto(5)) {
            strip.push_back(history[epoch - back].half_sse);
        }
        const double progress = 1000 * (sum(strip) / 5 / std::ranges::min(strip) - 1);
        const double loss = 100 * (error / history[best].validation_sep - 1);
        rises = error > history[epoch - 5].validation_sep ? rises + 1 : 0;
        met.insert(
            {loss > 5 ? 'l' : ' ', rises >= 8 ? 'r' : ' ', loss / progress > 3 ? 'q' : ' ', ' '});
        if (progress < 0.1 || (rule == "proben1" ? loss > 5 : met.size() == 4)) {
            return {epoch, best};
        }
    }
    return {-1, -1};
}

Results results_of(const std::string& yaml) {
    const Experiment read = lab::experiment(yaml);
    return {read.design, Node::map_of("", {}),
            run_trials(read.trainings, read.design.trials, lab::engine())};
}

} // namespace

TEST_CASE("a random split is stratified, seeded, and uses each row once") {
    const std::string settings = "scaling: none, splits: 60-20-20";
    const Problem problem = lab::problem_of(numbered_table(), settings);
    std::multiset<double> rows;
    for (const Patterns* set : {&problem.training, &problem.validation, &problem.test}) {
        std::ranges::copy(column_of(*set, 0), std::inserter(rows, rows.end()));
        for (const auto& [column, size] : {std::pair{2, 60}, {3, 30}, {4, 13}}) {
            CHECK(std::abs(sum(column_of(*set, column)) - size * set->size() / 103.0) <= 1);
        }
        CHECK(&set->values() == &problem.training.values());
    }
    CHECK(problem.test.size() == 21);
    CHECK(rows.size() == 103);
    CHECK(std::set(rows.begin(), rows.end()).size() == 103);
    CHECK(column_of(lab::problem_of(numbered_table(), settings).test, 0) ==
          column_of(problem.test, 0));
    CHECK(column_of(lab::problem_of(numbered_table(), settings + ", data_seed: 2").test, 0) !=
          column_of(problem.test, 0));
}

TEST_CASE("folds test each row once, and share one copy of the numbers") {
    const Problem problem = lab::problem_of(numbered_table(), "scaling: none, splits: 5-fold");
    REQUIRE(problem.splits() == 5);
    std::set<double> tested;
    for (const int fold : upto(5)) {
        const Problem& sets = problem.split_for(fold);
        std::set<double> rows;
        for (const Patterns* set : {&sets.training, &sets.validation, &sets.test}) {
            std::ranges::copy(column_of(*set, 0), std::inserter(rows, rows.end()));
        }
        CHECK(rows.size() == 103);
        CHECK(&sets.test.values() == &problem.training.values());
        for (const double row : column_of(sets.test, 0)) {
            CHECK(tested.insert(row).second);
        }
    }
    CHECK(tested.size() == 103);
}

TEST_CASE("a division that cannot work is refused") {
    for (const auto& [settings, cause] : std::vector<std::pair<std::string, std::string>>{
             {"splits: 60-20", "is unknown"},
             {"splits: 200-fold", "up to the number of rows"},
             {"splits: own", "no sets of its own"},
             {"splits: 99.9-0-0.1", "leaves a set empty"},
             {"splits: none, repeats: 2", "only a random split"},
             {"splits: 100-fold, repeats: 11", "past the limit"},
             {"splits: 80-0-20, stop: proben1", "needs a validation set"},
             {"splits: 5-fold, success: {mse: 0.1}", "these splits overlap"}}) {
        lab::check_refused([text = settings] { lab::problem_of(numbered_table(), text); }, {cause});
    }
}

TEST_CASE("scaling and imputation are learnt from each training set alone") {
    std::string text;
    for (const int row : upto(40)) {
        text += fmt::format("{},{},{}.5\n", row * row, row % 3 == 0 ? "?" : std::to_string(row),
                            10 * row);
    }
    const Problem problem = lab::problem_of(text, "splits: 4-fold");
    bool reaches_beyond = false;
    for (const int fold : upto(4)) {
        const Patterns& training = problem.split_for(fold).training;
        const Numbers first = column_of(training, 0);
        CHECK(std::abs(sum(first)) < 1e-12);
        CHECK(std::inner_product(first.begin(), first.end(), first.begin(), 0.0) ==
              doctest::Approx(training.size()));
        CHECK(std::abs(sum(column_of(training, 1))) < 1e-12);
        CHECK(std::ranges::min(column_of(training, 2)) == 0);
        CHECK(std::ranges::max(column_of(training, 2)) == 1);
        reaches_beyond =
            reaches_beyond || std::ranges::max(column_of(problem.split_for(fold).test, 2)) > 1;
    }
    CHECK(reaches_beyond);
}

TEST_CASE("each rule stops where its definition says, and tests its best weights") {
    const lab::DataFolder folder;
    const std::string file = folder.write("noise.dt", proben1_file());
    const std::string rest = "algorithms: {name: bp, learning_rate: 0.3}, trials: 3";
    // The larger network overfits, and the smaller one stalls.
    const std::map<std::string, Names> rules_by_network{
        {"hidden: 8, ", {"{patience: 7}", "proben1", "proben1-patient"}},
        {"hidden: 0, ", {"proben1", "proben1-patient"}}};
    for (const auto& entry : rules_by_network) {
        const std::string& network = entry.first;
        CAPTURE(network);
        const int trial = 2;
        const auto weights = lab::trajectory(
            lab::yaml_for(file, network + "stop: none, max_epochs: 500", rest), trial);
        std::vector<Trial> history;
        for (const Numbers& point : weights) {
            history.push_back(judged(file, network, point));
        }
        for (const std::string& rule : entry.second) {
            CAPTURE(rule);
            const auto [last, best] = stop_by_the_book(rule, history);
            REQUIRE(last > 0);
            const std::string yaml = lab::yaml_for(file, network + "stop: " + rule, rest);
            const Trial ended = lab::run(yaml)[0].trials[trial];
            CHECK(ended.outcome == Outcome::stopped);
            CHECK(ended.epochs == last);
            CHECK(ended.half_sse == history[last].half_sse);
            CHECK(ended.test_sep == history[best].test_sep);
            CHECK(final_weights(lab::experiment(yaml).trainings[0], trial, lab::engine()) ==
                  weights[best]);
        }
    }
}

TEST_CASE("the test errors are as defined") {
    const lab::DataFolder folder;
    folder.write("copy.test", "4 2 2\n.9 .1 1 0\n.2 .4 1 0\n.5 .5 1 0\n0 1 0 1\n");
    const std::string copies =
        "hidden: 0, output_activation: linear, max_epochs: 0, init: {weights: ";
    const Trial two = lab::run(lab::yaml_for(
        folder.write("copy.train", "2 2 2\n1 0 1 0\n0 1 0 1\n"), copies + "[1, 0, 0, 0, 1, 0]}"))[0]
                          .trials[0];
    CHECK(two.test_error == 25);
    CHECK(two.test_sep == doctest::Approx(100 * (0.02 + 0.8 + 0.5) / 8));
    folder.write("sign.test", "2 1 1\n.25 1\n.25 -1\n");
    const Trial one = lab::run(lab::yaml_for(folder.write("sign.train", "2 1 1\n1 1\n-1 -1\n"),
                                             copies + "[1, 0]}"))[0]
                          .trials[0];
    CHECK(one.test_error == 50);
    CHECK(one.test_sep == 100 * 2 * (0.75 * 0.75 + 1.25 * 1.25) / 2);
}

TEST_CASE("other test targets change the test errors, and nothing that trains, stops or picks") {
    const lab::DataFolder folder;
    for (const std::string stop : {"patience", "proben1", "proben1-patient", "none"}) {
        const auto run = [&](bool flips) {
            return results_of(
                lab::yaml_for(folder.write("noise.dt", proben1_file(flips)),
                              "scaling: standard, max_epochs: 200, stop: " + stop,
                              "trials: 5, algorithms: {name: bp, learning_rate: [0.0001, 0.1]}"));
        };
        const Results honest = run(false);
        const Results flipped = run(true);
        CHECK(honest.design.cells[0].data_digest != flipped.design.cells[0].data_digest);
        for (const int trial : upto(5)) {
            const Trial& first = honest.cells[1].trials[trial];
            const Trial& second = flipped.cells[1].trials[trial];
            CHECK(std::tie(first.epochs, first.half_sse, first.validation_sep) ==
                  std::tie(second.epochs, second.half_sse, second.validation_sep));
            CHECK(first.test_error == 100 - second.test_error);
        }
        const Plan plan = read_plan(flipped.report, flipped.design);
        const Analysis analysis(flipped, plan);
        CHECK(analysis.score(0) < analysis.score(1));
        CHECK(analysis.best_of_each_algorithm({0, 1}) == CellIndices{1});
        CHECK(lead(analysis)[0].find(".dt), bp (learning_rate 0.1) had") != std::string::npos);
    }
}

TEST_CASE("a trial on a fold has the same bits alone, in any pack, and on any number of threads") {
    const lab::DataFolder folder;
    const std::string file = folder.write("table.csv", numbered_table());
    for (const std::string precision : {"f64", "f32"}) {
        const Experiment read = lab::experiment(lab::yaml_for(
            file, "splits: 3-fold, hidden: 2, stop: [proben1, {patience: 3}], max_epochs: 23",
            "algorithms: [rprop, {name: bp, update: 8, order: shuffle}], precision: " + precision));
        const std::vector<CellResult> many = run_trials(read.trainings, 200, lab::engine(), {1});
        const std::vector<CellResult> few = run_trials(read.trainings, 11, lab::engine(), {3});
        const auto bits = [](const Trial& t) {
            return std::tuple{t.outcome,  t.epochs,     t.half_sse,
                              t.test_sep, t.test_error, t.validation_sep};
        };
        for (const int cell : upto(4)) {
            for (const int trial : {0, 1, 5, 10, 199}) {
                const Trial alone =
                    replay(read.trainings[cell], trial, lab::engine(), {0}, [](const Moment&) {});
                CHECK(bits(alone) == bits(many[cell].trials[trial]));
                CHECK(bits(alone) == bits((trial < 11 ? few : many)[cell].trials[trial]));
            }
        }
    }
}

TEST_CASE("trials take the splits in turn") {
    const lab::DataFolder folder;
    const std::vector<Trial> trials =
        lab::run(lab::yaml_for(folder.write("table.csv", numbered_table()),
                               "splits: 3-fold, init: {uniform: 0}, max_epochs: 5"))[0]
            .trials;
    CHECK(std::set{trials[0].test_sep, trials[1].test_sep, trials[2].test_sep}.size() == 3);
    CHECK(trials[97].test_sep == trials[1].test_sep);
}

TEST_CASE("overlapping splits count once each, with a wider interval") {
    // The means of the three splits are 2, 4 and 9: their mean is 5 and their variance 13.
    const Average found = *average_of({1, 4, 8, 3, undefined, 10}, {3, 0.5});
    CHECK(found.value == 5);
    CHECK(found.error == doctest::Approx(std::sqrt(13 * (1.0 / 3 + 0.5))));
    // With two degrees of freedom, Student's distribution has a closed form.
    const double t = found.value / found.error;
    CHECK(found.p() == doctest::Approx(1 - t / std::sqrt(2 + t * t)));
    CHECK(found.estimate(0.95).interval.high == doctest::Approx(5 + 4.302653 * found.error));

    const lab::DataFolder folder;
    const Results results = results_of(lab::yaml_for(folder.write("table.csv", numbered_table()),
                                                     "splits: 5-fold, max_epochs: 20",
                                                     "trials: 20, algorithms: [bp, rprop]"));
    const Measure& measure = measure_named("test_sep");
    const Overlap overlap{5, 21.0 / 82};
    CHECK(estimate(measure, results, {1}, {})->interval.high ==
          mean(values_of(measure, results, {1}), 0.95, overlap)->interval.high);
    CHECK(
        compare(results, {{{1, 0}}}, 0.95)[0].test_sep->p ==
        average_of(differences(values_of(measure, results, {1}), values_of(measure, results, {0})),
                   overlap)
            ->p());
}

TEST_CASE("a path is relative to its experiment, and an optional file may be absent") {
    const lab::DataFolder folder;
    folder.write("data/here.dt", proben1_file());
    folder.write("start.yaml", "{weights: [1, 2, 3, 4, 5, 6]}");
    const Node document = read_yaml(folder.write("study.yaml", R"(
        problems: {name: file, path: [data/here.dt, gone.dt], optional: true, hidden: 0, init: {file: start.yaml}}
        algorithms: rprop
        trials: 2
        published:
          {source: a paper, runs: 2, optional: true, margins: {test_sep: 1}, figures: [
            {cell: {path: gone.dt}, test_sep: 1}, {cell: {path: data/here.dt}, test_sep: {mean: 20.0, sd: 2}}]})"));
    const Experiment read = read_experiment(document, lab::registry(), report_keys());
    REQUIRE(read.trainings.size() == 1);
    CHECK(read.remarks[0].ends_with("gone.dt."));
    CHECK(read.trainings[0].protocol.init.weights == Numbers{1, 2, 3, 4, 5, 6});
    const Cell& cell = read.design.cells[0];
    CHECK(read_experiment(document_for(read.design, cell), lab::registry())
              .design.cells[0]
              .data_digest == cell.data_digest);

    Results results{read.design, document, run_trials(read.trainings, 2, lab::engine())};
    results.cells[0].trials[1].half_sse += 1; // so that the two do not count as copies of one
    const Plan plan = read_plan(document, read.design);
    CHECK(plan.published_but_not_run == 1);
    // Our two trials are alike, which leaves the paper's error, its one degree of freedom, and
    // rounding.
    const Estimate difference = replicate(plan.published, results, 0.95)[0].difference;
    CHECK(difference.interval.high - difference.value ==
          doctest::Approx(12.706205 * std::sqrt(2) + 0.05));
}

// What the readers make of a file.

#include "support/data_files.hpp"

#include "numbers/random.hpp"
#include "support/refusal.hpp"

#include <cmath>
#include <cstdlib>

using namespace backbench;

namespace {

using lab::problem_of;
using Numbers = lab::Rows;

Numbers as_read(std::string_view text, const std::string& settings = "") {
    return lab::rows_of(problem_of(text, "splits: none, scaling: none, " + settings).training);
}

void check_refused(std::string_view text, const std::string& settings,
                   std::initializer_list<std::string> parts) {
    CAPTURE(text.substr(0, 200));
    lab::check_refused([&] { problem_of(text, settings); }, parts);
}

bool says(const Problem& problem, std::string_view words) {
    return (problem.summary + join(problem.details, "\n")).find(words) != std::string::npos;
}

std::string repeated(std::string_view text, int times) {
    return join(Names(times, std::string(text)), "");
}

const std::string proben1_header = "bool_in=1\nreal_in=1\nbool_out=2\nreal_out=0\ntraining_"
                                   "examples=2\nvalidation_examples=1\ntest_examples=1\n";

} // namespace

TEST_CASE("a table reads the same however it was saved") {
    const Numbers expected{
        {1.5, 0, 1, 0, 1}, {-2, 1, 0, 1, 0}, {0.25, 0, 1, 0, 1}, {4, 1, 0, 1, 0}};
    for (const std::string_view text : {
             "1.5,red,yes\n-2,blue,no\n0.25,red,yes\n4,blue,no\n",
             "size,hue,ripe\n1.5,red,yes\n-2,blue,no\n0.25,red,yes\n4,blue,no",
             "\xEF\xBB\xBF"
             "1.5,red,yes\r\n-2,blue,no\r\n.25,red,yes\r\n+4,blue,no\r\n",
             "1.5,red,yes\r-2,blue,no\r25e-2,red,yes\r4.,blue,no\r",
             "the size\thue\tripe\n1.5\tdark red\tyes\n-2\tblue\tno\n0.25\tdark "
             "red\tyes\n4\tblue\tno\n",
             "size;hue;ripe\n1,5;red;yes\n-2;blue;no\n0,25;red;yes\n4,0;blue;no\n",
             "1.5, red, yes\n-2, blue, no\n0.25, red, yes\n4, blue, no\n",
             " size  hue   ripe\n 1.5   red   yes\n-2     blue  no \n 0.25 \tred   yes\n 4     "
             "blue  no\n",
             "1,5  red  yes\n-2,0 blue no\n0,25 red  yes\n4,0  blue no\n",
             "\"size, cm\",\"hue\",\"ripe\"\n\"1.5\",\"red, "
             "\"\"dark\"\"\",yes\n-2,\"blue\",no\n0.25,\"red, \"\"dark\"\"\",yes\n4,blue,no\n",
             "'size','hue','ripe'\n1.5,'red, dark','yes'\n-2,'blue',no\n0.25,'red, "
             "dark',yes\n4,blue,'no'\n",
             "Plums of 2020, by "
             "hand\n\nsize,hue,ripe\n1.5,red,yes\n-2,blue,no\n0.25,red,yes\n4,blue,no\n",
             "Plums,,\n,,\nsize,hue,ripe\n1.5,red,yes\n\n-2,blue,no\n,,\n0.25,red,yes\n4,blue,"
             "no\n\n\n",
             "Plums\n1.5,red,yes\n-2,blue,no\n0.25,red,yes\n4,blue,no\n",
             "1.5,red,yes,\n-2,blue,no,\n0.25,red,yes,\n4,blue,no,\n",
             "1,5;red;yes\n-2,0;blue;no\n0,25;red;yes\n4,0;blue;no\n",
             "1.5|red|yes\n-2|blue|no\n0.25|red|yes\n4|blue|no\n",
         }) {
        CAPTURE(text);
        CHECK(as_read(text) == expected);
    }
}

TEST_CASE("a first row whose words recur is data, and `header` overrules the guess") {
    const std::string words = "red,round,yes\nblue,flat,no\nred,flat,yes\nblue,round,no\n";
    CHECK(as_read(words).size() == 4);
    CHECK(as_read("hue,shape,ripe\n" + words).size() == 4);
    CHECK(as_read(words, "header: yes").size() == 3);
    CHECK(as_read("hue,shape,ripe\n" + words, "header: no").size() == 5);
    CHECK(as_read("1,2,rare\n3,4,a\n5,6,b\n").size() == 3);
}

TEST_CASE("categories stand in an order that the rows do not change") {
    CHECK(as_read("1,b\n2,c\n3,a\n") == Numbers{{1, 0, 1, 0}, {2, 0, 0, 1}, {3, 1, 0, 0}});
    CHECK(as_read("1,10\n2,9\n") == Numbers{{1, 0, 1}, {2, 1, 0}});
    CHECK(as_read("4,0.5\nmore,1.5\n2,2.5\n", "categorical: 1") ==
          Numbers{{0, 1, 0, 0.5}, {0, 0, 1, 1.5}, {1, 0, 0, 2.5}});
}

TEST_CASE("columns are chosen by name, by number and in runs") {
    const std::string text = "id,a,b,c\n1,0.5,2,3.5\n2,1.5,4,5.5\n";
    CHECK(as_read(text, "target: a, ignore: id") == Numbers{{2, 3.5, 0.5}, {4, 5.5, 1.5}});
    CHECK(as_read(text, "target: '2,c', ignore: 1") == Numbers{{2, 0.5, 3.5}, {4, 1.5, 5.5}});
    CHECK(as_read(text, "ignore: 3-4") == Numbers{{1, 0.5}, {2, 1.5}});
    check_refused(text, "target: cc", {"no column is called 'cc'", "The nearest is 'c'"});
    check_refused(text, "target: 0", {"numbered from 1 to 4"});
    check_refused(text, "target: c, ignore: c", {"both a target and ignored"});
    check_refused(text, "ignore: 1-3", {"no column is left"});
}

TEST_CASE("the account says how whole numbers were taken, and points at an id") {
    std::string text = "key,x,y\n";
    for (const int row : upto(30)) {
        text += fmt::format("{},{},{}\n", 100 + row, row % 4, row % 3);
    }
    const Problem classes = problem_of(text);
    CHECK(classes.training.outputs() == 3);
    CHECK(says(classes, "whole numbers taken as 3 classes (0, 1, 2; set task=values"));
    CHECK(says(classes, "0 (10), 1 (10), 2 (10)"));
    CHECK(says(classes, "ignore=1"));
    CHECK_FALSE(says(problem_of(text, "ignore: key"), "looks like an id"));
    CHECK(problem_of(text, "task: values").training.outputs() == 1);
    CHECK(says(problem_of(text, "target: key"), "taken as values (set task=classes"));
}

TEST_CASE("the account points at a lone spelling, and at an empty last column") {
    const std::string text = repeated("1,red,a\n2,blue,b\n", 10);
    CHECK_FALSE(says(problem_of(text), "only once"));
    CHECK(says(problem_of(text + "3,Red,a\n"), "column 2 has 'Red' only once"));
    CHECK(says(problem_of("1,2,\n3,4,\n"), "1 empty last column skipped"));
}

TEST_CASE("a missing input takes the mean, and a row without a target is never dropped silently") {
    CHECK(as_read("1,a,0.5\n?,NA,1.5\n5,b,2.5\n,a,3.5\n3,a,4.5\n")[1] ==
          std::vector{3.0, 0.75, 0.25, 1.5});
    const std::string text = "1,a\n2,?\n3,b\n4,\n";
    check_refused(text, "", {"line 2, column 2", "2 rows", "missing_targets=drop"});
    CHECK(as_read(text, "missing_targets: drop") == Numbers{{1, 1, 0}, {3, 0, 1}});
    CHECK(says(problem_of(text, "missing_targets: drop"), "2 rows dropped"));
}

TEST_CASE("a faulty table is refused with the line and the column") {
    check_refused("a,b,c\r\n1,2,3\r\n\r\n4,5\r\n6,7,8\r\n", "", {"line 4, column 3", "2 columns"});
    check_refused("1,2,3\n4,5,6,7\n6,7,8\n", "", {"line 2, column 4"});
    check_refused("1,2\n4,5,6\n6,7,8\n1,1,1\n", "", {"line 1, column 3"});
    check_refused("a,\"b\nb\",c\n1,2,3\n4,five,6\n7,8,9\n", "", {"line 4, column 2", "'five'"});
    check_refused("1,oops,3\n4,5,6\n7,8,9\n", "", {"line 1, column 2", "'oops'"});
    check_refused("1,2,3\n4,inf,6\n7,8,9\n", "", {"line 2, column 2", "'inf'"});
    check_refused("x,y\n\"1,200\",a\n\"3,400\",b\n", "", {"line 2, column 1", "'1,200'"});
    check_refused("x;y\n1,5;a\n1.200;b\n", "", {"line 2, column 1", "'1.200' on line 3"});
    check_refused("1,2,a\n3,4,b\n5,6,\"c\n7,8,d\n", "", {"line 3, column 3", "quote"});
    check_refused("1,a\n2,a\n", "", {"is a in every row"});
    check_refused("?,1,a\n?,2,b\n", "", {"column 1 has no values"});
    check_refused("", "", {"no rows"});
    check_refused("a,b\n", "", {"no rows of data"});
    check_refused(std::string("1\0,\0002\0", 6), "", {"not UTF-8"});
    lab::check_refused([] { lab::problem_in("absent.csv"); }, {"absent.csv", "no such file"});
    lab::check_refused([] { lab::experiment("{problems: file, algorithms: bp}"); },
                       {"needs a path"});
}

TEST_CASE("quotes and line ends are read wherever in a long file they fall") {
    const std::string rows = repeated("1,\"a \"\"b\"\"\r\nc\"\r\n2,d\r\n", 14'000);
    for (const int shift : upto(20)) {
        check_refused(repeated(" ", shift) + rows + "3,e\"\r\n", "", {"line 42001, column 2"});
    }
}

TEST_CASE("a file past a limit is refused") {
    CHECK(as_read("1,a\n2,b\n3,a\n4," + repeated("x", 65'536) + "\r\n").size() == 4);
    check_refused("1,a\n2,b\n3,a\n4," + repeated("x", 65'537), "", {"line 4", "65,536 bytes"});
    check_refused(repeated(repeated("1,", 10'000) + "1\n", 3), "", {"10,000 columns"});
    check_refused("1,2\n3,4\n5,\"" + repeated("x", 200'000), "", {"line 3", "65,536 bytes"});
    check_refused("4000000000 2 1\n0 0\n1\n", "", {"line 1", "past the limit"});
    check_refused("bool_in=1e9\n" + proben1_header.substr(10), "", {"past the limit"});
    std::string names;
    for (const int row : upto(1001)) {
        names += fmt::format("name{},{},{}\n", row, row, row % 2);
    }
    check_refused(names, "", {"1,000 categories", "ignore=1"});
    CHECK(as_read(names, "ignore: 1").size() == 1001);
}

TEST_CASE("a FANN file keeps its values, and takes its partner as the test set") {
    const lab::DataFolder folder;
    const std::string file = folder.write("and.train", "3 2 1\r\n-1 -1\r\n-1\r\n1 1 1 -1\t1\n-1");
    const Problem alone = lab::problem_in(file);
    CHECK(lab::rows_of(alone.training) == Numbers{{-1, -1, -1}, {1, 1, 1}, {-1, 1, -1}});
    CHECK(alone.defaults.output_activation == Activation::tanh);
    CHECK(alone.class_boundary == 0);
    lab::check_refused([&] { lab::problem_in(file, "output_activation: logistic"); },
                       {"cannot reach the target -1"});
    folder.write("and.test", "1 2 1\n7 -1\n-1\n");
    CHECK(lab::rows_of(lab::problem_in(file).test) == Numbers{{7, -1, -1}});
    folder.write("and.test", "1 1 2\n7\n1 -1\n");
    lab::check_refused([&] { lab::problem_in(file); }, {"and.test: line 1, column 2", "2 inputs"});

    check_refused("2 2 1\n0 0\n1\n0 1\n", "", {"line 4, column 3", "1 whole pattern of the 2"});
    check_refused("1 2 1\n0 0\n1\n0 1\n", "", {"line 4, column 1", "more numbers"});
    check_refused("1 2 1\n0 x\n1\n", "", {"line 2, column 2", "'x'"});
    check_refused("1 2 1\n0 0\n1\n", "target: 1", {"are for tables"});
    CHECK(as_read("0 0 0\n0 1 1\n1 0 1\n1 1 0\n").size() == 4);
}

TEST_CASE("a Proben1 file keeps its values and its three sets") {
    const std::string rows = "1 0.5 1 0\n0 7 0 1\n1 -3 1 0\n0 9 0 1\n";
    const Problem problem = problem_of(proben1_header + rows);
    CHECK(lab::rows_of(problem.training) == Numbers{{1, 0.5, 1, 0}, {0, 7, 0, 1}});
    CHECK(lab::rows_of(problem.validation) == Numbers{{1, -3, 1, 0}});
    CHECK(lab::rows_of(problem.test) == Numbers{{0, 9, 0, 1}});
    CHECK(problem.has_classes);
    CHECK_FALSE(problem_of(proben1_header + "1 0.5 0.7 0\n" + rows.substr(10)).has_classes);
    check_refused(proben1_header + rows + "1 1 1 0\n", "", {"line 12, column 1", "more numbers"});
    check_refused(proben1_header + rows.substr(10), "", {"line 10", "3 whole patterns"});
    check_refused(proben1_header + "1 0.5 1\n" + rows, "", {"line 8, column 4"});
    check_refused(proben1_header.substr(10) + rows, "", {"line 7", "bool_in"});
    check_refused("bool_in=-1\n", "", {"line 1", "'-1' is not a count"});
}

TEST_CASE("random tables are read back exactly, in every dialect") {
    for (const int seed : upto(300)) {
        CAPTURE(seed);
        const RandomStream stream{static_cast<std::uint64_t>(seed), Purpose::data};
        int draws = 0;
        const auto below = [&](int count) { return stream.below(count, draws++); };
        const std::string separator = Names{",", ", ", ";", "\t", "   "}[below(5)];
        const std::string quote = Names{"", "\"", "'"}[below(3)];
        const std::string line_end = Names{"\n", "\r\n", "\n\n"}[below(3)];
        const bool has_decimal_commas = separator[0] != ',' && below(2) == 0;
        const Names classes{quote + "ash" + quote,
                            quote + (quote.empty() ? "elm" : "elm, or; oak") + quote};
        const int inputs = 1 + below(6);

        std::string text = below(2) == 0 ? "\xEF\xBB\xBF" : "";
        if (below(2) == 0) {
            text += below(2) == 0 ? "Trees" + line_end : "";
            text += repeated(quote + "x" + quote + separator, inputs) + "kind" + line_end;
        }
        Numbers expected(4 + below(seed % 30 == 0 ? 3000 : 30));
        for (std::size_t row = 0; row < expected.size(); ++row) {
            while (std::ssize(expected[row]) < inputs) {
                const double number =
                    below(4) == 0 ? below(100) : std::ldexp(stream.normal(draws++), below(80) - 40);
                expected[row].push_back(number);
                text += join(split(exact_text(number), '.'), has_decimal_commas ? "," : ".") +
                        separator;
            }
            const int kind = row < 2 ? static_cast<int>(row) : below(2);
            expected[row].insert(expected[row].end(), {1.0 - kind, 1.0 * kind});
            text += classes[kind] + line_end;
        }
        CAPTURE(text.substr(0, 300));
        CHECK(as_read(text) == expected);
    }
}

TEST_CASE("the public files load with the right counts, and train") {
    const char* given = std::getenv("BACKBENCH_DATA");
    const Path folder = given != nullptr ? Path(given) : Path(SOURCE_FOLDER) / "../shared/data";
    if (!std::filesystem::exists(folder)) {
        MESSAGE("SKIPPED: the public data files are not in ", folder.string(),
                "; set BACKBENCH_DATA");
        return;
    }
    struct Counts {
        const char* file;
        std::array<int, 3> patterns_inputs_outputs;
    };
    const std::vector<Counts> files{{"csv/banknote_authentication.csv", {1372, 4, 2}},
                                    {"csv/breast-cancer-wisconsin.data", {699, 10, 2}},
                                    {"csv/iris.data", {150, 4, 3}},
                                    {"csv/penguins.csv", {344, 12, 3}},
                                    {"csv/wine.csv", {178, 13, 3}},
                                    {"csv/winequality-red.csv", {1599, 11, 6}},
                                    {"fann/diabetes.train", {768, 8, 2}},
                                    {"fann/diabetes.test", {384, 8, 2}},
                                    {"fann/robot.train", {968, 48, 3}},
                                    {"fann/robot.test", {594, 48, 3}},
                                    {"fann/scaling.data", {1000, 3, 1}},
                                    {"fann/user-phpfann-nand.data", {4, 2, 1}},
                                    {"fann/user-phpfann-pathfinder.data", {134, 25, 25}},
                                    {"fann/user-rubyfann-xor.train", {4, 2, 1}},
                                    {"fann/xor.data", {4, 2, 1}},
                                    {"proben1/building1.dt", {4208, 14, 3}},
                                    {"proben1/cancer1.dt", {699, 9, 2}},
                                    {"proben1/card1.dt", {690, 51, 2}},
                                    {"proben1/diabetes1.dt", {768, 8, 2}},
                                    {"proben1/flare1.dt", {1066, 24, 3}},
                                    {"proben1/gene1.dt", {3175, 120, 3}},
                                    {"proben1/glass1.dt", {214, 9, 6}},
                                    {"proben1/heart1.dt", {920, 35, 2}},
                                    {"proben1/hearta1.dt", {920, 35, 1}},
                                    {"proben1/heartac1.dt", {303, 35, 1}},
                                    {"proben1/heartc1.dt", {303, 35, 2}},
                                    {"proben1/horse1.dt", {364, 58, 3}},
                                    {"proben1/soybean1.dt", {683, 82, 19}},
                                    {"proben1/thyroid1.dt", {7200, 21, 3}}};
    for (const Counts& counts : files) {
        CAPTURE(std::string(counts.file));
        const Experiment read =
            lab::experiment(lab::yaml_for(folder / counts.file, "max_epochs: [0, 30]"));
        const Problem& problem = *read.trainings[0].problem;
        CHECK(std::array{problem.training.size() + problem.validation.size() + problem.test.size(),
                         problem.training.inputs(),
                         problem.training.outputs()} == counts.patterns_inputs_outputs);
        const std::vector<CellResult> results = run_trials(read.trainings, 1, lab::engine());
        CHECK(results[1].trials[0].half_sse < results[0].trials[0].half_sse);
    }
}

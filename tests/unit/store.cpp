#include "experiment/labels.hpp"
#include "experiment/yaml.hpp"
#include "store/csv.hpp"
#include "store/folder.hpp"
#include "store/manifest.hpp"
#include "support/digest.hpp"
#include "support/lab.hpp"
#include "support/refusal.hpp"

#include <cstdlib>

using namespace backbench;
using lab::check_refused;
namespace fs = std::filesystem;

namespace {

/// A folder that lasts for one test.
struct Scratch {
    Path root = made();
    Path out = root / "out";

    static Path made() {
        std::string name = fs::temp_directory_path() / "backbench-XXXXXX";
        REQUIRE(mkdtemp(name.data()) != nullptr);
        return name;
    }

    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(root, ignored);
    }

    /// Publishes files, each given as its name and its text.
    std::string publish(const std::map<std::string, std::string>& files) const {
        ResultsFolder folder(out);
        for (const auto& [name, text] : files) {
            write_file(folder.staging() / name, text);
        }
        return folder.publish();
    }
};

Results awkward_results() {
    const std::string yaml = R"(
        seed: 18446744073709551615
        trials: 3
        max_epochs: 20
        problems: [xor, eight-points]
        algorithms:
          - {name: bp, label: "=é, \"x\" \\ & <b>\n%", tags: {id: "010", size: 1.0, on: "true"}}
          - {name: cse, gamma: [0.1, 1]})";
    Results results{lab::experiment(yaml).design, parse_yaml("{baseline: [bp, 1e3]}", "test.yaml"),
                    lab::run(yaml)};
    results.cells[0].trials[1] = {.outcome = Outcome::diverged, .half_sse = -undefined};
    results.cells[0].trials[2] = {Outcome::stopped, 1'000'000'000, infinity, 5e-324, 1e308, 0.1, 7};
    results.cells[0].curve.back().high = infinity;
    results.probes = {{"surface", 2, "mse", -0.1, 1.0 / 3, undefined}};
    return results;
}

bool same(double first, double second) {
    return first == second || (std::isnan(first) && std::isnan(second));
}

} // namespace

TEST_CASE_FIXTURE(Scratch, "results read back exactly") {
    const Results written = awkward_results();
    write_results(out, written, {});
    const Results read = read_results(out);

    CHECK(read.design.seed == written.design.seed);
    CHECK(read.report.spelling() == written.report.spelling());
    REQUIRE(read.cells.size() == 6);
    for (const int cell : upto(6)) {
        CHECK(label_of(read.design.cells[cell].algorithm) ==
              label_of(written.design.cells[cell].algorithm));
        CHECK(document_for(read.design, read.design.cells[cell]).spelling() ==
              document_for(written.design, written.design.cells[cell]).spelling());
        for (const int index : upto(3)) {
            const Trial& found = read.cells[cell].trials[index];
            const Trial& expected = written.cells[cell].trials[index];
            CHECK(found.outcome == expected.outcome);
            CHECK(found.epochs == expected.epochs);
            for (const auto number : {&Trial::half_sse, &Trial::saturation, &Trial::test_sep,
                                      &Trial::forward_passes, &Trial::backward_passes}) {
                CHECK(same(found.*number, expected.*number));
            }
        }
    }
    // Whatever was lost in reading would be missing from a second copy.
    write_results(root / "copy", read, {});
    for (const char* name : {"trials.csv", "curves.csv", "probes.csv", "manifest.json"}) {
        CHECK(read_file(root / "copy" / name) == read_file(out / name));
    }
}

TEST_CASE_FIXTURE(Scratch, "trials.csv has the promised columns, one NaN and a digest beside it") {
    write_results(out, awkward_results(), {});
    const Names lines = split(read_file(out / "trials.csv"), '\n');
    CHECK(lines[0].starts_with("cell,problem,algorithm,trial,outcome,epochs,half_sse"));
    CHECK(lines[2].starts_with("0,xor,bp,1,diverged,0,nan,"));
    CHECK(read_file(out / "trials.sha256") ==
          digest_of_file(out / "trials.csv") + "  trials.csv\n");
    // printf abc | sha256sum
    write_file(root / "abc", "abc");
    CHECK(digest_of_file(root / "abc") ==
          "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST_CASE_FIXTURE(Scratch, "a file that was cut short, edited or deleted is noticed") {
    write_results(out, awkward_results(), {});
    const auto read = [&] { read_results(out); };
    for (const char* name : {"trials.csv", "curves.csv", "probes.csv", "manifest.json"}) {
        const std::string whole = read_file(out / name);
        write_file(out / name, whole.substr(0, whole.size() - 4));
        check_refused(read, {name});
        write_file(out / name, "x" + whole.substr(1));
        check_refused(read, {name});
        fs::remove(out / name);
        check_refused(read, {name});
        write_file(out / name, whole);
    }
}

TEST_CASE_FIXTURE(Scratch, "a manifest that does not fit the program or the trials is refused") {
    Results results = awkward_results();
    write_results(out, results, {});
    const std::string manifest = read_file(out / "manifest.json");
    const auto read_with = [&](const std::string& from, const std::string& to) {
        write_file(out / "manifest.json",
                   std::string(manifest).replace(manifest.find(from), from.size(), to));
        read_results(out);
    };
    check_refused([&] { read_with("\"format_version\": ", "\"format_version\": 9"); }, {"newer"});
    check_refused([&] { read_with("\"trials\": 3", "\"trials\": 4"); }, {"manifest.json is not"});
    write_manifest(out, read_manifest(out));
    check_refused([&] { read_results(out); }, {"does not describe"});
}

TEST_CASE_FIXTURE(Scratch, "a folder or file of someone else's is left alone") {
    write_file(out / "trials.csv", "mine");
    check_refused([&] { const ResultsFolder folder(out); }, {"not a Backbench results folder"});
    check_refused([&] { const ResultsFolder folder(out / "trials.csv"); }, {"left alone"});
    CHECK(read_file(out / "trials.csv") == "mine");
    CHECK(std::distance(fs::directory_iterator(out), {}) == 1);
}

TEST_CASE_FIXTURE(Scratch, "a run that never publishes leaves things as they were") {
    const auto abandon = [&] {
        const ResultsFolder folder(out);
        write_file(folder.staging() / "trials.csv", "half");
    };
    abandon();
    CHECK_FALSE(fs::exists(out));
    publish({{"trials.csv", "whole"}, {"manifest.json", "{}"}});
    abandon();
    CHECK(read_file(out / "trials.csv") == "whole");
    CHECK_FALSE(fs::exists(out / ".staging"));
}

TEST_CASE_FIXTURE(Scratch, "two runs cannot write one folder at once") {
    const ResultsFolder first(out);
    write_file(first.staging() / "trials.csv", "first");
    CHECK_THROWS_WITH(ResultsFolder{out}, doctest::Contains("another run"));
    CHECK(read_file(first.staging() / "trials.csv") == "first");
}

TEST_CASE_FIXTURE(Scratch, "publishing destroys nothing that cannot be made again") {
    CHECK(publish({{"trials.csv", "1"}, {"manifest.json", "{}"}, {"tables/a.tex", "a"}}).empty());
    write_file(out / "notes.txt", "mine");

    SUBCASE("the same trials replace the earlier ones, and stale tables go") {
        CHECK(publish({{"trials.csv", "1"}, {"manifest.json", "{}"}}).empty());
        CHECK_FALSE(fs::exists(out / "earlier"));
        CHECK_FALSE(fs::exists(out / "tables/a.tex"));
    }
    SUBCASE("other trials move the earlier ones aside, with their tables") {
        CHECK_FALSE(publish({{"trials.csv", "2"}, {"manifest.json", "{}"}}).empty());
        publish({{"trials.csv", "3"}, {"manifest.json", "{}"}});
        CHECK(read_file(out / "earlier/run-1/trials.csv") == "1");
        CHECK(read_file(out / "earlier/run-1/tables/a.tex") == "a");
        CHECK(read_file(out / "earlier/run-2/trials.csv") == "2");
        CHECK(read_file(out / "trials.csv") == "3");
    }
    SUBCASE("a new report keeps the trials, and moves an edited table aside") {
        write_file(out / "tables/a.tex", "edited");
        CHECK_FALSE(publish({{"tables/a.tex", "new"}}).empty());
        CHECK(read_file(out / "earlier/run-1/tables/a.tex") == "edited");
        CHECK(read_file(out / "tables/a.tex") == "new");
        CHECK(read_file(out / "trials.csv") == "1");
    }
    SUBCASE("a file of the user's that is in the way moves aside") {
        write_file(out / "tables/b.tex", "theirs");
        CHECK_FALSE(publish({{"tables/b.tex", "new"}}).empty());
        CHECK(read_file(out / "earlier/run-1/tables/b.tex") == "theirs");
    }
    CHECK(read_file(out / "notes.txt") == "mine");
}

TEST_CASE("a CSV field stays one field, and never starts a formula") {
    CHECK(csv_text("bp-2 é") == "bp-2 é");
    CHECK(csv_text("").empty());
    CHECK(csv_text("a,\"b\"\nc") == R"("a,""b"" c")");
    CHECK(csv_text("a;=1") == R"("a;=1")");
    for (const std::string lead : {"", " ", "\t", "\r", "\x01"}) {
        for (const char* formula : {"=1+1", "+1", "-1", "@SUM(A1)"}) {
            CHECK(csv_text(lead + formula).starts_with('\''));
        }
    }
    CHECK(csv_text("=A1,B1") == R"("'=A1,B1")");
}

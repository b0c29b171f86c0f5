#include "support/reference_run.hpp"
#include "support/test_plugins.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>
#include <set>

using namespace backbench;
using lab::ReferenceRun;
using lab::Shell;

namespace {

const std::string again = "backbench run study.yaml --out r ";

/// Sends `signal` to a run once its journal has this many bytes.
std::string signal_at(std::uintmax_t bytes, const std::string& signal) {
    return fmt::format(R"(set -m; {} --threads 1 >/dev/null & run=$!
        while kill -0 $run && (( $(stat -c %s r/journal.bin 2>/dev/null || echo 0) < {} ))
        do :; done
        kill -{} $run; )",
                       again, bytes, signal);
}

} // namespace

TEST_CASE("runs that are killed at random moments end on the reference bytes") {
    const ReferenceRun study(6000);
    const std::uintmax_t whole = file_size(study.folder() / "plain/journal.bin");
    std::mt19937 random(1);
    study.run(signal_at(1, "INT") + "wait $run").expect(130, {"Interrupted", "--out r"});
    for (std::uintmax_t bytes = 0; bytes < whole / 2;) {
        bytes += random() % (whole / 5);
        study.run(signal_at(bytes, "KILL") + "wait $run").expect(137);
    }
    study.run(again).expect(0, {"Reused", "and trained"});
    study.expect_reference_bytes("r");

    // With little left to train, these kills fall on the writing, publishing and drawing.
    for (int round = 0; round < 8; ++round) {
        study.run(fmt::format("timeout -s KILL 0.{:03} {} --trials {}", 5 + random() % 200, again,
                              6000 - round % 2));
    }
    study.run(again).expect(0, {"Reused 24,000 trials", "trained none"});
    study.expect_reference_bytes("r");
}

TEST_CASE("a write that fails loses nothing") {
    const ReferenceRun study(3000);
    const std::uintmax_t kilobytes = file_size(study.folder() / "plain/journal.bin") / 1024;
    for (const std::uintmax_t limit : {kilobytes / 3, 2 * kilobytes / 3}) {
        study.run(fmt::format("ulimit -f {}; {}", limit, again))
            .expect(1, {"cannot write r/journal.bin"});
    }
    study.run(again).expect(0, {"cut short", "Reused"});
    study.run("ulimit -f 100;" + again).expect(1, {"trained none", "cannot write", "trials.csv"});
    study.expect_reference_bytes("r");
}

TEST_CASE("a second run on a folder is told, and the first goes on") {
    const ReferenceRun study(6000);
    study.run(signal_at(1, "STOP") + again + "|| echo status $?; kill -CONT $run; wait -f $run")
        .expect(0, {"another run is writing", "status 1"});
    study.expect_reference_bytes("r");
}

TEST_CASE_FIXTURE(ReferenceRun, "more trials, fewer, new cells and a new order train what is new") {
    run("backbench run --problem xor --algorithm rprop,adam --set max_epochs=400 --trials 40 "
        "--out r --no-report")
        .expect(0);
    run(again + "--trials 20")
        .expect(0, {"Reused 20 trials", "trained 60", "cell 1 (rprop on modified-xor)",
                    "also keeps 60 trials", "earlier/run-1"});
    run(again).expect(0, {"Reused 90 trials", "trained 30", "also keeps 50 trials"});
    expect_reference_bytes("r");
    run("sed -i 's/modified-xor, xor/xor, modified-xor/; s/rate: 2,/rate: 2.0, label: B,/' "
        "study.yaml;" +
        again)
        .expect(0, {"Reused 120 trials", "trained none"});
    run(again + "--algorithm adam").expect(0, {"Reused 150 trials", "trained 30"});
}

TEST_CASE_FIXTURE(ReferenceRun, "another seed, precision or setting is never served") {
    run(again).expect(0);
    for (const std::string change : {"--seed 2", "--set precision=f32", "--set max_epochs=401"}) {
        run(again + "--no-report " + change).expect(0, {"Reused 0 trials"});
    }
    run(again + "--set momentum=0.1").expect(0, {"Reused 60 trials", "trained 60"});
    run(again).expect(0, {"trained none"});
    expect_reference_bytes("r");
}

TEST_CASE("data counts by its contents, and cells that differ in label alone both get trials") {
    const Shell shell;
    const auto run_on = [&](const std::string& file) {
        return shell.run("backbench run --no-report --out r --trials 5 --algorithm bp,bp --problem "
                         "file --set max_epochs=9 --set path=" +
                         file);
    };
    shell.run("cp '" SOURCE_FOLDER "/tests/samples/format-1/plums.csv' a.csv").expect(0);
    run_on("a.csv").expect(0);
    shell.run("test $(cut -d, -f 2- r/trials.csv | sort | uniq -d | wc -l) = 5; mv a.csv b.csv")
        .expect(0);
    run_on("b.csv").expect(0, {"Reused 10 trials"});
    shell.run("sed -i '2s/^2/3/' b.csv").expect(0);
    run_on("b.csv").expect(0, {"Reused 0 trials"});
}

TEST_CASE("other code under a plugin's name reruns only its cells") {
    const Shell shell;
    const std::string run = "backbench run --no-report --out r --trials 5 --problem xor "
                            "--algorithm bp,my-plugin --set max_epochs=50";
    shell.run(run + lab::with_plugin("algorithm")).expect(0);
    shell.run(run + lab::with_plugin("plain_algorithm"))
        .expect(0, {"Reused 5 trials", "trained 5, in cell 1 (my-plugin on xor)"});
    shell.run("backbench verify r").expect(2, {"my-plugin", "--plugin"});
    shell.run("backbench verify r" + lab::with_plugin("algorithm"))
        .expect(0, {"Changed since the run: the code of my-plugin", "All agree"});
}

TEST_CASE_FIXTURE(ReferenceRun, "damage anywhere in the store is noticed, and never served") {
    run(again).expect(0);
    std::mt19937 random(2);
    for (int round = 0; round < 9; ++round) {
        std::string journal = read("r/journal.bin");
        const std::size_t place = random() % journal.size();
        switch (round % 3) {
        case 0: journal[place] ^= 1; break;
        case 1: journal.erase(place, 3); break;
        default: journal.resize(place);
        }
        write("r/journal.bin", journal);
        run(again).expect(0, {"fail their checksum", "and trained"});
        expect_reference_bytes("r");
    }
    CHECK(run(again).err.find("checksum") == std::string::npos);
    run("sed -i 3d r/trials.csv;" + again).expect(0, {"cut short or edited", "trained none"});
    expect_reference_bytes("r");
}

TEST_CASE("whatever a plugin is built from counts as its code") {
    const Shell shell;
    shell.run("backbench new algorithm mine; mv mine 'my $plugin'; mkdir 'my $plugin/inc'")
        .expect(0);
    const auto write = [&](const std::string& file, const std::string& text) {
        shell.write("my $plugin/" + file, text);
    };
    write("CMakeLists.txt", shell.read("my $plugin/CMakeLists.txt") + R"(
        add_library(helper STATIC helper.cpp)
        target_include_directories(helper PUBLIC inc)
        target_compile_definitions(helper PUBLIC $<$<COMPILE_LANGUAGE:CXX>:BOOST=${BOOST}>)
        backbench_add_plugin(other.cpp LIBRARIES helper))");
    write("other.cpp", "#include <factor.hpp>\n");
    write("inc/factor.hpp", "int factor = 1;\n");
    write("helper.cpp", "int help = 1;\n");
    const auto digest = [&](const std::string& options) {
        shell.run("cmake -S my* -B build -G Ninja " + options + "; ninja -C build other_digest")
            .expect(0);
        return shell.read("build/digests/other_digest.cpp");
    };
    std::set<std::string> digests{digest("-DBOOST=1"), digest("-DCMAKE_CXX_FLAGS=-O1")};
    CHECK(digests.size() == 1);
    write("inc/factor.hpp", "int factor = 2;\n");
    CHECK(digests.insert(digest("")).second);
    write("helper.cpp", "int help = 2;\n");
    CHECK(digests.insert(digest("")).second);
    CHECK(digests.insert(digest("-DBOOST=2")).second);
    CHECK(digests.insert(digest("-DCMAKE_CXX_FLAGS=-DMORE")).second);
}

TEST_CASE("tune goes on from the trials of its search") {
    const Shell shell;
    const std::string tune = "backbench tune --algorithm bp --problem xor --set max_epochs=200 "
                             "--trials 5 --budget 4 --no-report --tuning-trials ";
    shell.run(tune + "3 --out r;" + tune + "6 --out plain").expect(0);
    shell.run(tune + "6 --out r").expect(0, {"The search reused 12 trials"});
    shell.run("for f in tuning.csv tuned.yaml trials.csv; do cmp r/$f plain/$f; done").expect(0);
    shell.run("for n in 7 8; do backbench run r/tuned.yaml --out r --no-report --trials $n; done")
        .expect(0, {"Reused 7 trials"});
}

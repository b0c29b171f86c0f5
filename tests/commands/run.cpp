#include "support/shell.hpp"
#include "support/text.hpp"

#include <doctest/doctest.h>

using namespace backbench;
using lab::Shell;

namespace {

const std::string quick = "backbench run --algorithm bp,added-terms --problem modified-xor "
                          "--trials 40 --set max_epochs=1500 --set learning_rate=1 --no-report ";

Names row(const std::string& csv, std::size_t line) {
    return split(split(csv, '\n').at(line), ',');
}

} // namespace

TEST_CASE("help, the version, list and describe answer on standard output") {
    const Shell shell;
    shell.run("backbench --help").expect(0, {"Examples:", "replay"});
    shell.run("backbench run --help").expect(0, {"--threads", "Examples:"});
    CHECK(shell.run("backbench --version").out.starts_with("backbench 0."));
    shell.run("backbench list").expect(0, {"added-terms-wang", "stand-in", "eight-points"});
    shell.run("backbench describe cse")
        .expect(0, {"target_clip", "equal to learning_rate", "Netto"});
    shell.run("backbench describe parity --json").expect(0, {"\"patterns\": 8", "\"bits\""});
}

TEST_CASE("bad usage ends with 2, names the cause, and makes no folder") {
    const Shell shell;
    shell.write("typo.yaml", "problems: [xor]\nalgorithms:\n  - name: bp\n    learning_rte: 1\n");
    shell.run("backbench run typo.yaml")
        .expect(2, {"typo.yaml:4: learning_rte", "'learning_rate'"});
    shell.run("backbench").expect(2, {"Usage"});
    shell.run("backbench rum").expect(2, {"'run'"});
    shell.run("backbench run").expect(2, {"--algorithm"});
    shell.run("backbench run missing.yaml").expect(2, {"missing.yaml"});
    shell.run("backbench describe bq").expect(2, {"'bp'"});
    shell.run(quick + "--thread 2").expect(2, {"'--threads'"});
    shell.run(quick + "--threads 0").expect(2, {"--threads"});
    shell.run(quick + "--seed -1").expect(2, {"--seed"});
    shell.run(quick + "--device cdua").expect(2, {"cuda"});
    shell.run(quick + "--set momentun=0.5").expect(2, {"'momentum'"});
    shell.run(quick + "--set hidden=3-3")
        .expect(2, {"added-terms cannot train", "one hidden layer"});
    shell.run("backbench report .").expect(2, {"manifest.json"});
    CHECK_FALSE(shell.has("runs"));
}

TEST_CASE("a run writes its files, and --no-report skips only the report") {
    const Shell shell;
    const lab::Reply reply = shell.run(quick + "--out r");
    reply.expect(0);
    CHECK(reply.out.find("95% interval") != std::string::npos);
    CHECK(split(trim(shell.read("r/trials.csv")), '\n').size() == 81);
    CHECK(shell.read("r/trials.csv")
              .starts_with("cell,problem,algorithm,trial,outcome,epochs,half_sse"));
    CHECK(shell.has("r/summary.csv"));
    CHECK_FALSE(shell.has("r/report.html"));
    CHECK_FALSE(shell.has("r/tables"));
    shell.run("cd r && sha256sum --check trials.sha256").expect(0);

    const std::string before = shell.read("r/summary.csv");
    shell.run("mv r moved && backbench report moved").expect(0);
    CHECK(shell.read("moved/summary.csv") == before);
    CHECK(shell.has("moved/report.html"));
    CHECK(shell.has("moved/figures/budget.pdf"));
}

TEST_CASE("without --out, each run gets a new folder") {
    const Shell shell;
    shell.run(quick + "&&" + quick).expect(0, {"runs/run-1", "runs/run-2"});
}

TEST_CASE("threads and the locale change no byte") {
    const Shell shell;
    shell.run(quick + "--out a --threads 1; LC_ALL=de_DE.UTF-8 " + quick + "--out b --threads 5")
        .expect(0);
    for (const std::string file : {"trials.csv", "curves.csv", "summary.csv", "comparisons.csv"}) {
        CHECK(shell.read("a/" + file) == shell.read("b/" + file));
    }
}

TEST_CASE("replay ends on the stored bits, and refuses an edited manifest") {
    const Shell shell;
    shell.run(quick + "--out r --set update=online --set order=shuffle --set precision=f32")
        .expect(0);
    const Names stored = row(shell.read("r/trials.csv"), 1 + 40 + 7);
    const lab::Reply reply = shell.run("backbench replay r --cell 1 --trial 7");
    reply.expect(0);
    const Names last = row(reply.out, 1 + std::stoul(stored[5]));
    CHECK(last[0] == stored[5]);
    CHECK(last[1] == stored[6]);
    CHECK(split(trim(reply.out), '\n').size() == 2 + std::stoul(stored[5]));

    shell.run("backbench replay r --cell 2 --trial 0").expect(2, {"--cell", "from 0 to 1"});
    shell
        .run("sed -i 's/\"seed\": 1,/\"seed\": 2,/' r/manifest.json; backbench replay r --cell 1 "
             "--trial 7")
        .expect(2, {"manifest.json is not as the run wrote it"});
}

TEST_CASE("a run leaves a foreign folder alone, and a failed one leaves earlier results whole") {
    const Shell shell;
    shell.write("mine/trials.csv", "precious");
    shell.run(quick + "--out mine").expect(2, {"not a Backbench results folder"});
    CHECK(shell.read("mine/trials.csv") == "precious");

    shell.run(quick + "--out r").expect(0);
    const std::string trials = shell.read("r/trials.csv");
    shell.run("ulimit -f 2;" + quick + "--out r --seed 2").expect(1, {"cannot write"});
    CHECK(shell.read("r/trials.csv") == trials);
    shell.run("backbench replay r --cell 0 --trial 0").expect(0);

    shell.run(quick + "--out r --seed 2").expect(0, {"earlier/run-1"});
    CHECK(shell.read("r/earlier/run-1/trials.csv") == trials);
    shell.run("backbench report r/earlier/run-1").expect(0);
}

TEST_CASE("a terminal is shown the progress and the time left") {
    const Shell shell;
    shell
        .run("script -qec 'timeout 1 backbench run --algorithm bp --problem xor --trials 1000000' "
             "/dev/null || true")
        .expect(0, {"1,000,000 trials: ", " left"});
}

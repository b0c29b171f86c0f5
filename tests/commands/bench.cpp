#include "store/json.hpp"
#include "support/shell.hpp"
#include "support/test_plugins.hpp"
#include "timing/timing.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

using namespace backbench;
using lab::Shell;
using lab::with_plugin;

namespace {

const std::string quick =
    "backbench bench --out t --trials 20 --epochs 30 --benchmark_min_time=0.0001 "
    "--benchmark_repetitions=2 ";
const std::string listing = "backbench bench --benchmark_list_tests ";

TimingRun saved(const Shell& shell) {
    return read_timings(from_json(shell.read("t/timings.json"), "timings.json"));
}

Workload work_of(const TimingRun& run, const std::string& name) {
    REQUIRE(run.find(name) != nullptr);
    return run.find(name)->work;
}

/// A saved run in which each algorithm took so many microseconds for 1,000 epochs, give or take 10.
std::string run_of(const std::map<std::string, int>& times) {
    Names rows;
    for (const auto& [algorithm, time] : times) {
        for (const auto& [statistic, value] : {std::pair{"mean", time}, {"stddev", 10}}) {
            rows.push_back(fmt::format(
                R"({{"run_name": "epoch-throughput/f64/xor/{}/real_time", "repetitions": 4,
                     "aggregate_name": "{}", "real_time": {}, "cpu_time": 1, "time_unit": "us",
                     "goals": 1000, "goals_low": 1000, "goals_high": 1000}})",
                algorithm, statistic, value));
        }
    }
    return R"({"context": {"backbench_target": "avx2", "backbench_threads": "1"}, "benchmarks": [)" +
           join(rows, ",") + "]}";
}

} // namespace

TEST_CASE("outside plugins are timed with no more than --plugin") {
    const Shell shell;
    shell.run(listing + with_plugin("problem"))
        .expect(0, {"epoch-latency/f64/my-plugin/rprop", "solution-throughput/f64/encoder/adam"});
    CHECK(!shell.has("runs"));
    shell.run(quick + "--no-report --benchmark_filter=epoch.*xor/my" + with_plugin("algorithm"))
        .expect(0, {"my-plugin", "throughput over many trials", "latency of one trial"});
    CHECK(work_of(saved(shell), "epoch-throughput/f64/modified-xor/my-plugin").epochs == 20 * 30);
    CHECK(work_of(saved(shell), "epoch-latency/f64/modified-xor/my-plugin").epochs == 4 * 30);
}

TEST_CASE("filters keep the baseline, and a refused pair is skipped by name") {
    const Shell shell;
    const std::string one_gauge = listing + "--benchmark_filter=epoch-latency ";
    CHECK(shell.run(one_gauge + "--suite classic --algorithm adam --problem xor --precision f32")
              .out == "epoch-latency/f32/xor/bp/real_time\nepoch-latency/f32/xor/adam/real_time\n");
    CHECK(shell.run(one_gauge + "--algorithm bp,rprop --problem xor --set update=online")
              .expect(0, {"Skipped: rprop cannot train xor"})
              .out == "epoch-latency/f64/xor/bp/real_time\n");
    shell.run(one_gauge + "--set objective=cross-entropy").expect(0, {"Skipped: cse cannot take"});
}

TEST_CASE("only epochs that ran are counted, and failures count against a solution") {
    const Shell shell;
    shell.write("e.yaml", "problems: {name: xor, output_activation: linear, max_epochs: 1500}\n"
                          "algorithms: {name: bp, learning_rate: [0.2, 99999999]}\n");
    shell.run(quick + "e.yaml --no-report; backbench run e.yaml --trials 20 --out r --no-report")
        .expect(0);
    const TimingRun run = saved(shell);
    const Workload wild = work_of(run, "epoch-throughput/f64/xor/bp (learning_rate 99999999)");
    CHECK(wild.diverged == 20);
    CHECK(wild.goals < 20 * 30);

    const Workload calm = work_of(run, "solution-throughput/f64/xor/bp (learning_rate 0.2)");
    CHECK(calm.goals > 0);
    CHECK(calm.goals < 20);
    CHECK(shell
              .run(R"(awk -F, 'NR == 1 { for (i = 1; i <= NF; ++i) at[$i] = i }
                       $1 == "0" { epochs += $at["epochs"]; solved += $at["outcome"] == "success" }
                       END { printf "%d %d", epochs, solved }' r/trials.csv)")
              .out == fmt::format("{:.0f} {:.0f}", calm.epochs, calm.goals));
}

TEST_CASE("timing tables and figures typeset, whatever the labels") {
    const Shell shell;
    shell.write("e.yaml", "problems: {name: xor, max_epochs: 100}\n"
                          R"(algorithms: [rprop, {name: bp, label: '50% "a_b" \x & $/#'}])");
    shell
        .run(quick + R"(e.yaml
        backbench bench --compare t t --out c
        { echo '\documentclass{article}\usepackage{booktabs,longtable,graphicx}'
          echo '\graphicspath{{t/figures/}{c/figures/}}\begin{document}'
          for part in [tc]/*/*.tex; do echo "\\input{$part}\\clearpage"; done
          echo '\end{document}'; } > all.tex
        pdflatex -interaction=nonstopmode -halt-on-error all.tex > latex.log
        pdftotext all.pdf -
        ls [tc]/figures/*.pdf | wc -l | grep -x 8)")
        .expect(0, {"Table 8: ", "Figure 8: ", "none"});
}

TEST_CASE("two saved runs give an interval on each ratio") {
    const Shell shell;
    shell.write("a.json", run_of({{"down", 200}, {"level", 100}, {"up", 100}, {"gone", 100}}));
    shell.write("b/timings.json", run_of({{"down", 100}, {"level", 100}, {"up", 200}}));
    // exp(2.447 × 0.05 × √2) is 1.189.
    shell.run("backbench bench --compare a.json b --markdown")
        .expect(0, {"level | 100 ns | 100 ns | 1 [0.841, 1.19] | unclear", "in one run only: 1",
                    "down | 200 ns | 100 ns | 0.500 [0.431, 0.581] | faster",
                    "up | 100 ns | 200 ns | 2 [1.72, 2.32] | slower"});
    shell.write("c.json", run_of({{"other", 100}}));
    shell.run("backbench bench --compare a.json c.json").expect(2, {"no benchmark in common"});
    shell.write("d.json", "{}");
    shell.run("backbench bench --compare a.json d.json").expect(2, {"d.json", "context"});
    shell.run("backbench bench --compare a.json").expect(2, {"two timing runs"});
}

TEST_CASE("Google Benchmark's own flags and JSON are kept") {
    const Shell shell;
    const lab::Reply reply =
        shell.run(quick + "--no-report --benchmark_filter=epoch.*xor/bp --benchmark_format=json "
                          "--benchmark_out=own.json --benchmark_report_aggregates_only");
    for (const std::string& json : {reply.expect(0).out, shell.read("own.json")}) {
        const TimingRun run = read_timings(from_json(json, "output"));
        REQUIRE(run.timings.size() == 2);
        CHECK(run.timings[0].repetitions == 2);
    }
}

TEST_CASE("a rule that throws fails the command, and the others' times are kept") {
    const Shell shell;
    shell
        .run(quick + "--no-report --algorithm throwing --problem xor --benchmark_filter=epoch" +
             with_plugin("plain_rules"))
        .expect(1, {"xor/throwing", "the matrix is singular"});
    CHECK(saved(shell).timings.size() == 2);
}

TEST_CASE("bench refuses bad input before it times anything") {
    const Shell shell;
    for (const auto& [flags, message] : std::map<std::string, std::string>{
             {"--algorithm rpop", "rprop"},
             {"--precision f16", "f32"},
             {"--algorithm rprop --set update=online", "every pair is refused"},
             {"--set learning_rate=-1", "learning_rate"},
             {"--benchmark_repeats=3", "--benchmark_repeats"},
             {"--benchmark_repetitions=0", "--benchmark_repetitions"},
             {"--benchmark_format=xml", "does not know"},
             {"--benchmark_filter=absent", "nothing to time"}}) {
        shell.run("backbench bench " + flags).expect(2, {message});
    }
    CHECK(!shell.has("runs"));
    shell.write("t/timings.json", "earlier");
    shell.run(quick).expect(2, {"no new or empty folder"});
    CHECK(shell.read("t/timings.json") == "earlier");
}

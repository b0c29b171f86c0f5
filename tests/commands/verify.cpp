#include "support/reference_run.hpp"

#include <doctest/doctest.h>

using namespace backbench;
using lab::ReferenceRun;
using lab::Shell;

namespace {

const std::string copy_sample = "cp -r '" SOURCE_FOLDER "/tests/samples/format-1' sample;";

} // namespace

TEST_CASE_FIXTURE(ReferenceRun,
                  "a moved folder verifies, whole or in a sample, and is not written") {
    run("rm study.yaml plain/journal.bin; cp -r plain moved; backbench verify moved")
        .expect(0, {"120 of 120 trials", "are those of the run", "moved is verified"});
    run("backbench verify moved --sample 7 --seed 5").expect(0, {"28 of 120 trials"});
    run("backbench verify moved --sample 99").expect(0, {"120 of 120 trials"});
    run("backbench verify moved --seed 5").expect(2, {"--sample"});
    run("diff -r plain moved").expect(0);
}

TEST_CASE_FIXTURE(ReferenceRun, "verify names the first trial that differs, and what was edited") {
    const auto after = [&](const std::string& edit, const std::string& options = "") {
        return run("rm -rf r; cp -r plain r;" + edit + "; backbench verify r " + options);
    };
    after(R"(sed -i -E '/^(2,xor,bp,17|3,xor,rprop,4),/s/$/0/' r/trials.csv)")
        .expect(1, {"trials.csv is not as", "2 differ", "trial 17 of cell 2 (bp"});
    after("sed -i '$d' r/trials.csv").expect(1, {"trial 29 of cell 3", "the file ends"});
    after("echo >>r/curves.csv").expect(1, {"curves.csv is not as", "All agree"});
    after("echo >>r/summary.csv").expect(1, {"summary.csv is not as", "All agree"});
    after("echo junk >r/trials.sha256").expect(1, {"trials.sha256 is not as"});
    after(R"(sed -i 's/"initial_step": 0.1/"initial_step": 0.2/' r/manifest.json)")
        .expect(1, {"manifest.json is not as",
                    "edited for cell 1 (rprop on modified-xor) and cell 3", "trial 0 of cell 1"});

    const auto sampled = [&](const std::string& seed) {
        return after("sed -i 's/$/0/' r/trials.csv", "--sample 1 --seed " + seed).expect(1).out;
    };
    CHECK(sampled("1") == sampled("1"));
    CHECK(sampled("1") != sampled("2"));
}

TEST_CASE("the stored sample of format 1 opens whole, and its trials still agree") {
    const Shell shell;
    shell.run(copy_sample + "backbench report sample/results")
        .expect(0, {"BP, \"plain\"", "plums"});
    // Later versions may add columns to the summary, at its end.
    shell
        .run("cd sample; columns=$(head -1 summary.csv | tr , '\\n' | wc -l);"
             "diff <(cut -d, -f 1-$columns summary.csv) <(cut -d, -f 1-$columns "
             "results/summary.csv)")
        .expect(0);
    CHECK(shell.has("sample/results/figures/one-trial.svg"));
    shell.run("backbench replay sample/results --cell 3 --trial 5").expect(0, {"As stored"});
    shell.run("backbench verify sample/results").expect(0, {"24 of 24 trials", "All agree"});
}

TEST_CASE("verify says when the data has changed or gone, and refuses a newer format") {
    const Shell shell;
    shell.run(copy_sample + "sed -i '2s/^2/3/' sample/plums.csv; backbench verify sample/results")
        .expect(1, {"the data of file", "trial 0 of cell 2"});
    shell.run("rm sample/plums.csv; backbench verify sample/results")
        .expect(2, {"Put plums.csv in"});
    shell
        .run(R"(sed -i 's/"format_version": 1/"format_version": 99/' sample/results/manifest.json)")
        .expect(0);
    for (const std::string command :
         {"verify", "report", "merge", "run --algorithm bp --problem xor --out"}) {
        shell.run("backbench " + command + " sample/results").expect(2, {"format 99", "newer"});
    }
}

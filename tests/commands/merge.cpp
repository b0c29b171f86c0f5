#include "support/reference_run.hpp"
#include "support/test_plugins.hpp"
#include "support/text.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>

using namespace backbench;
using lab::ReferenceRun;

TEST_CASE_FIXTURE(ReferenceRun, "random splits, merged in any order, give the reference bytes") {
    std::mt19937 random(3);
    // The last has more shards than a cell has trials.
    for (const unsigned long count : {1UL, 2 + random() % 3, 5 + random() % 7, 33UL}) {
        const std::string out = fmt::format("m{}", count);
        Names folders;
        for (unsigned index = 0; index < count; ++index) {
            folders.push_back(fmt::format("{}/shards/{}", out, index));
            run(fmt::format("backbench run study.yaml --shard {}/{} --threads {} --out {}", index,
                            count, 1 + random() % 3, folders.back()))
                .expect(0);
            const long rows = std::ranges::count(read(folders.back() + "/trials.csv"), '\n') - 1;
            CHECK(rows >= 4 * (30 / count));
            CHECK(rows <= 4 * (29 / count + 1));
        }
        std::ranges::shuffle(folders, random);
        run("backbench merge " + join(folders, " ") + " --out " + out).expect(0, {"120 trials"});
        expect_reference_bytes(out);
    }
    const std::string journal = read("m33/journal.bin");
    run("backbench merge m33/shards/* --out m33").expect(0);
    CHECK(read("m33/journal.bin") == journal);
    run("backbench verify m33; backbench verify m33/shards/4").expect(0);
    run("backbench run study.yaml --out m33 --trials 31").expect(0, {"Reused 120 trials"});
}

TEST_CASE_FIXTURE(ReferenceRun, "merge names the shards that it refuses, and writes nothing") {
    const std::string shard = "backbench run study.yaml --shard ";
    run("for i in 0 1 2; do " + shard + "$i/3 --out s$i; done").expect(0);
    const auto refused = [&](const std::string& making, std::initializer_list<std::string> words) {
        run("rm -rf odd;" + making + "; backbench merge s0 odd s2 --out m").expect(2, words);
    };
    run("backbench merge s1 --out m").expect(2, {"shards 0/3 and 2/3 are missing"});
    refused("true", {"odd holds no finished results"});
    refused("cp -r s2 odd", {"odd and s2 conflict", "2/3"});
    refused(shard + "1/4 --out odd", {"odd and s0", "number of shards"});
    refused(shard + "1/3 --out odd --seed 2", {"odd and s0", "the seed (2 against 1)"});
    refused(shard + "1/3 --out odd --trials 9", {"odd and s0", "number of trials"});
    refused(shard + "1/3 --out odd --set momentum=0.5", {"odd and s0", "momentum of bp"});
    refused(shard + "1/3 --out odd --set title=Other", {"odd and s0", "labels or report"});
    refused("cp -r s1 odd; truncate -s -9 odd/journal.bin", {"odd/journal.bin is damaged"});
    refused("cp -r s1 odd; sed -i 2d odd/trials.csv", {"odd/trials.csv is not as"});
    run("backbench merge s0 s1 s2 --out s1").expect(2, {"one of the shards"});
    run("backbench merge s0 s1 s2 --out .").expect(2, {"not a Backbench results folder"});
    run("backbench report s0").expect(2, {"only shard 0/3"});
    for (const std::string wrong : {"3/3", "-1/3", "1", "0/0", "a/b", "1/2/3"}) {
        run("backbench run study.yaml --out m --shard=" + wrong).expect(2, {"--shard"});
    }
    CHECK_FALSE(has("m"));
}

TEST_CASE("shards merge whatever path their data had") {
    lab::Shell()
        .run("for i in 0 1; do cp '" SOURCE_FOLDER "/tests/gpu/table.csv' $i.csv\n"
             "backbench run --algorithm bp --problem file --set path=$i.csv --set max_epochs=5 "
             "--trials 4 --shard $i/2 --out s$i; done; backbench merge s0 s1 --no-report --out m")
        .expect(0, {"Merged 4 trials"});
}

TEST_CASE("merge needs an outside plugin only for a figure that trains") {
    const lab::Shell shell;
    const std::string plugin = lab::with_plugin("algorithm");
    const std::string shards_and_merge = "for i in 0 1; do backbench run study.yaml --out s$i "
                                         "--shard $i/2" +
                                         plugin + "; done; backbench merge s0 s1 --no-report";
    shell.write("study.yaml",
                "trials: 4\nmax_epochs: 9\nproblems: [xor]\nalgorithms: [my-plugin]\n");
    shell.run(shards_and_merge).expect(0);
    shell.run("echo 'figures: [{name: a, kind: trace, trial: 1}]' >>study.yaml;" + shards_and_merge)
        .expect(2, {"--plugin"});
    shell.run(shards_and_merge + lab::with_plugin("plain_algorithm"))
        .expect(2, {"the code of my-plugin changed"});
    shell.run(shards_and_merge + plugin).expect(0);
}

// Against mocks of Slurm's commands. tests/platforms/slurm.sh uses the real ones.

#include "support/shell.hpp"

#include <doctest/doctest.h>

using namespace backbench;

namespace {

/// Keeps a file in queue/ for each live job, named by its ID, with its name and then its script.
class MockCluster : public lab::Shell {
public:
    MockCluster() {
        write("bin/sbatch", R"sh(#!/bin/bash
            [ -z "$REFUSAL" ] || { echo "$REFUSAL" >&2; exit 1; }
            printf '%s\n' "$*" >>"$MOCK/calls"
            id=$(wc -l <"$MOCK/calls"); jobs=$id
            for word; do case $word in
                --job-name=*) name=${word#*=};;
                --array=*) jobs=$(tr ', ' '\n' <<<"${word#*=}" | sed 's/%.*//' |
                    while IFS=- read -r a b; do seq -f "${id}_%g" $a ${b:-$a}; done);;
            esac; done
            for job in $jobs; do { echo "#$name"; cat "$word"; } >"$MOCK/queue/$job"; done
            echo "sbatch: 3 hours of your quota are left" >&2; echo "$id;cluster")sh");
        write("bin/squeue", R"sh(#!/bin/bash
            [ -z "$SQUEUE_STATES" ] || exit 0
            for word; do case $word in --name=*) name=${word#*=};; esac; done
            cd "$MOCK/queue"; grep -rlx -e "#$name" || true)sh");
        write("bin/scancel", "#!/bin/bash\nrm \"$MOCK/queue/${@: -1}\"");
        write("bin/work", R"sh(#!/bin/bash -e
            cd /
            for job; do SLURM_ARRAY_TASK_ID=${job#*_} sh "$MOCK/queue/$job"; scancel $job; done)sh");
        write("it's/points.csv", "0,0,a\n0,1,b\n1,0,b\n1,1,a\n");
        write("it's/a b.yaml", "{trials: 7, max_epochs: 30, algorithms: [bp, rprop],\n"
                               " problems: [xor, {name: file, path: points.csv, splits: none}]}");
        Shell::run("chmod +x bin/*; mkdir queue; touch calls").expect(0);
    }

    lab::Reply run(const std::string& script) const {
        return Shell::run("export MOCK=$PWD PATH=$PWD/bin:$PATH\n" + script);
    }
    lab::Reply submit(const std::string& options = "") const {
        return run("backbench submit it*/*.yaml --out out --no-report " + options);
    }
    std::string queue() const { return run("ls queue | xargs").out; }
};

} // namespace

TEST_CASE("submit queues only what is neither finished nor live, and ends on a plain run's bytes") {
    const MockCluster cluster;
    cluster.submit("--shards 4").expect(0, {"shards 0-3"});
    CHECK(cluster.queue() == "1_0 1_1 1_2 1_3 2\n");
    cluster.run("tail -1 calls").expect(0, {"--dependency=afterok:1 --kill-on-invalid-dep=yes"});

    cluster.run("SQUEUE_STATES=R backbench submit it*/*.yaml --out out --no-report").expect(0);
    CHECK(cluster.queue() == "1_0 1_1 1_2 1_3 2\n");

    cluster.run("work 1_0; scancel 1_1; scancel 1_3").expect(0);
    cluster.submit().expect(0, {"1 finished", "1 queued or running", "shards 1,3"});
    CHECK(cluster.queue() == "1_2 3_1 3_3 4\n");
    cluster.run("tail -1 calls").expect(0, {"--dependency=afterok:1_2:3 "});

    cluster.run("work 1_2 3_1 3_3; scancel 4").expect(0);
    cluster.submit().expect(0, {"4 finished"});
    CHECK(cluster.queue() == "5\n");
    cluster.run("tail -1 calls | grep -e --dependency -e --array").expect(1);

    cluster.run("work 5; backbench run it*/*.yaml --out plain --no-report").expect(0);
    CHECK(cluster.read("out/trials.csv") == cluster.read("plain/trials.csv"));
    CHECK(cluster.read("out/summary.csv") == cluster.read("plain/summary.csv"));
    cluster.submit().expect(0, {"Nothing to submit"});
    CHECK(cluster.queue() == "\n");

    cluster.submit("--trials 9").expect(0, {"shards 0-3"});
}

TEST_CASE("queued jobs keep the experiment that they were given") {
    const MockCluster cluster;
    cluster.submit("--shards 2").expect(0);
    cluster.submit("--shards 3").expect(2, {"scancel --name=backbench-"});
    cluster.run("backbench run it*/*.yaml --out plain --no-report; sed -i s/30/31/ it*/*.yaml")
        .expect(0);
    cluster.submit().expect(2, {"scancel --name=backbench-"});
    CHECK(cluster.queue() == "1_0 1_1 2\n");
    cluster.run("work 1_0 1_1 2; cmp out/trials.csv plain/trials.csv").expect(0);

    cluster.submit("--shards 3").expect(0, {"shards 0-2"});
    cluster.run("work 3_0 3_1 3_2 4; backbench run it*/*.yaml --out plain --no-report").expect(0);
    CHECK(cluster.read("out/trials.csv") == cluster.read("plain/trials.csv"));
}

TEST_CASE("trials of a plain run, and of another number of shards, are not trained again") {
    const MockCluster cluster;
    cluster.run("backbench run it*/*.yaml --out out --no-report --trials 4").expect(0);
    cluster.submit("--shards 3").expect(0);
    cluster.run("work 1_0 1_1 1_2; scancel 2").expect(0, {"Reused"});
    cluster.submit("--shards 1").expect(0, {"shard 0."});
    cluster.run("work 3_0").expect(0, {"Reused 28 trials from this folder, and trained none"});
    cluster.run("work 4; backbench run it*/*.yaml --out plain --no-report").expect(0);
    CHECK(cluster.read("out/trials.csv") == cluster.read("plain/trials.csv"));
}

TEST_CASE("submit passes options on to run and to sbatch, and text stays text") {
    const MockCluster cluster;
    const std::string flags = R"( --algorithm bp --problem xor --trials 5 --seed 3 --no-report )"
                              R"x(--set 'learning_rate=[1, 2]' --set 'name=$(touch oops) "a"' )x";
    cluster
        .run("backbench submit" + flags +
             "--out '50% `done`' --shards 2 --at-once 1 --partition short --account lab "
             "--time 2:00:00 --threads 3 --sbatch=--mem=4G")
        .expect(0);
    for (const std::string call : {"head -1 calls", "tail -1 calls"}) {
        cluster.run(call).expect(
            0, {"--partition=short --account=lab --time=2:00:00 --cpus-per-task=3 --mem=4G",
                "/50%% `done`/slurm/logs/%"});
    }
    cluster.run("head -1 calls").expect(0, {"--array=0-1%1 "});
    cluster.run("SLURM_CPUS_PER_TASK=3 work 1_0 1_1 2\nbackbench run --out plain" + flags)
        .expect(0);
    CHECK(cluster.read("50% `done`/trials.csv") == cluster.read("plain/trials.csv"));
    cluster.run("grep '\"threads\": 3' 50*/slurm/2-shards/0/manifest.json").expect(0);
    CHECK(!cluster.has("oops"));
}

TEST_CASE("submit refuses bad input before it queues anything") {
    const MockCluster cluster;
    cluster.run("backbench submit it*/*.yaml").expect(2, {"--out"});
    cluster.submit("--algorithm bq").expect(2, {"bq"});
    cluster.submit("--shards 0").expect(2, {"--shards"});
    cluster.submit("--sbatch=--arr=0-3").expect(2, {"--array"});
    cluster.submit("--sbatch mem=4G").expect(2, {"long option"});
    cluster.run("backbench submit it*/*.yaml --out it*s").expect(2);
    cluster.run("PATH=/nowhere $(which backbench) submit it*/*.yaml --out out")
        .expect(1, {"squeue is not on the PATH"});
    CHECK(!cluster.has("out"));
    cluster.run("REFUSAL='Invalid job array specification' backbench submit it*/*.yaml --out out")
        .expect(2, {"Invalid job array", "MaxArraySize"});
    CHECK(cluster.queue() == "\n");
    cluster.submit("--shards 2").expect(0, {"shards 0-1"});
}

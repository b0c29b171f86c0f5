// No card is at hand, so these run the CUDA target against tests/gpu/cuda_runtime.h.

#include "registry/target.hpp"
#include "support/shell.hpp"
#include "support/test_plugins.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

using namespace backbench;

namespace {

/// Has a copy of the program, card/backbench, whose rules are built for the stand-in.
struct CardShell : lab::Shell {
    CardShell() {
        run("built='" + program_folder().string() + R"('
             mkdir -p card/modules
             cp "$built/backbench" card/
             ln -s "$built"/modules/* card/modules/
             rm -f card/modules/*.cuda.*
             ln -s "$built"/tests/gpu/*.cuda.so card/modules/)")
            .expect(0);
    }

    lab::Reply on_card(const std::string& options, const std::string& card = "") const {
        return run(card + " card/backbench run --device cuda --no-report " + options);
    }

    void expect_bytes_of_cpu(const std::string& folder, const std::string& options) const {
        run("backbench run --no-report --out cpu " + options).expect(0);
        for (const std::string file : {"/trials.csv", "/curves.csv"}) {
            CHECK(read(folder + file) == read("cpu" + file));
        }
    }

    /// The threads of each launch that trained.
    std::vector<int> launches() const {
        std::vector<int> threads;
        std::istringstream log(read("log"));
        for (int count = 0, epochs = 0; log >> count >> epochs;) {
            if (epochs > 0) {
                threads.push_back(count);
            }
        }
        return threads;
    }
};

const std::string quick = "--algorithm rprop --problem xor --set max_epochs=60 ";

} // namespace

TEST_CASE("rules give the processor's bytes in both precisions") {
    CardShell()
        .run("sh '" SOURCE_FOLDER "/tests/gpu/same_bits.sh' card/backbench")
        .expect(0, {"f32", "levenberg-marquardt"});
}

TEST_CASE("so do a table's splits, scaling, early stopping and test errors") {
    const CardShell shell;
    shell.run("cp '" SOURCE_FOLDER "/tests/gpu/table.csv' .");
    const std::string options = "--algorithm rprop --problem file --set path=table.csv --set "
                                "splits=3-fold --set stop=proben1 --set hidden=3-2 --set "
                                "hidden_activation=tanh --set max_epochs=40 --trials 7";
    shell.on_card(options + " --out gpu").expect(0, {"has not yet run on a real card"});
    shell.expect_bytes_of_cpu("gpu", options);
    CHECK(shell.read("gpu/trials.csv").find("stopped") != std::string::npos);
    CHECK(shell.read("gpu/manifest.json").find("stand-in card") != std::string::npos);
}

TEST_CASE("cells share launches, and trials that end give up their threads") {
    const CardShell shell;
    const std::string options = quick + "--trials 20 --set 'initial_step=[0.1,0.2,0.3]'";
    shell.on_card(options + " --out gpu", "CARD_LOG=log").expect(0);
    shell.expect_bytes_of_cpu("gpu", options);
    const std::vector<int> threads = shell.launches();
    const auto full = std::ranges::find(threads, 60);
    REQUIRE(full != threads.end());
    CHECK(std::is_sorted(full, threads.end(), std::greater{}));
    CHECK(threads.back() < 60);
}

TEST_CASE("tune searches on the card too") {
    const CardShell shell;
    shell
        .run("CARD_LOG=log card/backbench tune --device cuda --no-report " + quick +
             "--budget 4 --tuning-trials 3 --trials 2")
        .expect(0);
    CHECK(std::ranges::max(shell.launches()) == 12);
}

TEST_CASE("the work is cut to the card's free memory") {
    const CardShell shell;
    const std::string options = quick + "--trials 150";
    shell.on_card(options + " --out gpu", "CARD_LOG=log CARD_BYTES=2100000").expect(0);
    shell.expect_bytes_of_cpu("gpu", options);
    CHECK(std::ranges::max(shell.launches()) < 100);
    shell.on_card(options, "CARD_BYTES=1500000").expect(2, {"rprop on 9 weights", "does not fit"});
}

TEST_CASE("a card resumes the processor's run, and its shards merge") {
    const CardShell shell;
    shell.run("backbench run " + quick + "--trials 10 --no-report --out mixed").expect(0);
    shell.on_card(quick + "--trials 25 --out mixed").expect(0, {"Reused 10 trials"});
    shell.expect_bytes_of_cpu("mixed", quick + "--trials 25");

    shell.on_card(quick + "--trials 25 --shard 0/2 --out a").expect(0);
    shell.run("backbench run " + quick + "--trials 25 --shard 1/2 --out b").expect(0);
    shell.run("backbench merge a b --no-report --out merged").expect(0);
    shell.expect_bytes_of_cpu("merged", quick + "--trials 25");
}

TEST_CASE("whichever CUDA call fails, the run says so and can be resumed") {
    const CardShell shell;
    const std::string options = "--algorithm bp --problem xor --set max_epochs=3 --trials 2";
    int call = 1;
    for (;; ++call) {
        const lab::Reply reply =
            shell.on_card(options + " --out gpu", "CARD_FAILS_AT=" + std::to_string(call));
        if (reply.status == 0) {
            break;
        }
        reply.expect(1, {"CUDA failed to", "the planted failure"});
    }
    CHECK(call > 40);
    shell.expect_bytes_of_cpu("gpu", options);
}

TEST_CASE("a card that computes otherwise is caught before it stores a trial") {
    const CardShell shell;
    shell.on_card(quick + "--out gpu", "CARD_ROUNDS_UP=1").expect(1, {"disagree", "rprop"});
    CHECK(shell.on_card(quick + "--out gpu --trials 3").expect(0).err.find("Reused") ==
          std::string::npos);
}

TEST_CASE("what is missing, or too much for a card, is named before the run starts") {
    const CardShell shell;
    const auto refuses = [&](const std::string& options, const char* card, const char* reason) {
        shell.on_card(options + " --out gpu", card).expect(2, {reason});
        CHECK(!shell.has("gpu"));
    };
    refuses(quick, "CARD_DRIVER=0", "no NVIDIA driver");
    refuses(quick, "CARD_DRIVER=12040", "serves CUDA 12, and this build needs 13");
    refuses(quick, "CARD_DRIVER=13000", "cannot load this build");
    refuses(quick, "CARD_COUNT=0", "no card is visible");
    refuses(quick + "--set hidden=50-50", "", "rprop on 2751 weights needs");
    refuses("--algorithm bp --problem parity --set bits=16 --set hidden=40", "", "one thread");
    refuses(quick + "--set objective=cross-entropy", "", "rprop borrows");
    refuses("--algorithm my-plugin --problem xor" + lab::with_plugin("plain_algorithm"), "",
            "plain double");

    shell.run("cd card/modules; mv bp.cuda.so rprop.cuda.so");
    refuses(quick, "", "from other sources");
    refuses("--algorithm bp --problem xor", "", "bp is not built for a card");
}

#ifdef WITH_CUDA
TEST_CASE("an outside rule is built for a card, unless it calls what a card lacks") {
    const lab::Shell shell;
    const std::string build = "cmake --build mine/build --target mine_cuda mine_" + chosen_target();
    const std::string run = "CUDA_VISIBLE_DEVICES= backbench run --algorithm mine --problem xor "
                            "--plugin mine/build/mine.so --trials 2 --no-report --device ";
    shell
        .run("backbench new algorithm mine\n"
             "cmake -S mine -B mine/build -DBACKBENCH_CUDA=ON -DBackbench_DIR='" +
             program_folder().string() + "'\n" + build)
        .expect(0);
    shell.run(run + "cuda").expect(2, {"--device cuda: ", "NVIDIA driver"});
    CHECK(shell.has("mine/build/mine.cuda.so"));

    shell.write("mine/mine.cpp", R"(#include <backbench/algorithm.hpp>
        using namespace backbench;
        inline double late_rate() { return 0.1; }
        template <class Real> struct Mine {
            Setup<Real>& setup;
            constexpr void update(const Step<Real>& step) const {
                step.descend(step.epoch < 500 ? 0.5 : late_rate());
            }
        };
        const RegisterAlgorithm<Mine> registered({.name = "mine"});)");
    shell.run(build).expect(0, {"CPU"});
    shell.run(run + "cpu").expect(0);
    shell.run(run + "cuda").expect(2, {"mine.cpp:7 calls a function that a card lacks"});
}
#endif

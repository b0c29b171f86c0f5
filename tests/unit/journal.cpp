#include "store/packing.hpp"
#include "store/resume.hpp"
#include "support/digest.hpp"
#include "support/lab.hpp"
#include "support/refusal.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

using namespace backbench;

TEST_CASE("packed trials read back bit for bit, and no part of them reads at all") {
    const Finished written{{49'999'999, 0, 7},
                           {{Outcome::stopped, 1'000'000'000, infinity, 5e-324, -0.0, 0.1, 7, 8, 9},
                            {.outcome = Outcome::diverged, .half_sse = -undefined},
                            {.outcome = Outcome::success}},
                           {65535, 0, 1, 1, 65535}};
    const std::string bytes = pack_trials(written);
    const Finished read = unpack_trials(bytes);
    CHECK(read.numbers == written.numbers);
    CHECK(read.errors == written.errors);
    CHECK(read.trials[0].epochs == 1'000'000'000);
    CHECK(read.trials[0].validation_sep == 9);
    CHECK(std::signbit(read.trials[0].test_sep));
    CHECK(pack_trials(read) == bytes);
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        CHECK_THROWS_AS(unpack_trials(bytes.substr(0, size)), std::out_of_range);
    }
}

TEST_CASE("two journals that differ on a trial are not joined") {
    const Design design =
        lab::experiment("{trials: 2, max_epochs: 0, problems: xor, algorithms: bp}").design;
    const Names identities{std::string(32, 'a')};
    const auto trial = [](int number, double error) {
        return Finished{{number}, {{Outcome::exhausted, 0, error}}, {0}};
    };
    const lab::Shell first;
    const lab::Shell second;
    Journal from(first.folder(), Journal::Access::write);
    Journal into(second.folder(), Journal::Access::write);
    from.append(identities[0], trial(0, 0.5));
    into.append(identities[0], trial(0, 0.5));
    CHECK_FALSE(copy_trials(from, into, design, identities, {}));
    from.append(identities[0], trial(1, 0.5));
    into.append(identities[0], trial(1, 0.25));
    lab::check_refused([&] { copy_trials(from, into, design, identities, {}); },
                       {"conflict", "cell 0"});
}

TEST_CASE("a block of a newer layout is refused, and kept") {
    const lab::Shell shell;
    std::string block = "\nBBJ20000003e" + std::string(32, 'a') + "?";
    block += digest_of_text(block).substr(0, 16);
    shell.write(journal_name, block);
    lab::check_refused([&] { Journal(shell.folder(), Journal::Access::write); }, {"newer"});
    CHECK(shell.read(journal_name) == block);
}

TEST_CASE("the journal gives the trials and curves of a run in memory") {
    const std::string yaml = "{trials: 70, max_epochs: 300, problems: [xor], algorithms: [rprop]}";
    const lab::Shell shell;
    Journal journal(shell.folder(), Journal::Access::write);
    resume(lab::experiment(yaml), {1, 2}, journal, lab::engine(), {});
    const Resumed resumed = resume(lab::experiment(yaml), {}, journal, lab::engine(), {3});
    CHECK(resumed.reused == 35);
    const CellResult expected = lab::run(yaml)[0];
    const CellResult& found = resumed.cells[0];
    CHECK(pack_trials({{}, found.trials, {}}) == pack_trials({{}, expected.trials, {}}));
    CHECK(std::ranges::equal(found.curve, expected.curve, [](CurvePoint one, CurvePoint other) {
        return one.low == other.low && one.median == other.median && one.high == other.high;
    }));
}

TEST_CASE("a folder is finished only for its own shard of the same experiment and code") {
    const std::string yaml = "{trials: 6, max_epochs: 9, problems: [xor], algorithms: [bp]}";
    const lab::Shell shell;
    shell.write("a.yaml", yaml);
    shell.run("backbench run a.yaml --out s --shard 1/2; backbench run a.yaml --out w --no-report")
        .expect(0);
    const Node report = read_manifest(shell.folder() / "s").report;
    Design design = lab::experiment(yaml).design;
    const auto finished = [&](const std::string& folder, Shard shard) {
        return is_finished(shell.folder() / folder, design, report, lab::engine().digest(), shard);
    };
    CHECK(finished("s", {1, 2}));
    CHECK(finished("w", {}));
    CHECK_FALSE(finished("s", {0, 2}));
    CHECK_FALSE(finished("s", {}));
    CHECK_FALSE(finished("absent", {}));
    CHECK_FALSE(is_finished(shell.folder() / "w", design, report, "another engine"));
    SUBCASE("more trials") { ++design.trials; }
    SUBCASE("a new label") { design.cells[0].algorithm.title = "BP"; }
    SUBCASE("a lost journal") { shell.run("rm s/journal.bin").expect(0); }
    CHECK_FALSE(finished("s", {1, 2}));
}

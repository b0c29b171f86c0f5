#include "registry/target.hpp"
#include "support/process.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

using namespace backbench;
using lab::Shell;

namespace {

/// The indented lines, which are the commands that `new` says to run next.
std::string next_commands(const lab::Reply& reply) {
    Names lines = split(reply.expect(0).out, '\n');
    std::erase_if(lines, [](const std::string& line) { return !line.starts_with("  "); });
    REQUIRE(lines.size() == 3);
    return join(lines, "\n");
}

bool is_installed(const std::string& program) {
    const bool found = run_program({program, "--version"}, ".").has_value();
    WARN_MESSAGE(found, program, " is not installed, so it is not tried");
    return found;
}

std::string build_one_target(const std::string& name) {
    return "cmake --build " + name + "/build --target " + name + "_" + chosen_target();
}

} // namespace

TEST_CASE("new refuses a name that is invalid or taken, and never overwrites") {
    const Shell shell;
    for (const std::string name : {"2fast", "a/b", "'a b'", "a.b", "''"}) {
        shell.run("backbench new algorithm " + name).expect(2, {"must start with a letter"});
    }
    for (const std::string name : {"bp", "xor", "half-sse"}) {
        shell.run("backbench new algorithm " + name).expect(2, {"is taken"});
    }
    shell.run("backbench new algorithm").expect(2, {"name it"});
    shell.run("backbench new algoritm mine").expect(2, {"algorithm"});
    shell.run("backbench new problem mine --plain").expect(2, {"--plain is for algorithms"});
    CHECK(std::filesystem::is_empty(shell.folder()));

    shell.write("mine/mine.cpp", "precious");
    shell.run("backbench new algorithm mine").expect(2, {"exists already"});
    CHECK(shell.read("mine/mine.cpp") == "precious");
}

TEST_CASE("the commands that new prints work with a moved installation, and spaces in paths") {
    const Shell shell;
    shell
        .run("cmake --install '" + program_folder().string() + "' --prefix first\n" +
             "mv first 'my tools'; mkdir 'my work'")
        .expect(0);
    for (const std::string plugin : {"algorithm test --plain", "problem engine"}) {
        const std::string there = "cd 'my work'\n";
        const lab::Reply reply = shell.run(there + "'../my tools/bin/backbench' new " + plugin);
        shell.run(there + next_commands(reply)).expect(0, {"No check failed.", "Results are in"});
    }
    shell.run("grep BUILD_TYPE 'my work/test/build/CMakeCache.txt'").expect(0, {"=Release"});
    shell.run("grep -rIl -e '" SOURCE_FOLDER "' 'my tools' 'my work'/*/build").expect(1);
}

TEST_CASE("a moved installation brings its libraries, and runs the papers anywhere") {
    const Shell shell;
    shell
        .run("cmake --install '" + program_folder().string() + "' --prefix first\n" +
             "mv first \"Ann's tools\"")
        .expect(0);
    shell.run("ldd Ann*/lib/backbench/backbench")
        .expect(0,
                {"tools/lib/backbench/libraries/libtbb", "tools/lib/backbench/libraries/libyaml"});

    // One cheap experiment stands for all, so there is no whole paper to typeset.
    shell.write("mock/pdflatex", "#!/bin/sh\ncp paper/backbench.tex build/paper/backbench.pdf\n");
    const std::string reproduce = "chmod +x mock/*; PATH=$PWD/mock:$PATH "
                                  "MAKEFLAGS=EXPERIMENTS=netto/clip Ann*/bin/backbench reproduce ";
    shell.run(reproduce + "--out 'my $papers'").expect(0, {"Wrote results/backbench.pdf"});
    CHECK(shell.read("my $papers/results/netto/clip/trials.sha256") ==
          read_file(SOURCE_FOLDER "/results/netto/clip/trials.sha256"));
    shell.run("mv Ann* 'Ann again'\n" + reproduce + "--out my*").expect(0);

    shell.run(reproduce + "--out checked --verify").expect(0, {"gives its committed digest"});
    shell
        .run("echo >Ann*/lib/backbench/results/netto/clip/trials.sha256\n" + reproduce +
             "--out checked --verify")
        .expect(1, {"does not give"});

    shell.write("mine/paper", "precious");
    shell.run(reproduce + "--out mine").expect(2, {"in the way"});
    CHECK(shell.read("mine/paper") == "precious");
}

TEST_CASE("in a checkout, the build picks a new plugin up") {
    const Shell shell;
    shell
        .run("cp -r '" SOURCE_FOLDER
             "'/{CMakeLists.txt,cmake,harness,algorithms,problems,suites} .\n"
             "cmake -S . -B build -G Ninja")
        .expect(0);
    shell.run("cd harness; backbench new problem engine").expect(0, {"../problems/engine.cpp"});
    shell.run("backbench new algorithm my-rule").expect(0, {"algorithms/my-rule.cpp", "  make\n"});
    shell.run("backbench new algorithm engine").expect(2, {"problems/engine.cpp exists"});
    shell
        .run("cmake --build build --target engine_module\n"
             "grep my-rule.so build/modules/plugins.txt\n"
             "backbench describe engine --plugin build/modules/engine.so")
        .expect(0, {"circle"});
}

TEST_CASE("the usual mistakes give one error that says what to do") {
    struct Mistake {
        std::string edit;
        std::string advice;
        std::string place = "rule.cpp:19:";
    };
    const std::vector<Mistake> mistakes{
        {"s/step.weights.i. += /if (last_step[i] > 0) &/", "Write select(condition, a, b)"},
        {"s/+= last_step.i./+= step.error < 1 ? rate : momentum/", "Write select(condition, a, b)"},
        {"s/step.weights.i. += /while (rate) &/", "Write select(condition, a, b)"},
        {"s/step) const/step)/", "It is const because", "rule.cpp:"},
        {"s/- rate/- std::exp(rate)/; 1a #include <cmath>", "no matching function for call to"},
    };
    for (const std::string compiler : {"g++", "clang++-19"}) {
        if (!is_installed(compiler)) {
            continue;
        }
        const Shell shell;
        shell
            .run("backbench new algorithm rule; cp rule/rule.cpp sound.cpp\nCXX=" + compiler +
                 " cmake -S rule -B rule/build")
            .expect(0);
        for (const Mistake& mistake : mistakes) {
            const lab::Reply reply = shell.run(
                "sed '" + mistake.edit + "' sound.cpp >rule/rule.cpp\n" + build_one_target("rule"));
            reply.expect(2, {mistake.advice, mistake.place});
            shell.write("errors", reply.err);
            CHECK(shell.run("grep -c '[0-9]: error: ' errors").out == "1\n");
        }
    }
}

TEST_CASE("gdb reads a rule's state during replay") {
    if (!is_installed("gdb")) {
        return;
    }
    const Shell shell;
    shell
        .run("backbench new algorithm rule\n"
             "cmake -S rule -B rule/build -DCMAKE_BUILD_TYPE=Debug\n" +
             build_one_target("rule") +
             "\nbackbench run --algorithm rule --problem xor --trials 1 --out out --no-report "
             "--set hidden=0 --set 'init={weights: [0, 0, 1]}' --set output_activation=linear "
             "--plugin rule/build/rule.so")
        .expect(0);
    // Every output starts at 1, so the first gradient is (1, 1, 2).
    shell
        .run("gdb -batch -x '" + program_folder().string() +
             "/printers.py' -ex 'break rule.cpp:17 if step.epoch == 1' -ex run "
             "-ex 'print last_step' -ex 'print rate' "
             "--args backbench replay out --cell 0 --trial 0 --plugin rule/build/rule.so")
        .expect(0, {"$1 = {-0.5, -0.5, -1}", "$2 = 0.5"});
}

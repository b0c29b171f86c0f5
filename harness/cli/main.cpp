#include "cli/commands.hpp"
#include "support/input_error.hpp"
#include "support/version.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

namespace backbench {
namespace {

std::string examples_text(const Names& examples) {
    return "\nExamples:\n  backbench " + join(examples, "\n  backbench ") + "\n";
}

std::string help_text(const std::vector<Command>& commands) {
    std::string text =
        "Backbench compares neural-network training rules over many seeded trials.\n\n"
        "Usage: backbench COMMAND [OPTIONS]\n\n";
    Names examples;
    for (const Command& command : commands) {
        text += fmt::format("  {:<30}{}\n", fmt::format("{} {}", command.name, command.operands),
                            command.summary);
        examples.push_back(command.examples[0]);
    }
    return text + examples_text(examples) +
           "\n`backbench COMMAND --help` lists a command's options, and `backbench --version` "
           "gives the version.\n";
}

std::string help_text(const Command& command) {
    std::string text = fmt::format("Usage: backbench {} {} [OPTIONS]\n\n{}.\n\n", command.name,
                                   command.operands, command.summary);
    for (const Option& option : command.options) {
        text += fmt::format(
            "  --{:<22}{}\n",
            fmt::format("{} {}", option.name, option.value == nullptr ? "" : option.value),
            option.help);
    }
    return text + examples_text(command.examples);
}

int dispatch(Names words) {
    const std::vector<Command> commands{
        list_command(),  describe_command(), run_command(),      tune_command(),   submit_command(),
        merge_command(), verify_command(),   report_command(),   replay_command(), new_command(),
        check_command(), bench_command(),    reproduce_command()};
    if (words.empty()) {
        fmt::print(stderr, "{}", help_text(commands));
        return 2;
    }
    if (words[0] == "--version") {
        fmt::print("backbench {}\n", program_version());
        return 0;
    }
    const std::size_t count = words.size();
    std::erase_if(words, [](const std::string& word) { return word == "--help" || word == "-h"; });
    if (!words.empty() && words[0] == "help") {
        words.erase(words.begin());
    }
    if (words.empty()) {
        fmt::print("{}", help_text(commands));
        return 0;
    }
    const auto command = std::ranges::find(commands, words[0], &Command::name);
    if (command == commands.end()) {
        Names names;
        std::ranges::transform(commands, std::back_inserter(names), &Command::name);
        throw InputError(
            fmt::format("there is no command '{}'. {}", words[0], suggestion(words[0], names)));
    }
    if (words.size() < count) {
        fmt::print("{}", help_text(*command));
        return 0;
    }
    return command->run(
        Arguments(command->sift({words.begin() + 1, words.end()}), command->options));
}

int complain(const char* message, int status) {
    std::fprintf(stderr, "backbench: %s\n", message);
    return status;
}

} // namespace
} // namespace backbench

int main(int count, char** words) {
    using backbench::complain;
    // A file that outgrows its limit then fails like any other write, and is cleaned up.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const int status = backbench::dispatch({words + 1, words + count});
        return std::fflush(stdout) == 0 ? status : complain("cannot write to standard output", 1);
    } catch (const backbench::InputError& error) {
        return complain(error.what(), 2);
    } catch (const std::bad_alloc&) {
        return complain("out of memory", 1);
    } catch (const std::exception& error) {
        return complain(error.what(), 1);
    }
}

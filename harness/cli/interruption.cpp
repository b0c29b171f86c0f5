#include "cli/interruption.hpp"

#include <fmt/format.h>

#include <csignal>

#include <unistd.h>

namespace backbench {
namespace {

std::string_view advice;

void advise_and_end(int signal) {
    [[maybe_unused]] const long written = write(STDERR_FILENO, advice.data(), advice.size());
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void advise_on_interruption(const Path& folder) {
    static const std::string text = fmt::format(
        "\nInterrupted. The finished trials are kept: run the same command with --out {}\n",
        folder.string());
    advice = text;
    // A shell has its background jobs ignore Ctrl-C.
    if (std::signal(SIGINT, advise_and_end) == SIG_IGN) {
        std::signal(SIGINT, SIG_IGN);
    }
}

} // namespace backbench

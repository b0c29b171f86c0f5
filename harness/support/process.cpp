#include "support/process.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace backbench {

std::optional<Exited> run_program(Names command, const Path& folder) {
    // posix_spawn cannot change folder in glibc 2.28, which many clusters have.
    const std::string env = "/usr/bin/env";
    command.insert(command.begin(), {env, "--chdir", folder, "--"});
    std::vector<char*> arguments;
    for (std::string& word : command) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    std::array<int, 2> pipe_ends{};
    if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    const auto [from_child, to_parent] = pipe_ends;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, to_parent, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, to_parent, STDERR_FILENO);
    pid_t child = 0;
    const int error =
        posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(to_parent);

    std::string output;
    std::array<char, 4096> chunk{};
    for (ssize_t count = 0; (count = read(from_child, chunk.data(), chunk.size())) > 0;) {
        output.append(chunk.data(), static_cast<std::size_t>(count));
    }
    close(from_child);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + env);
    }
    int status = 0;
    waitpid(child, &status, 0);
    constexpr int not_found = 127;
    if (WEXITSTATUS(status) == not_found && output.starts_with(env)) {
        return std::nullopt;
    }
    return Exited{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output};
}

std::string shell_word(const std::string& word) {
    return !word.empty() && word.find_first_of(" \t\n'\"\\$`!&|;<>()[]{}*?#~") == std::string::npos
               ? word
               : "'" + replaced(word, "'", R"('\'')") + "'";
}

} // namespace backbench

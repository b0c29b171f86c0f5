#pragma once

#include "cli/arguments.hpp"

namespace backbench {

struct Command {
    const char* name;
    const char* operands;
    const char* summary;
    std::vector<Option> options;
    Names examples;
    /// Returns the exit status.
    int (*run)(const Arguments&);
    /// Takes the words that a library reads for itself, and returns the others.
    Names (*sift)(const Names&) = [](const Names& words) { return words; };
};

Command list_command();
Command describe_command();
Command run_command();
Command tune_command();
Command submit_command();
Command merge_command();
Command verify_command();
Command report_command();
Command replay_command();
Command new_command();
Command check_command();
Command bench_command();
Command reproduce_command();

} // namespace backbench

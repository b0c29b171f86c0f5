#pragma once

#include "support/files.hpp"
#include "support/text.hpp"

#include <optional>

namespace backbench {

struct Exited {
    int status;         ///< the exit status, or 128 plus the signal that ended it
    std::string output; ///< standard output and standard error together
};

/// Runs a program from the PATH in `folder`, with no shell between. Empty if it is not installed.
std::optional<Exited> run_program(Names command, const Path& folder);

/// Quoted, if a shell would not take it as it stands.
std::string shell_word(const std::string& word);

} // namespace backbench

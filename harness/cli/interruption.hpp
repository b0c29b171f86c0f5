#pragma once

#include "support/files.hpp"

namespace backbench {

/// From now on, Ctrl-C says how to go on in this folder, before it ends the program.
void advise_on_interruption(const Path& folder);

} // namespace backbench

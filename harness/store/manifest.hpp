#pragma once

#include "store/results.hpp"

namespace backbench {

struct Manifest {
    Design design;
    Node report;
    Circumstances circumstances;
    FileDigests files;
    // Found in reading:
    Names identities{}; ///< of the cells, as the run wrote them
    bool is_edited = false;
};

void write_manifest(const Path& folder, const Manifest& manifest);

/// Fails with an `InputError` if there is none, or if its format is newer than this program's.
Manifest read_manifest(const Path& folder);

/// Only the second of those checks, for a folder that is about to be written.
void refuse_newer_format(const Path& folder);

/// The manifest, and those of the files that it lists, that are not as the run wrote them.
Names altered_files(const Path& folder, const Manifest& manifest);
void refuse_altered(const Path& folder, const Manifest& manifest);

} // namespace backbench

#pragma once

#include "store/results.hpp"

namespace backbench {

/// The right to write a results folder. New files are made in `staging()` and take their places
/// only in `publish`, so a run that fails leaves the earlier results as they were.
class ResultsFolder {
public:
    /// Refuses a folder that holds anything but is no results folder, that has a newer format, or
    /// that another run holds.
    explicit ResultsFolder(Path path);
    ~ResultsFolder();
    ResultsFolder(const ResultsFolder&) = delete;
    ResultsFolder& operator=(const ResultsFolder&) = delete;

    const Path& path() const { return path_; }
    Path staging() const { return path_ / ".staging"; }

    /// Destroys nothing that cannot be made again: other trials than the new ones, and files that
    /// were edited, move to a numbered folder under `earlier/`. Returns a sentence if any did.
    /// `known` spares it reading large files again.
    std::string publish(const FileDigests& known = {});

private:
    Path path_;
    bool is_new_ = false;
    int lock_ = -1;
};

/// The summaries, tables and figures that are no longer as they were written.
Names edited_files(const Path& folder);

/// Marks a folder with a valid manifest as a results folder, in case a copy lost its dot files.
void adopt_results_folder(const Path& path);

/// Creates `run-1`, or the first later name that is free, even beside another run that does too.
Path new_folder(const Path& parent, const std::string& stem);

} // namespace backbench

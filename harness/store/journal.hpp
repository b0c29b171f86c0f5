#pragma once

#include "runner/runner.hpp"
#include "support/files.hpp"

#include <chrono>
#include <map>
#include <mutex>
#include <optional>

namespace backbench {

inline constexpr const char* journal_name = "journal.bin";

/// Every trial that was ever finished in a folder, under its cell's identity. It is one file that
/// only grows, a checksummed block at a time. A block that fails its checksum is never read.
class Journal {
public:
    enum class Access : std::uint8_t { read, write };

    /// To write, the caller must hold the `ResultsFolder`. Damage is then cut out of the file.
    Journal(const Path& folder, Access access);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    const Path& path() const { return path_; }
    /// A sentence on the damage that was found, or nothing.
    const std::string& damage() const { return damage_; }

    /// Those of the `numbers` that are not here.
    TrialNumbers missing(const std::string& identity, TrialNumbers numbers) const;

    /// From any thread. Once it returns, the trials outlive the process.
    void append(const std::string& identity, const Finished& finished);

    /// Shows `visit` these trials, which must all be here, from several threads at once.
    void read(const std::string& identity, int max_epochs, const TrialNumbers& numbers,
              const std::function<void(const Finished&)>& visit);

    /// How many trials `read` was never asked for.
    long unread() const;

private:
    struct Extent {
        long offset;
        long size;
    };
    struct Shelf {
        std::vector<Extent> blocks;
        std::vector<bool> holds; ///< by trial number
        long unread = 0;
    };

    void open_file(int flags);
    std::string bytes_at(Extent extent) const;
    std::optional<std::string> block_at(long offset) const;
    long next_mark(long offset) const;
    bool shelve(const std::string& identity, const TrialNumbers& numbers, Extent extent);
    std::vector<Extent> scan();
    void keep_only(const std::vector<Extent>& blocks);

    Path path_;
    int file_ = -1;
    long size_ = 0;
    std::string damage_;
    std::map<std::string, Shelf> shelves_;
    std::mutex mutex_;
    std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

} // namespace backbench

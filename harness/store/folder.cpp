#include "store/folder.hpp"

#include "store/journal.hpp"
#include "store/manifest.hpp"
#include "support/digest.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace backbench {
namespace {

namespace fs = std::filesystem;

constexpr const char* marker = ".backbench";
constexpr const char* ledger = ".written"; ///< the digest and name of each file that we wrote

/// A user may go on running the first of these, so they stay until `tune` replaces them.
const Names tuning_files{"tuned.yaml", "tuning.csv"};
const Names record_files{"trials.csv",    "curves.csv", "probes.csv", "trials.sha256",
                         "manifest.json", "tuned.yaml", "tuning.csv"};

FileDigests read_ledger(const Path& folder) {
    FileDigests digests;
    std::ifstream stream(folder / ledger);
    for (std::string digest, name; stream >> digest >> name;) {
        // Whatever the ledger says, nothing outside the folder is touched.
        if (Path(name).is_relative() && name.find("..") == std::string::npos) {
            digests[name] = digest;
        }
    }
    return digests;
}

FileDigests digests_under(const Path& folder, FileDigests digests) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder);
        if (entry.is_regular_file() && !digests.contains(name)) {
            digests[name] = digest_of_file(entry);
        }
    }
    return digests;
}

Path unused_folder(const Path& parent, const std::string& stem) {
    for (int number = 1;; ++number) {
        Path candidate = parent / fmt::format("{}-{}", stem, number);
        if (!fs::exists(candidate)) {
            return candidate;
        }
    }
}

void move_file(const Path& from, const Path& to) {
    fs::create_directories(to.parent_path());
    fs::rename(from, to);
}

} // namespace

ResultsFolder::ResultsFolder(Path path) : path_(std::move(path)) {
    if (path_.empty()) {
        throw InputError("--out: the folder's name is empty");
    }
    refuse_newer_format(path_);
    if (fs::exists(path_) && !fs::exists(path_ / marker) &&
        !(fs::is_directory(path_) && fs::is_empty(path_))) {
        throw InputError(fmt::format("{} exists and is not a Backbench results folder, so it is "
                                     "left alone. Choose another --out.",
                                     path_.string()));
    }
    std::error_code error;
    is_new_ = fs::create_directories(path_, error);
    if (error) {
        throw InputError(
            fmt::format("cannot create the folder {}: {}", path_.string(), error.message()));
    }
    adopt_results_folder(path_);
    lock_ = open((path_ / marker).c_str(), O_RDWR | O_CLOEXEC);
    if (flock(lock_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock_);
        throw std::runtime_error(fmt::format("another run is writing to {}", path_.string()));
    }
    fs::remove_all(staging());
    fs::create_directory(staging());
}

ResultsFolder::~ResultsFolder() {
    std::error_code ignored;
    fs::remove_all(staging(), ignored);
    if (is_new_ && !fs::exists(path_ / "manifest.json", ignored) &&
        !fs::exists(path_ / journal_name, ignored)) {
        fs::remove(path_ / marker, ignored);
        fs::remove(path_, ignored);
    }
    close(lock_);
}

std::string ResultsFolder::publish(const FileDigests& known) {
    FileDigests fresh = digests_under(staging(), known);
    FileDigests old = read_ledger(path_);
    FileDigests found;
    const auto digest_found = [&](const std::string& name) {
        return found.contains(name) ? found[name] : found[name] = digest_of_file(path_ / name);
    };
    const auto is_as_in = [&](const FileDigests& digests, const std::string& name) {
        return digests.contains(name) && digests.at(name) == digest_found(name);
    };
    const bool replaces_trials = fresh.contains("trials.csv") && fs::exists(path_ / "trials.csv");
    const bool displaces_trials = replaces_trials && !is_as_in(fresh, "trials.csv");
    const bool were_altered =
        displaces_trials && old.contains("trials.csv") && !is_as_in(old, "trials.csv");
    // A file that is in the way, and that we never wrote, is kept as an edited one is.
    old.insert(fresh.begin(), fresh.end());
    FileDigests kept;
    for (const std::string& name : record_files) {
        if (!fresh.contains(name) && (!displaces_trials || contains(tuning_files, name))) {
            kept.insert(old.extract(name));
        } else if (displaces_trials) {
            old.emplace(name, "");
        }
    }

    const Path aside = unused_folder(path_ / "earlier", "run");
    for (const auto& [name, digest] : old) {
        if (!fs::is_regular_file(path_ / name)) {
            continue;
        }
        if (displaces_trials || !(is_as_in(old, name) || is_as_in(fresh, name))) {
            move_file(path_ / name, aside / name);
        } else if (!fresh.contains(name)) {
            fs::remove(path_ / name);
        }
    }
    for (const auto& [name, digest] : fresh) {
        move_file(staging() / name, path_ / name);
    }
    fresh.merge(kept);
    std::string lines;
    for (const auto& [name, digest] : fresh) {
        lines += fmt::format("{}  {}\n", digest, name);
    }
    write_file(path_ / ledger, lines);

    if (!fs::exists(aside)) {
        return "";
    }
    return fmt::format("{} now in {}.",
                       were_altered
                           ? "trials.csv had been cut short or edited. It and its reports are"
                       : displaces_trials ? "The earlier, different results are"
                                          : "The files that were edited are",
                       aside.string());
}

Names edited_files(const Path& folder) {
    Names edited;
    for (const auto& [name, digest] : read_ledger(folder)) {
        if (!contains(record_files, name) && fs::is_regular_file(folder / name) &&
            digest_of_file(folder / name) != digest) {
            edited.push_back(name);
        }
    }
    return edited;
}

void adopt_results_folder(const Path& path) {
    if (!fs::exists(path / marker)) {
        write_file(path / marker, "This folder holds the results of a Backbench run.\n");
    }
}

Path new_folder(const Path& parent, const std::string& stem) {
    fs::create_directories(parent);
    while (true) {
        Path candidate = unused_folder(parent, stem);
        if (fs::create_directory(candidate)) {
            return candidate;
        }
    }
}

} // namespace backbench

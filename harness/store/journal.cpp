#include "store/journal.hpp"

#include "store/packing.hpp"
#include "support/digest.hpp"
#include "support/input_error.hpp"
#include "support/text.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <charconv>

#include <fcntl.h>
#include <unistd.h>

namespace backbench {
namespace {

// A block is the mark, the layout of its trials, its whole size, the cell's identity, the packed
// trials, and the start of the SHA-256 of all that. All but the trials is text.
constexpr std::string_view block_mark = "\nBBJ";
constexpr char block_layout = '1';
constexpr long size_place = block_mark.size() + 1;
constexpr long size_digits = 8;
constexpr long identity_digits = 32;
constexpr long checksum_digits = 16;
constexpr long head_size = size_place + size_digits + identity_digits;

/// A kill loses nothing that was written. This bounds what a power cut loses.
constexpr std::chrono::seconds time_between_syncs{2};

std::string checksum_of(std::string_view bytes) {
    return digest_of_text(bytes).substr(0, checksum_digits);
}

std::string block_of(const std::string& identity, const Finished& finished) {
    const std::string packed = pack_trials(finished);
    std::string block = fmt::format("{}{}{:08x}{}", block_mark, block_layout,
                                    head_size + packed.size() + checksum_digits, identity);
    block += packed;
    block += checksum_of(block);
    return block;
}

std::string identity_in(const std::string& block) {
    return block.substr(head_size - identity_digits, identity_digits);
}

std::string_view trials_in(std::string_view block) {
    return block.substr(head_size, block.size() - head_size - checksum_digits);
}

std::vector<bool> flags_for(const TrialNumbers& numbers) {
    std::vector<bool> flags(numbers.empty() ? 0 : std::ranges::max(numbers) + 1);
    for (const int number : numbers) {
        flags[number] = true;
    }
    return flags;
}

bool is_set(const std::vector<bool>& flags, int number) {
    return number < std::ssize(flags) && flags[number];
}

Finished those_wanted(const Finished& all, const std::vector<bool>& wanted,
                      const std::vector<int>& checkpoints) {
    Finished kept;
    std::span<const ErrorBin> errors = all.errors;
    for (std::size_t i = 0; i < all.trials.size(); ++i) {
        const std::size_t reached = checkpoints_reached(checkpoints, all.trials[i].epochs);
        if (reached > errors.size()) {
            throw std::out_of_range("a stored trial lacks a part of its curve");
        }
        if (is_set(wanted, all.numbers[i])) {
            kept.numbers.push_back(all.numbers[i]);
            kept.trials.push_back(all.trials[i]);
            kept.errors.insert(kept.errors.end(), errors.data(), errors.data() + reached);
        }
        errors = errors.subspan(reached);
    }
    return kept;
}

[[noreturn]] void fail_to(const char* verb, const Path& path) {
    throw std::system_error(errno, std::generic_category(),
                            fmt::format("cannot {} {}", verb, path.string()));
}

} // namespace

Journal::Journal(const Path& folder, Access access) : path_(folder / journal_name) {
    if (!std::filesystem::exists(path_)) {
        return;
    }
    open_file(access == Access::write ? O_RDWR : O_RDONLY);
    const std::vector<Extent> blocks = scan();
    long sound = 0;
    for (const Extent& block : blocks) {
        sound += block.size;
    }
    if (sound == size_) {
        return;
    }
    const bool is_torn = blocks.empty() || blocks.back().offset + blocks.back().size == sound;
    damage_ = fmt::format("{} was {}. Its {} that fail their checksum are dropped, and any trials "
                          "in them are run again.",
                          path_.string(),
                          is_torn ? "cut short or damaged at its end" : "damaged or edited",
                          counted(size_ - sound, "byte"));
    if (access == Access::write && is_torn) {
        std::filesystem::resize_file(path_, size_ = sound);
    } else if (access == Access::write) {
        keep_only(blocks);
    }
}

Journal::~Journal() {
    if (file_ >= 0) {
        close(file_);
    }
}

void Journal::open_file(int flags) {
    file_ = open(path_.c_str(), flags | O_CLOEXEC, 0666);
    if (file_ < 0) {
        fail_to("open", path_);
    }
    size_ = lseek(file_, 0, SEEK_END);
}

/// Fewer at the end of the file.
std::string Journal::bytes_at(Extent extent) const {
    std::string bytes(extent.size, '\0');
    const long count = pread(file_, bytes.data(), bytes.size(), extent.offset);
    if (count < 0) {
        fail_to("read", path_);
    }
    bytes.resize(count);
    return bytes;
}

std::optional<std::string> Journal::block_at(long offset) const {
    const std::string head = bytes_at({offset, head_size});
    long size = 0;
    if (std::ssize(head) == head_size && head.starts_with(block_mark)) {
        const char* digits = head.data() + size_place;
        std::from_chars(digits, digits + size_digits, size, 16);
    }
    if (size <= head_size + checksum_digits || size > size_ - offset) {
        return std::nullopt;
    }
    std::string block = bytes_at({offset, size});
    if (!block.ends_with(checksum_of(std::string_view(block).substr(0, size - checksum_digits)))) {
        return std::nullopt;
    }
    if (block[block_mark.size()] != block_layout) {
        throw InputError(path_.string() + " was written by a newer Backbench. Use that");
    }
    return block;
}

long Journal::next_mark(long offset) const {
    constexpr long window = 1L << 16U;
    for (; offset < size_; offset += window) {
        const std::size_t place = bytes_at({offset, window + head_size}).find(block_mark);
        if (place != std::string::npos) {
            return offset + static_cast<long>(place);
        }
    }
    return size_;
}

/// Refuses a block that repeats a trial.
bool Journal::shelve(const std::string& identity, const TrialNumbers& numbers, Extent extent) {
    Shelf& shelf = shelves_[identity];
    if (std::ranges::any_of(numbers, [&](int number) { return is_set(shelf.holds, number); })) {
        return false;
    }
    for (const int number : numbers) {
        if (number >= std::ssize(shelf.holds)) {
            shelf.holds.resize(2 * static_cast<std::size_t>(number) + 1);
        }
        shelf.holds[number] = true;
    }
    shelf.blocks.push_back(extent);
    shelf.unread += std::ssize(numbers);
    return true;
}

/// Shelves the sound blocks, and returns them in the file's order.
std::vector<Journal::Extent> Journal::scan() {
    std::vector<Extent> blocks;
    for (long offset = 0; offset < size_;) {
        const std::optional<std::string> block = block_at(offset);
        if (!block) {
            offset = next_mark(offset + 1);
            continue;
        }
        const Extent extent{offset, std::ssize(*block)};
        if (shelve(identity_in(*block), unpack_numbers(trials_in(*block)), extent)) {
            blocks.push_back(extent);
        }
        offset += extent.size;
    }
    return blocks;
}

void Journal::keep_only(const std::vector<Extent>& blocks) {
    const Path mended = Path(path_) += ".mended";
    OutputFile copy(mended);
    for (const Extent& block : blocks) {
        copy.write(bytes_at(block));
    }
    copy.close();
    std::filesystem::rename(mended, path_);
    close(file_);
    open_file(O_RDWR);
    shelves_.clear();
    scan();
}

TrialNumbers Journal::missing(const std::string& identity, TrialNumbers numbers) const {
    if (const auto shelf = shelves_.find(identity); shelf != shelves_.end()) {
        std::erase_if(numbers, [&](int number) { return is_set(shelf->second.holds, number); });
    }
    return numbers;
}

void Journal::append(const std::string& identity, const Finished& finished) {
    const std::string block = block_of(identity, finished);
    std::unique_lock lock(mutex_);
    if (file_ < 0) {
        open_file(O_RDWR | O_CREAT);
    }
    // What a failed write leaves is a torn end, or is overwritten by the next block.
    for (long written = 0; written < std::ssize(block);) {
        const long count =
            pwrite(file_, block.data() + written, block.size() - written, size_ + written);
        if (count < 0) {
            fail_to("write", path_);
        }
        written += count;
    }
    shelve(identity, finished.numbers, {size_, std::ssize(block)});
    size_ += std::ssize(block);

    if (const auto now = std::chrono::steady_clock::now(); now - synced_ > time_between_syncs) {
        synced_ = now;
        lock.unlock();
        if (fdatasync(file_) != 0 && errno != EINVAL) {
            fail_to("write", path_);
        }
    }
}

void Journal::read(const std::string& identity, int max_epochs, const TrialNumbers& numbers,
                   const std::function<void(const Finished&)>& visit) {
    const auto shelf = shelves_.find(identity);
    if (shelf == shelves_.end()) {
        return;
    }
    const std::vector<bool> wanted = flags_for(numbers);
    const std::vector<int> epochs = checkpoints(max_epochs);
    tbb::parallel_for_each(shelf->second.blocks, [&](const Extent& extent) {
        const std::optional<std::string> block = block_at(extent.offset);
        if (!block || identity_in(*block) != identity) {
            throw std::runtime_error(
                fmt::format("{} changed while it was in use. Run again.", path_.string()));
        }
        const Finished kept = those_wanted(unpack_trials(trials_in(*block)), wanted, epochs);
        if (!kept.trials.empty()) {
            visit(kept);
        }
    });
    const std::scoped_lock lock(mutex_);
    const long held = std::ranges::count(shelf->second.holds, true);
    shelf->second.unread = std::min(shelf->second.unread, held - std::ssize(numbers));
}

long Journal::unread() const {
    long trials = 0;
    for (const auto& [identity, shelf] : shelves_) {
        trials += shelf.unread;
    }
    return trials;
}

} // namespace backbench

#include "support/files.hpp"

#include "support/input_error.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace backbench {

std::ifstream open_input(const Path& path) {
    std::ifstream stream(path, std::ios::binary);
    const int error = !stream ? errno : std::filesystem::is_directory(path) ? EISDIR : 0;
    if (error != 0) {
        throw InputError(fmt::format("cannot read {}: {}", path.string(),
                                     std::generic_category().message(error)));
    }
    return stream;
}

std::string read_file(const Path& path, std::size_t most_bytes) {
    std::ifstream stream = open_input(path);
    std::string text;
    std::array<char, 1U << 16U> chunk{};
    while (stream.read(chunk.data(), chunk.size()).gcount() > 0) {
        text.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
        if (text.size() > most_bytes) {
            throw InputError(
                fmt::format("{} is past the limit of {} MiB", path.string(), most_bytes >> 20U));
        }
    }
    return text;
}

OutputFile::OutputFile(Path path) : path_(std::move(path)) {
    std::filesystem::create_directories(std::filesystem::absolute(path_).parent_path());
    stream_.open(path_, std::ios::binary);
    check();
}

void OutputFile::write(std::string_view text) {
    stream_.write(text.data(), std::ssize(text));
    check();
}

void OutputFile::close() {
    stream_.close();
    check();
}

void OutputFile::check() const {
    if (!stream_) {
        throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
    }
}

void write_file(const Path& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.close();
}

Path program_file() { return std::filesystem::read_symlink("/proc/self/exe"); }

Path program_folder() { return program_file().parent_path(); }

} // namespace backbench

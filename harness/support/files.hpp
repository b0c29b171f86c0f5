#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace backbench {

using Path = std::filesystem::path;

/// These throw `InputError` with the system's reason if the file cannot be read.
std::ifstream open_input(const Path& path);
std::string read_file(const Path& path, std::size_t most_bytes = std::size_t{1} << 30U);

/// A file whose every failed write, a full disk's too, throws. Creates its folder.
class OutputFile {
public:
    explicit OutputFile(Path path);
    void write(std::string_view text);
    void close();

private:
    void check() const;

    Path path_;
    std::ofstream stream_;
};

void write_file(const Path& path, std::string_view text);

/// The running program, and its folder.
Path program_file();
Path program_folder();

} // namespace backbench

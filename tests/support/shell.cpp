#include "support/shell.hpp"

#include "support/process.hpp"

#include <doctest/doctest.h>

#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace backbench::lab {

const Reply& Reply::expect(int wanted_status, std::initializer_list<std::string> parts) const {
    const std::string said = out + err;
    INFO("$ ", command, "\n", said);
    CHECK(status == wanted_status);
    for (const std::string& part : parts) {
        CHECK_MESSAGE(said.find(part) != std::string::npos, "it does not say: ", part);
    }
    return *this;
}

Shell::Shell() {
    std::string name = std::filesystem::temp_directory_path() / "backbench-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot make " + name);
    }
    root_ = name;
    std::filesystem::create_directory(folder());
}

Shell::~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(root_, ignored);
}

Reply Shell::run(const std::string& script) const {
    const Path errors = root_ / "stderr";
    const std::string prelude = R"(PATH="$1:$PATH"; exec 2>"$2"; )";
    const Exited finished = run_program({"bash", "-e", "-o", "pipefail", "-c", prelude + script,
                                         "bash", program_folder(), errors},
                                        folder())
                                .value();
    return {script, finished.status, finished.output, read_file(errors)};
}

} // namespace backbench::lab

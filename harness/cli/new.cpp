#include "cli/commands.hpp"
#include "experiment/entries.hpp"
#include "support/input_error.hpp"
#include "support/process.hpp"

#include <fmt/format.h>

#include <cerrno>

namespace backbench {
namespace {

namespace fs = std::filesystem;

std::string from_template(const std::string& file, const std::string& name) {
    const std::string text = read_file(program_folder() / "templates" / file);
    return replaced(replaced(text, "my-plugin", name), "@package@", program_folder().string());
}

/// The root of the checkout that holds the working folder, as a path from there.
std::optional<Path> enclosing_checkout() {
    for (Path folder = fs::current_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (fs::exists(folder / "harness/contract/module.hpp") &&
            fs::exists(folder / "algorithms")) {
            return fs::relative(folder);
        }
    }
    return std::nullopt;
}

void require_free_name(const std::string& name) {
    constexpr std::size_t longest = 64;
    if (!is_plain_name(name) || name.size() > longest) {
        throw InputError(fmt::format("the name '{}' must start with a letter, and hold at most {} "
                                     "letters, digits, - and _",
                                     name, longest));
    }
    const Registry registry;
    if (registry.algorithms().contains(name) || registry.problems().contains(name) ||
        contains(objective_names(registry), name)) {
        throw InputError(fmt::format("the name '{}' is taken. Choose another", name));
    }
}

void require_absent(const Path& path) {
    if (fs::exists(fs::symlink_status(path))) {
        throw InputError(fmt::format("{} exists already. Choose another name",
                                     path.lexically_normal().string()));
    }
}

/// A new plugin's source file, and how to build and load it.
struct Written {
    Path source;
    std::string build;
    std::string program;
    std::string load{};
};

Written write_inside(const Path& root, const std::string& kind, const std::string& name,
                     const std::string& code) {
    // A library is named after its file, whichever of the two folders holds that.
    for (const char* folder : {"algorithms", "problems"}) {
        require_absent(root / folder / (name + ".cpp"));
    }
    const Path source = (root / (kind + "s") / (name + ".cpp")).lexically_normal();
    write_file(source, code);
    return {source, root == "." ? "make" : "make -C " + root.string(),
            (root / "build/backbench").lexically_normal()};
}

Written write_outside(const std::string& name, const std::string& code) {
    require_absent(name);
    const Path source = Path(name) / (name + ".cpp");
    write_file(Path(name) / "CMakeLists.txt", from_template("CMakeLists.txt.in", name));
    write_file(source, code);
    return {source, fmt::format("cmake -S {0} -B {0}/build && cmake --build {0}/build -j", name),
            shell_word(program_invocation_name), fmt::format(" --plugin {0}/build/{0}.so", name)};
}

int write_plugin(const Arguments& arguments) {
    if (arguments.operands().size() != 2) {
        throw InputError("say what to write and name it, as in `backbench new algorithm my-rule`");
    }
    const std::string& kind = arguments.operands()[0];
    const std::string& name = arguments.operands()[1];
    const bool is_problem = Node::of("", kind).choice({"algorithm", "problem"}) == 1;
    if (is_problem && arguments.has("plain")) {
        throw InputError("--plain is for algorithms: every problem is written in plain double");
    }
    require_free_name(name);

    const std::string code =
        from_template((arguments.has("plain") ? "plain_" : "") + kind + ".cpp", name);
    const std::optional<Path> checkout = enclosing_checkout();
    const Written written =
        checkout ? write_inside(*checkout, kind, name, code) : write_outside(name, code);
    fmt::print("Wrote {}. Edit it, and then build, check and run it:\n\n  {}\n",
               written.source.string(), written.build);
    fmt::print("  {} check {}{}\n", written.program, name, written.load);
    fmt::print("  {} run --algorithm {} --problem {}{}\n", written.program,
               is_problem ? "bp,rprop" : name + ",bp", is_problem ? name : "xor", written.load);
    return 0;
}

} // namespace

Command new_command() {
    return {"new",
            "algorithm|problem NAME",
            "Write a working plugin to edit",
            {{"plain", nullptr, "an algorithm over plain double: freer, but slower"}},
            {"new algorithm my-rule", "new algorithm my-rule --plain", "new problem my-data"},
            write_plugin};
}

} // namespace backbench

#include "registry/target.hpp"

#include "support/float_mode.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>

#include <cfenv>
#include <cstdlib>

#include <dlfcn.h>

namespace backbench {

Names supported_targets() {
    Names targets;
#ifdef __x86_64__
    // These are the features that cmake/BackbenchModules.cmake turns on for each target.
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    if (avx2 && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
        __builtin_cpu_supports("avx512vl")) {
        targets.emplace_back("avx512");
    }
    if (avx2) {
        targets.emplace_back("avx2");
    }
#endif
    targets.emplace_back("portable");
    return targets;
}

Names runnable_targets() {
    Names supported = supported_targets();
    const Names built = split(BACKBENCH_BUILT_TARGETS, ',');
    std::erase_if(supported, [&](const std::string& target) { return !contains(built, target); });
    return supported;
}

std::string chosen_target() {
    const Names supported = runnable_targets();
    if (supported.empty()) {
        throw std::runtime_error("this program was built for another kind of processor. "
                                 "`make all-targets` builds it for every kind");
    }
    const char* wanted = std::getenv("BACKBENCH_TARGET");
    if (wanted == nullptr || *wanted == '\0') {
        return supported.front();
    }
    if (!contains(supported, wanted)) {
        throw InputError(
            fmt::format("BACKBENCH_TARGET: '{}' is not built (see `make all-targets`), or this "
                        "processor cannot run it. {}",
                        wanted, suggestion(wanted, supported)));
    }
    return wanted;
}

Path module_folder() { return program_folder() / "modules"; }

Path build_for(const Path& library, const std::string& target) {
    Path stem = Path(library).replace_extension();
    if (stem.extension() == ".avx2" || stem.extension() == ".avx512" ||
        stem.extension() == ".cuda") {
        stem.replace_extension();
    }
    return stem += (target == "portable" ? "" : "." + target) + library.extension().string();
}

Library::Library(const Path& path) {
    const FloatMode mode = FloatMode::current();
    std::fenv_t environment;
    std::fegetenv(&environment);
    handle_ = dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL);
    changed_float_mode_ = FloatMode::current() != mode;
    std::fesetenv(&environment);
    if (handle_ == nullptr) {
        throw InputError(fmt::format("cannot load a library: {}", dlerror()));
    }
}

void* Library::address_of(const char* symbol) const { return dlsym(handle_, symbol); }

std::string Library::source_digest() const {
    const char* digest = find<const char>("backbench_source_digest");
    return digest == nullptr ? "" : digest;
}

} // namespace backbench

#include "runner/gpu_library.hpp"

#include "support/input_error.hpp"

#include <fmt/format.h>

#include <dlfcn.h>

/// Of gpu/kernels.hpp and all that it includes. The build defines it, here and in each library.
extern "C" const char backbench_kernel_digest[];

namespace backbench {

const GpuModule& load_gpu_module(const AlgorithmPlugin& plugin) {
    const Path path = build_for(plugin.library, "cuda");
    const char* const name = plugin.about.name;
    const char* const remedy = plugin.built_in ? "`make cuda` builds it, and needs nvcc"
                                               : "Configure its build with -DBACKBENCH_CUDA=ON";
    if (const Path reason = Path(path).replace_extension("refused"); exists(reason)) {
        throw InputError(fmt::format("--device cuda: {} could not be built for a card.\n{}", name,
                                     trim(read_file(reason))));
    }
    if (!exists(path)) {
        const bool has_driver = dlopen("libcuda.so.1", RTLD_LAZY) != nullptr;
        throw InputError(fmt::format("--device cuda: {}{} is not built for a card. {}",
                                     has_driver ? "" : "no NVIDIA driver is installed, and ", name,
                                     remedy));
    }
    const Library library(path);
    const auto entry_point = library.find<const GpuModule*()>("backbench_gpu_module");
    const char* const kernel_digest = library.find<const char>("backbench_kernel_digest");
    if (entry_point == nullptr || kernel_digest == nullptr ||
        std::string_view(kernel_digest) != backbench_kernel_digest ||
        library.source_digest() != plugin.digest) {
        throw InputError(fmt::format("--device cuda: {} is from other sources than {} or this "
                                     "program. {}",
                                     path.string(), name, remedy));
    }
    return *entry_point();
}

} // namespace backbench

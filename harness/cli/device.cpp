#include "cli/device.hpp"

#include <fmt/format.h>

namespace backbench {

Device::Device(const Arguments& arguments, const Registry& registry,
               std::span<const Training> trainings)
    : cpu_target_(registry.target()), engine_(cpu_target_) {
    if (arguments.has("device") && arguments.value("device").choice({"cpu", "cuda"}) == 1) {
        fmt::print(stderr,
                   "The CUDA target has not yet run on a real card. `backbench verify` "
                   "checks its results on the processor.\n"
                   "The driver takes some seconds to compile each rule when it is first used.\n");
        gpu_.emplace(registry, engine_, trainings);
        fmt::print(stderr, "Training on the {}.\n", gpu_->name());
    }
}

} // namespace backbench

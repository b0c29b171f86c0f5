#pragma once

#include "cli/arguments.hpp"
#include "runner/gpu.hpp"

namespace backbench {

inline constexpr Option device_option{
    "device", "cpu|cuda", "where to train (default: cpu); cuda has not yet run on a real card"};

/// What a command trains on. A card that cannot take the `trainings` is refused at once.
class Device {
public:
    Device(const Arguments& arguments, const Registry& registry,
           std::span<const Training> trainings);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    const EngineLibrary& engine() const { return engine_; }
    /// Null for the processor.
    const Gpu* gpu() const { return gpu_ ? &*gpu_ : nullptr; }
    /// For the manifest.
    std::string target() const { return gpu_ ? "cuda (" + gpu_->name() + ")" : cpu_target_; }

private:
    std::string cpu_target_;
    EngineLibrary engine_;
    std::optional<Gpu> gpu_;
};

} // namespace backbench

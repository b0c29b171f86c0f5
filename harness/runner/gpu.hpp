#pragma once

#include "registry/registry.hpp"
#include "runner/card_job.hpp"

#include <optional>

namespace backbench {

/// Trains on a CUDA card, a trial to a thread, with the bits of the CPU.
class Gpu {
public:
    /// Loads the card's code for these trainings. Fails with an `InputError` that names what the
    /// card does not take, or what is missing to use one.
    Gpu(const Registry& registry, const EngineLibrary& engine, std::span<const Training> trainings);

    std::string name() const { return card_->name(); }

    /// The most trials that an assignment may have.
    int most_trials(const Training& training) const;

    /// Trains whatever `next` gives, until it gives nothing. One thread calls it at a time.
    void train(const std::function<std::optional<Assignment>()>& next) const;

private:
    struct Loaded {
        std::string name;
        const GpuModule* module;
        std::vector<Kernel> kernels;
    };
    struct Job {
        const Loaded* rule = nullptr;
        const Kernel* kernel = nullptr;
        std::vector<Assignment> assignments;
    };

    const Loaded& rule_of(const Training& training) const;
    const Kernel& kernel_for(const Training& training) const;
    void measure_room(std::span<const Training> trainings);
    double share_of_job(const Training& training, double trials) const;
    void compare_with_cpu(const Job& job) const;

    const EngineLibrary& engine_;
    std::map<const Code::Make*, Loaded> rules_;
    const Card* card_ = nullptr;
    std::map<const Kernel*, long> threads_at_once_;
    long bytes_for_a_job_ = 0;
};

} // namespace backbench

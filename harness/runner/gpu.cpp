#include "runner/gpu.hpp"

#include "runner/gpu_library.hpp"
#include "support/input_error.hpp"

#include <fmt/format.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <bit>

namespace backbench {
namespace {

/// While one trains, the processor prepares and stores the other.
constexpr int jobs_at_once = 2;

// A launch is never shorter than an epoch, so these bound its time: of one trial, and of all that
// are launched together.
constexpr double most_work_in_a_thread = 6e7;
constexpr double most_work_in_a_launch = 4e11;

/// The state stands in for the weights, since a rule that keeps a matrix fills it for each pattern.
double work_in_an_epoch(const Training& training) {
    return static_cast<double>(training.patterns() * training.state.size);
}

[[noreturn]] void refuse_on_card(const std::string& reason) {
    throw InputError("--device cuda: " + reason);
}

const AlgorithmPlugin& plugin_of(const Training& training, const Registry& registry) {
    const auto& [name, plugin] =
        *std::ranges::find(registry.algorithms(), training.rule.code.makers,
                           [](const auto& entry) { return entry.second.rule.makers; });
    if (plugin.rule.plain) {
        refuse_on_card(name +
                       " is written for plain double, and only rules over Real run on a card");
    }
    if (training.borrowed_objective) {
        refuse_on_card(name + " borrows another plugin's objective, which a card does not take");
    }
    if (work_in_an_epoch(training) > most_work_in_a_thread) {
        refuse_on_card(fmt::format("{} with {} numbers of state on {} patterns is too much for one "
                                   "thread of a card, which takes a product of up to {:.0f}",
                                   name, training.state.size, training.patterns(),
                                   most_work_in_a_thread));
    }
    return plugin;
}

/// The bits of a trial's end, and of its curve.
std::vector<std::uint64_t> fingerprint(const Finished& finished) {
    std::vector<std::uint64_t> bits(finished.errors.begin(), finished.errors.end());
    for (const Trial& trial : finished.trials) {
        bits.push_back(static_cast<std::uint64_t>(trial.outcome));
        for (const double number : {trial.half_sse, trial.saturation, trial.forward_passes,
                                    trial.test_sep, trial.validation_sep}) {
            bits.push_back(std::bit_cast<std::uint64_t>(number == number ? number : undefined));
        }
    }
    return bits;
}

} // namespace

Gpu::Gpu(const Registry& registry, const EngineLibrary& engine, std::span<const Training> trainings)
    : engine_(engine) {
    for (const Training& training : trainings) {
        const AlgorithmPlugin& plugin = plugin_of(training, registry);
        if (!rules_.contains(plugin.rule.makers)) {
            const GpuModule& module = load_gpu_module(plugin);
            const GpuRule& rule =
                *std::ranges::find(module.rules, plugin.about.name, &GpuRule::name);
            rules_[plugin.rule.makers] = {rule.name, &module, rule.kernels};
            card_ = module.card;
        }
        threads_at_once_.try_emplace(&kernel_for(training));
    }
    for (const Training& training : trainings) {
        const Kernel& kernel = kernel_for(training);
        if (long& threads = threads_at_once_[&kernel]; threads == 0) {
            const Card& card = *rule_of(training).module->card;
            if (const std::string lack = card.lack(kernel); !lack.empty()) {
                refuse_on_card(lack);
            }
            threads = card.threads_at_once(kernel);
        }
    }
    measure_room(trainings);
}

const Gpu::Loaded& Gpu::rule_of(const Training& training) const {
    return rules_.at(training.rule.code.makers);
}

const Kernel& Gpu::kernel_for(const Training& training) const {
    const Loaded& rule = rule_of(training);
    const long needed = rule.module->numbers_needed(Course(training));
    for (const Kernel& kernel : rule.kernels) {
        if (kernel.precision == training.precision && kernel.numbers >= needed) {
            return kernel;
        }
    }
    refuse_on_card(fmt::format("{} on {} weights needs {} numbers for a trial, and a card's thread "
                               "holds {}",
                               rule.name, training.shape.weights(), needed,
                               rule.kernels.back().numbers));
}

void Gpu::measure_room(std::span<const Training> trainings) {
    const CardRoom whole = card_->room();
    // The driver sets the largest kernel's memory aside for every thread that the card can hold.
    long thread_bytes = 0;
    for (const Training& training : trainings) {
        constexpr long frame_bytes = 4096;
        const long number_bytes = training.precision == Precision::f64 ? 8 : 4;
        thread_bytes =
            std::max(thread_bytes, kernel_for(training).numbers * number_bytes + frame_bytes);
    }
    const long usable = whole.free_bytes / 10 * 8 - thread_bytes * whole.most_threads;
    bytes_for_a_job_ = usable / jobs_at_once;
    for (const Training& training : trainings) {
        if (usable <= 0 || share_of_job(training, 1) > 1) {
            refuse_on_card(fmt::format("{} on {} weights and {} patterns does not fit the {} MB "
                                       "that are free on the {}",
                                       rule_of(training).name, training.shape.weights(),
                                       training.patterns(), whole.free_bytes / 1'000'000, name()));
        }
    }
}

double Gpu::share_of_job(const Training& training, double trials) const {
    const CardBytes bytes = bytes_on_card(training);
    // Four times the threads keep the card full until most trials have ended.
    const auto threads = static_cast<double>(4 * threads_at_once_.at(&kernel_for(training)));
    return std::max(
        {trials / threads, trials * work_in_an_epoch(training) / most_work_in_a_launch,
         (static_cast<double>(bytes.fixed) + trials * static_cast<double>(bytes.per_trial)) /
             static_cast<double>(bytes_for_a_job_)});
}

int Gpu::most_trials(const Training& training) const {
    // A job has many assignments, so that the processor's threads can share its preparation.
    int trials = 8192;
    while (share_of_job(training, trials) > 1) {
        trials /= 2;
    }
    return trials;
}

/// A compiler or a driver that computes otherwise is caught before any of its trials is kept.
void Gpu::compare_with_cpu(const Job& job) const {
    constexpr int epochs = 10;
    Training brief = *job.assignments[0].training;
    brief.protocol.max_epochs = std::min(brief.protocol.max_epochs, epochs);
    const std::vector<int> first{job.assignments[0].numbers[0]};
    std::vector<std::uint64_t> on_cpu;
    std::vector<std::uint64_t> on_card;
    const auto into = [](std::vector<std::uint64_t>& bits) {
        return [&bits](const Finished& finished, double) { bits = fingerprint(finished); };
    };
    train_cohort(brief, first, engine_, into(on_cpu));
    train_on_card(*job.rule->module->card, *job.kernel,
                  {{Assignment{&brief, first, into(on_card)}}});
    if (on_card != on_cpu) {
        throw std::runtime_error(
            fmt::format("the {} and the processor disagree on the first epochs "
                        "of {}, trial {}. Train with --device cpu",
                        name(), job.rule->name, first[0]));
    }
}

void Gpu::train(const std::function<std::optional<Assignment>()>& next) const {
    std::optional<Assignment> waiting = next();
    const auto fill_job = [&](tbb::flow_control& flow) {
        Job job;
        if (!waiting) {
            flow.stop();
            return job;
        }
        job = {&rule_of(*waiting->training), &kernel_for(*waiting->training), {}};
        for (double share = 0; waiting && &kernel_for(*waiting->training) == job.kernel;
             waiting = next()) {
            share += share_of_job(*waiting->training, static_cast<double>(waiting->numbers.size()));
            if (share > 1 && !job.assignments.empty()) {
                break;
            }
            job.assignments.push_back(std::move(*waiting));
        }
        return job;
    };
    const auto run_job = [&](const Job& job) {
        // Otherwise a thread that waits in this job could take up the other, and hold this one up.
        tbb::this_task_arena::isolate([&] {
            compare_with_cpu(job);
            train_on_card(*job.rule->module->card, *job.kernel, job.assignments);
        });
    };
    tbb::parallel_pipeline(
        jobs_at_once, tbb::make_filter<void, Job>(tbb::filter_mode::serial_in_order, fill_job) &
                          tbb::make_filter<Job, void>(tbb::filter_mode::parallel, run_job));
}

} // namespace backbench

#pragma once

// A GPU's build of a plugin includes this ahead of the plugin's file. Each thread then runs the
// CPU's own epoch loop, on a pack of one trial.

#ifdef __CUDA_ARCH__
// std::string_view measures a literal with this built-in, which nvcc lacks on a card.
constexpr unsigned long length_on_card(const char* text) {
    unsigned long length = 0;
    while (text[length] != 0) {
        ++length;
    }
    return length;
}
#define __builtin_strlen length_on_card
#endif

#include "engine/epoch_loop.hpp"
#include "engine/outfitter.hpp"
#include "gpu/cuda_card.hpp"

#include <backbench/algorithm.hpp>

namespace backbench {

template <class Plugin, class Real>
[[gnu::noinline]] __device__ void serve_trial(const Launch& launch, int thread, Real* memory) {
    const Station& station = launch.stations[launch.seats[thread].station];
    const int member = launch.seats[thread].member;
    const auto workspace = Workspace<Real>::within(memory, station.course);
    Outfitter<Real> outfitter(station.course, workspace.state);
    using Rule = adapter::Built<Plugin, Real>;
    const Rule rule(outfitter.context(station.answers));
    EpochLoop<Real, Rule, Rule> loop(station.course, rule, rule, workspace,
                                     {station.orders[member], station.orders.stride});
    if (launch.epochs.size() > 0) {
        loop.advance(station.cohort, {&member, 1}, member, launch.epochs);
    } else {
        loop.conclude(station.cohort, {&member, 1});
    }
    launch.outcomes[thread] = station.cohort.trials[member].outcome;
}

/// A card interleaves its threads' local arrays, so neighbouring trials read neighbouring words.
template <class Plugin, class Real, long Numbers> __global__ void serve_seats(Launch launch) {
    const auto thread = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
    if (thread < launch.seats.size()) {
        Real memory[Numbers];
        serve_trial<Plugin>(launch, thread, memory);
    }
}

} // namespace backbench

extern "C" [[gnu::visibility("default"), gnu::used]] inline backbench::GpuModule*
backbench_gpu_module() {
    using namespace backbench;
    static const CudaCard card;
    static GpuModule registered{&card, Workspace<Lone<double>>::size, {}};
    return &registered;
}

namespace backbench {

template <class Plugin, class Real, long Numbers> Kernel kernel_for() {
    return {sizeof(Real) == sizeof(double) ? Precision::f64 : Precision::f32, Numbers,
            reinterpret_cast<const void*>(serve_seats<Plugin, Real, Numbers>)};
}

template <template <class> class Plugin, long... Numbers> std::vector<Kernel> kernels_for() {
    return {kernel_for<Plugin<Lone<double>>, Lone<double>, Numbers>()...,
            kernel_for<Plugin<Lone<float>>, Lone<float>, Numbers>()...};
}

/// The driver reserves a kernel's array for every thread that the card can hold, hence a small
/// one. Each further size would add seconds to the driver's first compilation of the rule.
template <template <class> class Plugin> void register_kernels(const char* name) {
    backbench_gpu_module()->rules.push_back({name, kernels_for<Plugin, 1024, 8192>()});
}

} // namespace backbench

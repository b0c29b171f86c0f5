#pragma once

// All that an algorithm's file includes. docs/plugins.md is the guide.

#include "contract/adapter.hpp"
#include "contract/this_module.hpp"
#include "numbers/functions.hpp"

namespace backbench {

/// Only a GPU's build defines this.
template <template <class> class Plugin> void register_kernels(const char* name);

/// Registers `Plugin<Real>` under `about.name` when its library is loaded.
template <template <class> class Plugin> class RegisterAlgorithm {
public:
    explicit RegisterAlgorithm(About about, [[maybe_unused]] const char* file = __builtin_FILE()) {
        if constexpr (registers::on_gpu) {
            register_kernels<Plugin>(about.name);
        } else {
            entry_ = {about, file, adapter::rule_code<Plugin>(AllReals{}),
                      adapter::objective_code<Plugin>(AllReals{}), backbench_module()->algorithms};
            backbench_module()->algorithms = &entry_;
        }
    }

private:
    AlgorithmEntry entry_{};
};

} // namespace backbench

#pragma once

#include "experiment/cell.hpp"
#include "experiment/training.hpp"
#include "registry/registry.hpp"
#include "support/input_error.hpp"

namespace backbench {

/// An algorithm cannot train a problem, although the settings of both are valid.
struct UnfitPair : InputError {
    UnfitPair(const Node& where, const std::string& why)
        : InputError(where.complaint(why)), reason(why) {}

    std::string reason; ///< without the place
};

/// Completes a training that has its problem with the algorithm at the grid point `given`, and
/// describes that algorithm. A pair that cannot work fails here, with the reason.
Variant pair_algorithm(Training& training, const Node& given, const Registry& registry,
                       const std::string& problem_name);

} // namespace backbench

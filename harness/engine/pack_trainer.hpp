#pragma once

#include "engine/engine.hpp"

#include <memory>

namespace backbench {

/// Trains one pack of a cohort at a time. `columns` never outnumber its lanes.
class PackTrainer {
public:
    virtual ~PackTrainer() = default;
    virtual void advance(Cohort& cohort, Indices columns, Indices epochs) = 0;
    virtual void conclude(Cohort& cohort, Vector<const int> members) = 0;
    virtual Evaluation evaluate(std::span<const double> weights) = 0;
};

template <class Real> std::unique_ptr<PackTrainer> make_pack_trainer(const Training& training);

} // namespace backbench

#pragma once

#include "engine/engine.hpp"

namespace backbench {

/// The engine that is built for one target.
class EngineLibrary {
public:
    explicit EngineLibrary(const std::string& target);

    /// The trainer refers to `training`, which must outlive it.
    std::unique_ptr<Trainer> trainer(const Training& training) const {
        return std::unique_ptr<Trainer>(engine_->new_trainer(training));
    }
    CohortSizes cohort_sizes(const Training& training) const {
        return engine_->cohort_sizes(training);
    }
    const std::string& digest() const { return digest_; }

private:
    const Engine* engine_;
    std::string digest_;
};

} // namespace backbench

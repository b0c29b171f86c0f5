// Deals a cohort out to packs of the width that suits the network and the trials that are left.

#include "engine/engine.hpp"

#include "engine/pack_costs.hpp"
#include "engine/pack_trainer.hpp"

#include <algorithm>

namespace backbench {
namespace {

/// Closes the gaps that ended trials leave, so that the survivors fill whole packs.
std::vector<int> drop_ended(Cohort& cohort, long state_size) {
    std::vector<int> dropped;
    std::vector<int>& running = cohort.running;
    for (long column = std::ssize(running) - 1; column >= 0; --column) {
        if (cohort.trials[running[column]].outcome == Outcome::running) {
            continue;
        }
        dropped.push_back(running[column]);
        const long last = std::ssize(running) - 1;
        for (long slot = 0; column != last && slot < state_size; ++slot) {
            cohort.state[slot][column] = cohort.state[slot][last];
        }
        running[column] = running[last];
        running.pop_back();
    }
    return dropped;
}

template <class Scalar> class CohortTrainer final : public Trainer {
public:
    explicit CohortTrainer(const Training& training) : training_(training), costs_(training) {}

    std::vector<int> advance(Cohort& cohort, Indices epochs) override {
        deal(static_cast<int>(cohort.running.size()),
             [&](PackTrainer& pack, Indices columns) { pack.advance(cohort, columns, epochs); });
        return drop_ended(cohort, training_.state.size);
    }

    void conclude(Cohort& cohort, std::span<const int> members) override {
        deal(static_cast<int>(members.size()), [&](PackTrainer& pack, Indices some) {
            pack.conclude(cohort, {members.data() + some.first, some.size()});
        });
    }

    Evaluation evaluate(std::span<const double> weights) override {
        return made<Lone<Scalar>>(lone_).evaluate(weights);
    }

private:
    template <class Work> void deal(int count, Work work) {
        for (Indices pack; pack.last < count;) {
            const int lanes = costs_.lanes_for(count - pack.last);
            pack = {pack.last, std::min(pack.last + lanes, count)};
            work(lanes == Wide<Scalar>::lanes     ? made<Wide<Scalar>>(wide_)
                 : lanes == Narrow<Scalar>::lanes ? made<Narrow<Scalar>>(narrow_)
                                                  : made<Lone<Scalar>>(lone_),
                 pack);
        }
    }

    template <class Real> PackTrainer& made(std::unique_ptr<PackTrainer>& pack) {
        if (!pack) {
            pack = make_pack_trainer<Real>(training_);
        }
        return *pack;
    }

    const Training& training_;
    PackCosts<Scalar> costs_;
    std::unique_ptr<PackTrainer> lone_;
    std::unique_ptr<PackTrainer> narrow_;
    std::unique_ptr<PackTrainer> wide_;
};

/// Large cohorts repack best, and small ones stay in cache.
CohortSizes cohort_sizes(const Training& training) {
    if (training.rule.code.plain) {
        return {};
    }
    // Not a power of two, with which the rows of their state would share a few sets of the cache.
    constexpr int most_trials = 1000;
    constexpr long most_numbers = 1L << 20U;
    const int pack = training.precision == Precision::f64
                         ? PackCosts<double>(training).lanes_for(most_trials)
                         : PackCosts<float>(training).lanes_for(most_trials);
    const long packs = std::min<long>(most_trials, most_numbers / training.state.size) / pack;
    return {pack, pack * static_cast<int>(std::max(1L, packs))};
}

Trainer* new_trainer(const Training& training) {
    if (training.precision == Precision::f64) {
        return new CohortTrainer<double>(training);
    }
    return new CohortTrainer<float>(training);
}

} // namespace
} // namespace backbench

extern "C" [[gnu::visibility("default")]] const backbench::Engine* backbench_engine() {
    static constexpr backbench::Engine engine{backbench::contract_version, backbench::cohort_sizes,
                                              backbench::new_trainer};
    return &engine;
}

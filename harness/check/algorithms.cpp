#include "check/checks.hpp"
#include "check/common.hpp"
#include "check/isolation.hpp"
#include "check/specimens.hpp"
#include "runner/cohort.hpp"
#include "runner/engine_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace backbench {
namespace {

/// Enough trials to need the widest pack of any target.
constexpr Indices many{0, 20};

Cohort cohort_of(const Training& training, Indices trials) {
    std::vector<int> numbers;
    for (const int trial : trials) {
        numbers.push_back(trial);
    }
    return start_cohort(training, numbers);
}

/// How each trial ended, and its last weights, as text that tells any two numbers apart.
Names endings(const Cohort& cohort, const Training& training) {
    Names texts;
    for (const Trial& trial : cohort.trials) {
        std::string text = std::to_string(trial.epochs);
        for (const int i : upto(training.shape.weights())) {
            text += " " + exact_text(cohort.last_weights[i][texts.size()]);
        }
        texts.push_back(text);
    }
    return texts;
}

/// Never repacks, so a trial that has diverged stays in its pack to the end.
Names train(Cohort cohort, const Training& training, const EngineLibrary& engine) {
    engine.trainer(training)->advance(cohort, upto(training.protocol.max_epochs + 1));
    return endings(cohort, training);
}

Names train(Indices trials, const Training& training, const EngineLibrary& engine) {
    return train(cohort_of(training, trials), training, engine);
}

Diagnosis alone_and_in_packs(const Training& training, const EngineLibrary& engine) {
    for (const Indices trials : {upto(2), many}) {
        const Names packed = train(trials, training, engine);
        for (const int trial : trials) {
            if (train({trial, trial + 1}, training, engine)[0] != packed[trial]) {
                return Diagnosis::failed(fmt::format("trial {} ends otherwise among {} than alone",
                                                     trial, trials.size()));
            }
        }
    }
    return {};
}

/// Two trials take turns, as the packs of a run do.
Diagnosis no_state_carried(const Training& training, const EngineLibrary& engine) {
    const Names alone = train(upto(1), training, engine);
    const std::shared_ptr<Trainer> trainer = engine.trainer(training);
    const std::shared_ptr<Trainer> other_trainer =
        training.rule.code.plain ? engine.trainer(training) : trainer;
    Cohort cohort = start_cohort(training, {0});
    Cohort other = start_cohort(training, {1});
    for (int epoch = 0; cohort.trials[0].outcome == Outcome::running; ++epoch) {
        other_trainer->advance(other, {epoch, epoch + 1});
        trainer->advance(cohort, {epoch, epoch + 1});
    }
    return endings(cohort, training) == alone
               ? Diagnosis{}
               : Diagnosis::failed("trial 0 ends otherwise when it takes turns with trial 1");
}

Diagnosis nan_contained(const Training& training, const EngineLibrary& engine) {
    const std::clock_t started = std::clock();
    const Names healthy = train(many, training, engine);
    constexpr double patience = 200;
    limit_time(1 + patience * static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC);

    const std::vector<double> poisons{undefined, infinity, -1e30};
    const int poisoned = static_cast<int>(poisons.size());
    Cohort cohort = cohort_of(training, many);
    for (const int i : upto(training.shape.weights())) {
        std::ranges::copy(poisons, cohort.state[i]);
    }
    const Names beside_poison = train(cohort, training, engine);
    limit_time(usual_time_limit);
    for (const int trial : Indices{poisoned, many.last}) {
        if (beside_poison[trial] != healthy[trial]) {
            return Diagnosis::failed(
                fmt::format("trial {} ends otherwise beside trials that diverge", trial));
        }
    }
    return {};
}

Diagnosis gradient_of_value(Training training, const EngineLibrary& engine) {
    if (!training.traits.has_value) {
        return Diagnosis::skipped("it declares no `value`");
    }
    if (!training.traits.exact_gradient || training.precision != Precision::f64) {
        return Diagnosis::skipped("it says that its deltas are not exact");
    }
    constexpr double nudge = 1e-6;
    constexpr double tolerance = 1e-6;
    training.traits.flat_spot = 0;
    const std::unique_ptr<Trainer> trainer = engine.trainer(training);
    for (const int trial : upto(3)) {
        const std::vector<double> start = starting_weights(training, trial);
        const Evaluation there = trainer->evaluate(start);
        for (const int i : upto(training.shape.weights())) {
            const auto value_at = [&](double shift) {
                std::vector<double> weights = start;
                weights[i] += shift;
                return trainer->evaluate(weights).objective;
            };
            const double slope = (value_at(nudge) - value_at(-nudge)) / (2 * nudge);
            const double scale = std::abs(slope) + std::abs(there.objective);
            if (!(std::abs(slope - there.gradient[i]) <= tolerance * scale)) {
                return Diagnosis::failed(fmt::format(
                    "for weight {} the deltas give {:.7g}, and finite differences {:.7g}", i,
                    there.gradient[i], slope));
            }
        }
    }
    return {};
}

using Examine = std::function<Diagnosis(const Training&, const EngineLibrary&)>;

/// The first failure among the specimens. It is skipped only if it is skipped for them all.
Diagnosis examine_specimens(const std::string& name, const Registry& registry,
                            const Examine& examine) {
    const EngineLibrary engine(registry.target());
    std::optional<Diagnosis> overall;
    for (const Specimen& specimen : specimens_of(name, registry)) {
        const Diagnosis diagnosis = examine(specimen.training, engine);
        if (diagnosis.status == Diagnosis::Status::failed) {
            return Diagnosis::failed(diagnosis.detail + ", with " + specimen.description);
        }
        if (!overall || diagnosis.status == Diagnosis::Status::passed) {
            overall = diagnosis;
        }
    }
    return *overall;
}

std::string all_endings(const std::string& name, const Registry& registry) {
    const EngineLibrary engine(registry.target());
    std::string text;
    for (const Specimen& specimen : specimens_of(name, registry)) {
        const Indices trials = specimen.training.rule.code.plain ? upto(1) : many;
        text += join(train(trials, specimen.training, engine), "\n");
    }
    return text;
}

} // namespace

std::vector<Check> algorithm_checks(const AlgorithmPlugin& plugin, const Registry& registry) {
    const std::string name = plugin.about.name;
    const auto on_specimens = [&](const Examine& examine) {
        return [=, &registry] { return examine_specimens(name, registry, examine); };
    };
    const auto results = [name](const Registry& loaded) { return all_endings(name, loaded); };
    const auto run = [results, &registry] {
        results(registry);
        return Diagnosis{};
    };
    const Declare declare = [&](Resolver& resolver) { resolver.declare(plugin.rule); };

    std::vector<Check> checks{
        range_check(declare),
        naming_check(declare),
        {"it trains a small network", run,
         "let `require` accept one of up to two hidden layers of 3 units, and look for an index "
         "out of bounds or a loop that never ends.",
         true},
        {"no state is carried between trials", on_specimens(no_state_carried),
         plugin.rule.plain
             ? "keep what changes in members, never in static or global variables, and draw "
               "from step.uniform or step.normal."
             : "keep what changes in setup.per_trial() or setup.per_weight(), never in mutable, "
               "static or global variables, and draw from step.uniform or step.normal."},
        float_mode_check(plugin.changed_float_mode && !plugin.rule.plain, run),
    };
    if (plugin.rule.plain) {
        return checks;
    }
    checks.insert(
        checks.end(),
        {{"the same bits alone and in a pack", on_specimens(alone_and_in_packs),
          "do not read lanes. any(condition) speaks of the whole pack, so it may only skip work "
          "that would change nothing: guard each assignment with select(condition, new, old)."},
         target_check(plugin.library, plugin.built_in, results),
         {"NaN is contained", on_specimens(nan_contained),
          "a comparison with NaN is false, so loop while any(error > goal), not until "
          "error <= goal, or bound the tries. Guard each assignment in the loop with select."},
         {"the objective agrees with finite differences", on_specimens(gradient_of_value),
          "make each delta the derivative of `value` by that unit's net input. If they differ by "
          "design, add `constexpr bool exact_gradient() const { return false; }`."},
         libm_check(plugin.library)});
    return checks;
}

} // namespace backbench

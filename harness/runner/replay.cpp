#include "runner/replay.hpp"

#include "runner/cohort.hpp"

#include <algorithm>

namespace backbench {

Names quantity_names(const Training& training) {
    Names names{"half_sse", "saturation"};
    for (const StateLayout::Span& span : training.state.spans) {
        if (!span.recorded_as.empty()) {
            names.push_back(span.recorded_as);
        }
    }
    return names;
}

Trial replay(const Training& training, int trial, const EngineLibrary& engine,
             const std::vector<int>& epochs, const std::function<void(const Moment&)>& observe) {
    const Training on_its_split = training.for_trial(trial);
    const std::unique_ptr<Trainer> trainer = engine.trainer(on_its_split);
    Cohort cohort = start_cohort(training, {trial});
    const Trial& record = cohort.trials[0];
    for (int epoch = 0; record.outcome == Outcome::running; ++epoch) {
        const Columns before = cohort.state;
        trainer->advance(cohort, {epoch, epoch + 1});
        if (record.outcome == Outcome::running && !epochs.empty() &&
            !std::ranges::binary_search(epochs, epoch)) {
            continue;
        }
        // With one column, the rows are contiguous.
        Moment moment{epoch, {}, {before[0], before[training.shape.weights()]}};
        const Evaluation evaluation = trainer->evaluate(moment.weights);
        moment.quantities = {evaluation.half_sse, evaluation.saturation};
        for (const StateLayout::Span& span : training.state.spans) {
            if (!span.recorded_as.empty()) {
                moment.quantities.push_back(*before[span.first]);
            }
        }
        observe(moment);
    }
    trainer->conclude(cohort, std::array{0});
    return record;
}

std::vector<double> final_weights(const Training& training, int trial,
                                  const EngineLibrary& engine) {
    const Training on_its_split = training.for_trial(trial);
    Cohort cohort = start_cohort(training, {trial});
    engine.trainer(on_its_split)->advance(cohort, upto(training.protocol.max_epochs + 1));
    return {cohort.last_weights[0], cohort.last_weights[training.shape.weights()]};
}

} // namespace backbench

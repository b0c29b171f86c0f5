#include "runner/runner.hpp"

#include "runner/cohort.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>

namespace backbench {
namespace {

struct Job {
    std::size_t cell = 0;
    Indices trials; ///< only those that share the first one's split
    std::vector<Finished> finished{};
};

/// The most work that a trial could take, in units that compare between cells.
double cost_of(const Training& training) {
    return (training.protocol.max_epochs + 1.0) * training.patterns() * training.shape.weights();
}

class Run {
public:
    Run(const std::vector<Training>& trainings, int trials, const EngineLibrary& engine,
        const RunOptions& options, int threads)
        : trainings_(trainings), trials_(trials), engine_(engine), options_(options),
          threads_(threads), results_(trainings.size()), counters_(trainings.size()),
          collected_(trainings.size()) {
        for (const Training& training : trainings) {
            total_cost_ += cost_of(training) * trials;
        }
    }

    std::vector<CellResult> results() && {
        const auto next = [&](tbb::flow_control& flow) {
            if (next_.cell == trainings_.size()) {
                flow.stop();
                return Job{};
            }
            return next_job();
        };
        tbb::parallel_pipeline(
            2 * static_cast<std::size_t>(threads_),
            tbb::make_filter<void, Job>(tbb::filter_mode::serial_in_order, next) &
                tbb::make_filter<Job, Job>(tbb::filter_mode::parallel,
                                           [&](Job job) { return train(std::move(job)); }) &
                tbb::make_filter<Job, void>(tbb::filter_mode::serial_out_of_order,
                                            [&](const Job& job) { collect(job); }));
        return std::move(results_);
    }

private:
    int cohort_size(const Training& training) const {
        const auto [pack, most] = engine_.cohort_sizes(training);
        const double fair_share =
            total_cost_ / cost_of(training) / (threads_ == 1 ? 1 : 4 * threads_);
        return std::max(1, static_cast<int>(std::min<double>(fair_share, most)) / pack) * pack;
    }

    Job next_job() {
        const Training& training = trainings_[next_.cell];
        const int splits = training.problem->splits();
        const int first = next_.trials.first;
        const int last = std::min(trials_, first - first % splits + splits * cohort_size(training));
        Job job{next_.cell, {first, last}};
        // A run of trials makes a job for each split, and then the next run begins.
        next_.trials.first = (first + 1) % splits == 0 ? last : first + 1;
        if (next_.trials.first == trials_) {
            next_ = {next_.cell + 1, {}};
        }
        return job;
    }

    Job train(Job job) {
        const Training& training = trainings_[job.cell];
        std::vector<int> numbers;
        for (int i = job.trials.first; i < job.trials.last; i += training.problem->splits()) {
            numbers.push_back(i);
        }
        const double cost = cost_of(training) * static_cast<double>(numbers.size());
        double reported = 0;
        train_cohort(training, std::move(numbers), engine_, [&](Finished finished, double share) {
            job.finished.push_back(std::move(finished));
            report_progress((share - std::exchange(reported, share)) * cost);
        });
        return job;
    }

    void report_progress(double cost) {
        if (options_.on_progress) {
            options_.on_progress((done_cost_ += cost) / total_cost_);
        }
    }

    void collect(const Job& job) {
        CellResult& result = results_[job.cell];
        result.trials.resize(trials_);
        const std::vector<int> epochs = checkpoints(trainings_[job.cell].protocol.max_epochs);
        for (const Finished& finished : job.finished) {
            for (std::size_t i = 0; i < finished.trials.size(); ++i) {
                result.trials[finished.numbers[i]] = finished.trials[i];
            }
            counters_[job.cell].add(finished, epochs);
            collected_[job.cell] += static_cast<int>(finished.trials.size());
        }
        if (collected_[job.cell] == trials_) {
            result.curve = std::exchange(counters_[job.cell], {}).curve(epochs, trials_);
        }
    }

    const std::vector<Training>& trainings_;
    int trials_;
    const EngineLibrary& engine_;
    const RunOptions& options_;
    int threads_;
    double total_cost_ = 0;
    std::atomic<double> done_cost_ = 0;
    Job next_;
    std::vector<CellResult> results_;
    std::vector<CurveCounter> counters_;
    std::vector<int> collected_;
};

} // namespace

int available_threads() { return tbb::info::default_concurrency(); }

std::vector<CellResult> run_trials(const std::vector<Training>& trainings, int trials,
                                   const EngineLibrary& engine, const RunOptions& options) {
    const int threads = options.threads > 0 ? options.threads : available_threads();
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    return tbb::task_arena(threads).execute(
        [&] { return Run(trainings, trials, engine, options, threads).results(); });
}

} // namespace backbench

#include "runner/runner.hpp"

#include "runner/gpu.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <deque>
#include <numeric>
#include <utility>

namespace backbench {
namespace {

/// Trials of one cell that share a split.
struct Job {
    int cell;
    std::span<const int> numbers;
};

/// Ends a cohort because another thread has failed. That thread's exception is the one rethrown.
struct Cancelled {};

/// The most work that a trial could take, in units that compare between cells.
double cost_of(const Training& training) {
    return (training.protocol.max_epochs + 1.0) * training.patterns() * training.shape.weights();
}

/// Large cohorts repack best, and small ones share out best. So they shrink with the work that is
/// left, and the threads end together.
long cohort_size(const Training& training, const EngineLibrary& engine, double cost_left,
                 int threads) {
    const auto [pack, most] = engine.cohort_sizes(training);
    const double fair_share = threads == 1 ? most : cost_left / cost_of(training) / (2 * threads);
    return std::max(1L, static_cast<long>(std::min<double>(fair_share, most)) / pack) * pack;
}

/// The costliest trials come first. Sorts `numbers` by split, and refers to them.
std::vector<Job> jobs_for(const std::vector<Training>& trainings,
                          std::vector<TrialNumbers>& numbers, double cost_left,
                          const std::function<long(const Training&, double cost_left)>& job_size) {
    std::vector<int> cells(trainings.size());
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::stable_sort(cells, std::greater{},
                             [&](int cell) { return cost_of(trainings[cell]); });
    std::vector<Job> jobs;
    for (const int cell : cells) {
        const Training& training = trainings[cell];
        const int splits = training.problem->splits();
        const auto split_of = [&](int number) { return number % splits; };
        if (splits > 1) {
            std::ranges::stable_sort(numbers[cell], {}, split_of);
        }
        for (std::span<const int> left = numbers[cell]; !left.empty();) {
            const long size = std::min(
                std::ranges::upper_bound(left, split_of(left[0]), {}, split_of) - left.begin(),
                job_size(training, cost_left));
            jobs.push_back({cell, left.first(size)});
            left = left.subspan(size);
            cost_left -= cost_of(training) * static_cast<double>(size);
        }
    }
    return jobs;
}

} // namespace

int available_threads() { return tbb::info::default_concurrency(); }

void train_trials(const std::vector<Training>& trainings, std::vector<TrialNumbers> numbers,
                  const EngineLibrary& engine, const RunOptions& options,
                  const std::function<void(int, const Finished&)>& keep) {
    const int threads = options.threads > 0 ? options.threads : available_threads();
    double total_cost = 0;
    for (std::size_t cell = 0; cell < trainings.size(); ++cell) {
        total_cost += cost_of(trainings[cell]) * static_cast<double>(numbers[cell].size());
    }
    const std::vector<Job> jobs =
        jobs_for(trainings, numbers, total_cost, [&](const Training& training, double cost_left) {
            return options.gpu != nullptr ? options.gpu->most_trials(training)
                                          : cohort_size(training, engine, cost_left, threads);
        });

    std::atomic<double> done_cost = 0;
    const auto assign = [&](const Job& job) {
        const Training& training = trainings[job.cell];
        const double cost = cost_of(training) * static_cast<double>(job.numbers.size());
        const auto hand_over = [&, cost, reported = 0.0](const Finished& finished,
                                                         double share) mutable {
            if (!finished.trials.empty()) {
                keep(job.cell, finished);
            }
            if (tbb::is_current_task_group_canceling()) {
                throw Cancelled{};
            }
            if (options.on_progress) {
                const double gain = (share - std::exchange(reported, share)) * cost;
                options.on_progress((done_cost += gain) / total_cost);
            }
        };
        return Assignment{&training, {job.numbers.begin(), job.numbers.end()}, hand_over};
    };

    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(threads).execute([&] {
        std::atomic<std::size_t> next = 0;
        if (options.gpu != nullptr) {
            options.gpu->train([&] {
                return next < jobs.size() ? std::optional(assign(jobs[next++])) : std::nullopt;
            });
            return;
        }
        tbb::parallel_for(0, threads, [&](int /*thread*/) {
            for (std::size_t job = next++; job < jobs.size(); job = next++) {
                auto [training, members, hand_over] = assign(jobs[job]);
                train_cohort(*training, std::move(members), engine, hand_over);
            }
        });
    });
}

std::vector<CellResult> run_trials(const std::vector<Training>& trainings, int trials,
                                   const EngineLibrary& engine, const RunOptions& options) {
    std::deque<Tally> tallies;
    for (const Training& training : trainings) {
        tallies.emplace_back(trials, training.protocol.max_epochs);
    }
    TrialNumbers all(trials);
    std::iota(all.begin(), all.end(), 0);
    std::vector<CellResult> results(trainings.size());
    train_trials(trainings, {trainings.size(), all}, engine, options,
                 [&](int cell, const Finished& finished) {
                     if (tallies[cell].add(finished)) {
                         results[cell] = std::move(tallies[cell]).result();
                     }
                 });
    return results;
}

} // namespace backbench

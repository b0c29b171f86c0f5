#include "timing/benchmarks.hpp"

#include "runner/runner.hpp"
#include "support/input_error.hpp"
#include "support/version.hpp"
#include "timing/timing.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

namespace backbench {
namespace {

/// Google Benchmark keeps its flags in globals too, and does not show them.
bool is_output_taken = false;

/// What one iteration runs: each training by a call of its own.
struct Errand {
    std::vector<Training> trainings;
    int trials;
    int threads;
};

/// Enough to make a trial's start and end a small part of its time.
int epochs_to_suit(const Training& training) {
    const double work = 1.0 * training.patterns() * training.shape.weights();
    return std::min(training.protocol.max_epochs,
                    static_cast<int>(std::clamp(1e6 / work, 20.0, 1000.0)));
}

Errand errand_for(const Gauge& gauge, const Subject& subject, const TimingOptions& options) {
    Training training = subject.training;
    if (!gauge.to_solution) {
        training.protocol.success.measure = Success::Measure::none;
        training.protocol.max_epochs =
            options.epochs > 0 ? options.epochs : epochs_to_suit(training);
    }
    if (!gauge.is_latency) {
        return {{training}, subject.trials, options.threads};
    }
    // Each seed gives another start.
    Errand errand{{}, 1, 1};
    for (int left = std::min(subject.trials, gauge.to_solution ? 16 : 4); left > 0; --left) {
        errand.trainings.push_back(training);
        ++training.seed;
    }
    return errand;
}

Workload workload_of(const std::vector<std::vector<Trial>>& results, const Gauge& gauge) {
    Workload work;
    Values passes;
    Values successes;
    for (const std::vector<Trial>& trials : results) {
        for (const Trial& trial : trials) {
            work.trials += 1;
            work.epochs += trial.epochs;
            work.diverged += trial.outcome == Outcome::diverged ? 1 : 0;
            passes.push_back(trial.epochs + 1.0);
            successes.push_back(trial.succeeded() ? 1 : 0);
        }
    }
    work.goals = work.goals_low = work.goals_high =
        gauge.to_solution ? sum(successes) : work.epochs;
    if (gauge.to_solution && work.goals > 0) {
        const Interval each = ratio_of_sums(passes, successes, timing_confidence, 1).interval;
        work.goals_low = sum(passes) / each.high;
        work.goals_high = sum(passes) / std::max(each.low, 1.0);
    }
    return work;
}

void time_errand(benchmark::State& state, const Errand& errand, const Gauge& gauge,
                 const EngineLibrary& engine) try {
    std::vector results(errand.trainings.size(), std::vector<Trial>(errand.trials));
    TrialNumbers numbers(errand.trials);
    std::iota(numbers.begin(), numbers.end(), 0);
    while (state.KeepRunning()) {
        for (std::size_t index = 0; index < results.size(); ++index) {
            // Adding up the curves is left out: it would charge a rule for how far its errors fall.
            train_trials({errand.trainings[index]}, {numbers}, engine, {.threads = errand.threads},
                         [&](int, const Finished& finished) {
                             for (std::size_t i = 0; i < finished.trials.size(); ++i) {
                                 results[index][finished.numbers[i]] = finished.trials[i];
                             }
                         });
        }
    }
    const Workload work = workload_of(results, gauge);
    // A counter of 0 would have NaN among its statistics, which JSON cannot hold.
    for (const auto& [name, member] : workload_counters) {
        if (work.*member > 0) {
            state.counters[name] = work.*member;
        }
    }
    if (work.goals > 0) {
        state.counters["seconds_per_goal"] = {work.goals,
                                              benchmark::Counter::kIsIterationInvariantRate |
                                                  benchmark::Counter::kInvert};
    }
} catch (const std::exception& error) {
    state.SkipWithError(on_one_line(error.what()).c_str());
}

/// Keeps the JSON, whatever `--benchmark_out` and `--benchmark_format` do besides.
class Recorder : public benchmark::JSONReporter {
public:
    bool ReportContext(const Context& context) override {
        // Only now, so that a list of names still goes to standard output.
        SetOutputStream(&json_);
        return JSONReporter::ReportContext(context) &&
               (shown_ == nullptr || shown_->ReportContext(context));
    }
    void ReportRuns(const std::vector<Run>& runs) override {
        JSONReporter::ReportRuns(runs);
        if (shown_ != nullptr) {
            shown_->ReportRuns(runs);
        }
    }
    void Finalize() override {
        JSONReporter::Finalize();
        if (shown_ != nullptr) {
            shown_->Finalize();
        }
    }

    std::string json() const { return json_.str(); }

private:
    std::ostringstream json_;
    BenchmarkReporter* shown_ =
        is_output_taken ? benchmark::CreateDefaultDisplayReporter() : nullptr;
};

} // namespace

std::string benchmark_name(const Gauge& gauge, const Subject& subject,
                           const std::string& algorithm) {
    return on_one_line(fmt::format("{}/{}/{}/{}", gauge.name, name_of(subject.training.precision),
                                   subject.problem, algorithm));
}

Names take_benchmark_flags(const Names& words) {
    // Version 1.8 began to ask for a unit, which 1.7 refuses.
    const std::string seconds_suffix = BACKBENCH_BENCHMARK_HAS_UNITS != 0 ? "s" : "";
    // It holds on to the first of these.
    static Names flags;
    flags = {"backbench", "--benchmark_repetitions=5", "--benchmark_min_time=0.02" + seconds_suffix,
             "--benchmark_enable_random_interleaving=true"};
    Names others;
    for (const std::string& word : words) {
        (word.starts_with("--benchmark_") ? flags : others).push_back(word);
        is_output_taken = is_output_taken || word.starts_with("--benchmark_format=");
        if (const Names parts = split(word, '='); word.starts_with("--benchmark_repetitions=")) {
            Node::of(parts[0], parts[1]).count(at_least(1));
        } else if (word.starts_with("--benchmark_out=") &&
                   !std::ofstream(word.substr(parts[0].size() + 1), std::ios::app)) {
            throw InputError(word + ": the file cannot be written");
        }
    }
    std::vector<char*> pointers;
    for (std::string& flag : flags) {
        pointers.push_back(flag.data());
    }
    int count = static_cast<int>(pointers.size());
    pointers.push_back(nullptr);
    // It calls this on a bad value, and would then exit as if all were well.
    benchmark::Initialize(&count, pointers.data(), [] {
        throw InputError("a --benchmark_ flag has a value that Google Benchmark does not know");
    });
    if (count > 1) {
        throw InputError(fmt::format("Google Benchmark does not take {}. Its flags are written as "
                                     "in --benchmark_repetitions=10",
                                     pointers[1]));
    }
    return others;
}

bool benchmark_owns_output() { return is_output_taken; }

std::string run_benchmarks(const std::vector<Subject>& subjects, const std::string& target,
                           const TimingOptions& options) {
    const EngineLibrary engine(target);
    benchmark::AddCustomContext("backbench_version", std::string(program_version()));
    benchmark::AddCustomContext("backbench_engine", engine.digest());
    benchmark::AddCustomContext("backbench_target", target);
    benchmark::AddCustomContext("backbench_threads", std::to_string(options.threads));
    for (const Gauge& gauge : gauges) {
        for (const Subject& subject : subjects) {
            if (gauge.to_solution &&
                subject.training.protocol.success.measure == Success::Measure::none) {
                continue;
            }
            benchmark::RegisterBenchmark(benchmark_name(gauge, subject, subject.algorithm).c_str(),
                                         time_errand, errand_for(gauge, subject, options), gauge,
                                         std::cref(engine))
                ->UseRealTime();
        }
    }
    Recorder recorder;
    if (benchmark::RunSpecifiedBenchmarks(&recorder) == 0) {
        throw InputError("--benchmark_filter leaves nothing to time. "
                         "--benchmark_list_tests shows the names");
    }
    benchmark::ClearRegisteredBenchmarks();
    return recorder.json();
}

} // namespace backbench

#include "runner/card_job.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <exception>
#include <map>

namespace backbench {
namespace {

/// Hands out the parts of one allocation. Until `allocate`, it only adds up their sizes.
class CardMemory {
public:
    explicit CardMemory(const Card& card) : card_(card) {}
    CardMemory(const CardMemory&) = delete;
    CardMemory& operator=(const CardMemory&) = delete;

    /// After a failure a card refuses every call, and the first error is the one to report.
    ~CardMemory() noexcept(false) { // NOLINT(bugprone-exception-escape)
        try {
            card_.release(base_);
        } catch (const std::exception&) {
            if (std::uncaught_exceptions() == 0) {
                throw;
            }
        }
    }

    void allocate() {
        base_ = static_cast<std::byte*>(card_.allocate(std::exchange(used_, 0)));
        copies_.clear();
    }

    template <class T> T* room_for(std::size_t count) {
        constexpr std::size_t alignment = 256;
        const std::size_t bytes = (count * sizeof(T) + alignment - 1) / alignment * alignment;
        const std::size_t offset = std::exchange(used_, used_ + bytes);
        return base_ == nullptr ? nullptr : reinterpret_cast<T*>(base_ + offset);
    }

    /// Null for nothing. Data that several cohorts share are copied once.
    template <class T> T* copy_of(std::span<const T> items) {
        if (items.empty()) {
            return nullptr;
        }
        const auto [copy, is_new] = copies_.try_emplace(items.data());
        if (is_new) {
            copy->second = room_for<T>(items.size());
            if (base_ != nullptr) {
                card_.upload(copy->second, items.data(), items.size_bytes());
            }
        }
        return static_cast<T*>(copy->second);
    }
    template <class T> T* copy_of(const std::vector<T>& items) {
        return copy_of(std::span<const T>(items));
    }

private:
    const Card& card_;
    std::byte* base_ = nullptr;
    std::size_t used_ = 0;
    std::map<const void*, void*> copies_;
};

class CardJob {
public:
    CardJob(const Card& card, const Kernel& kernel, std::span<const Assignment> assignments)
        : card_(card), kernel_(kernel), assignments_(assignments), cohorts_(assignments.size()),
          memory_(card) {
        tbb::parallel_for(std::size_t{0}, cohorts_.size(), [&](std::size_t i) {
            cohorts_[i] = start_cohort(*assignments[i].training, assignments[i].numbers);
        });
        for (const int station : upto(static_cast<int>(cohorts_.size()))) {
            for (const int member : cohorts_[station].running) {
                running_.push_back({station, member});
            }
        }
        lay_out();
        memory_.allocate();
        lay_out();
        card_.upload(stations_on_card_, stations_.data(), stations_.size() * sizeof(Station));
    }

    /// Trials that end give up their seats, so the next launch has only the others' threads.
    bool advance(Indices epochs) {
        launch(running_, epochs);
        std::vector<Outcome> outcomes(running_.size());
        download(outcomes, outcomes_);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < outcomes.size(); ++i) {
            if (outcomes[i] == Outcome::running) {
                running_[kept++] = running_[i];
            } else {
                ended_.push_back(running_[i]);
            }
        }
        running_.resize(kept);
        return kept > 0;
    }

    void collect(int epochs) {
        launch(ended_, {});
        std::vector<std::vector<int>> members(cohorts_.size());
        for (const Seat seat : std::exchange(ended_, {})) {
            members[seat.station].push_back(seat.member);
        }
        for (std::size_t i = 0; i < cohorts_.size(); ++i) {
            if (!members[i].empty()) {
                download(cohorts_[i].trials, stations_[i].cohort.trials);
                download(cohorts_[i].errors, stations_[i].cohort.errors.data);
            }
        }
        tbb::parallel_for(std::size_t{0}, cohorts_.size(), [&](std::size_t i) {
            Cohort& cohort = cohorts_[i];
            if (cohort.running.empty()) {
                return;
            }
            std::erase_if(cohort.running, [&](int member) {
                return cohort.trials[member].outcome != Outcome::running;
            });
            std::ranges::sort(members[i]);
            hand_over_members(cohort, members[i], epochs, assignments_[i].hand_over);
        });
    }

private:
    void lay_out() {
        stations_.clear();
        for (std::size_t i = 0; i < cohorts_.size(); ++i) {
            const Training& training = *assignments_[i].training;
            stations_.push_back(
                station_for(training.for_trial(cohorts_[i].numbers[0]), cohorts_[i]));
            stations_.back().answers = memory_.copy_of(training.rule.answers);
        }
        stations_on_card_ = memory_.room_for<Station>(stations_.size());
        seats_ = memory_.room_for<Seat>(running_.size());
        outcomes_ = memory_.room_for<Outcome>(running_.size());
    }

    Station station_for(const Training& training, Cohort& cohort) {
        const std::size_t members = cohort.numbers.size();
        Station station{Course(training), view_of(cohort), nullptr, {}};
        move_to_card(station.course.training, training.sets().training);
        move_to_card(station.course.validation, training.sets().validation);
        move_to_card(station.course.test, training.sets().test);
        CohortView& view = station.cohort;
        view.numbers = memory_.copy_of(cohort.numbers);
        view.trials = memory_.copy_of(cohort.trials);
        view.state.data = memory_.copy_of<double>({cohort.state[0], members * training.state.size});
        view.last_weights.data = memory_.room_for<double>(members * training.shape.weights());
        view.checkpoints = {memory_.copy_of(cohort.checkpoints), view.checkpoints.size()};
        view.errors.data = memory_.copy_of(cohort.errors);
        if (training.shuffled) {
            station.orders = {memory_.room_for<int>(members * training.patterns()),
                              training.patterns()};
        }
        return station;
    }

    void move_to_card(PatternView& view, const Patterns& set) {
        view.values = memory_.copy_of(set.values());
        view.chosen = memory_.copy_of(set.chosen());
        view.scalings = memory_.copy_of(set.scalings());
    }

    void launch(const std::vector<Seat>& seats, Indices epochs) {
        if (!seats.empty()) {
            card_.upload(seats_, seats.data(), seats.size() * sizeof(Seat));
            card_.launch(
                kernel_,
                {stations_on_card_, {seats_, static_cast<int>(seats.size())}, outcomes_, epochs});
        }
    }

    template <class T> void download(std::vector<T>& to, const T* from) const {
        card_.download(to.data(), from, to.size() * sizeof(T));
    }

    const Card& card_;
    Kernel kernel_;
    std::span<const Assignment> assignments_;
    std::vector<Cohort> cohorts_;
    std::vector<Seat> running_;
    std::vector<Seat> ended_; ///< since the last `collect`
    std::vector<Station> stations_;
    CardMemory memory_;
    Station* stations_on_card_ = nullptr;
    Seat* seats_ = nullptr;
    Outcome* outcomes_ = nullptr;
};

} // namespace

CardBytes bytes_on_card(const Training& training) {
    const Problem& problem = *training.problem;
    const std::size_t samples = checkpoints(training.protocol.max_epochs).size();
    constexpr std::size_t room_for_alignment = 8192;
    std::size_t fixed = room_for_alignment + sizeof(Station) + samples * sizeof(int) +
                        training.rule.answers.size() * sizeof(double);
    for (const Patterns* set : {&problem.training, &problem.validation, &problem.test}) {
        fixed += set->values().size() * sizeof(double) + set->chosen().size() * sizeof(int) +
                 set->scalings().size() * sizeof(Scaling);
    }
    const std::size_t per_trial =
        sizeof(int) + sizeof(Trial) + sizeof(Seat) + sizeof(Outcome) + samples * sizeof(ErrorBin) +
        (training.state.size + training.shape.weights()) * sizeof(double) +
        (training.shuffled ? training.patterns() * sizeof(int) : 0);
    return {static_cast<long>(fixed), static_cast<long>(per_trial)};
}

void train_on_card(const Card& card, const Kernel& kernel,
                   std::span<const Assignment> assignments) {
    CardJob job(card, kernel, assignments);
    int patterns = 0;
    for (const Assignment& assignment : assignments) {
        patterns = std::max(patterns, assignment.training->patterns());
    }
    pace(
        patterns, [&](Indices epochs) { return job.advance(epochs); },
        [&](int epochs) { job.collect(epochs); });
}

} // namespace backbench

#pragma once

// The boundary between the program, which needs no CUDA, and a plugin's build for a GPU.

#include "engine/course.hpp"

namespace backbench {

/// A cohort on the card. Here and in a `Launch`, every pointer is into the card's memory.
struct Station {
    Course course;
    CohortView cohort; ///< a member's state stays in the column of its own number
    const double* answers;
    Rows<int> orders; ///< a row for each member, if the patterns are shuffled
};

struct Seat {
    int station;
    int member;
};

struct Launch {
    const Station* stations = nullptr;
    Vector<const Seat> seats{};  ///< a thread for each
    Outcome* outcomes = nullptr; ///< each thread leaves its trial's here
    Indices epochs{};            ///< with none, the trials have ended and are concluded
};

/// A rule's code for a card, with room for so many numbers in each thread.
struct Kernel {
    Precision precision;
    long numbers;
    const void* code;
};

struct CardRoom {
    long free_bytes;
    long most_threads; ///< that it can hold, of any kernel
};

/// What the program asks of CUDA. Each call waits for its work, and throws if CUDA reports an
/// error.
class Card {
public:
    virtual ~Card() = default;

    /// Empty if there is a card that runs the kernel, and otherwise what is missing.
    virtual std::string lack(const Kernel& kernel) const = 0;
    virtual std::string name() const = 0;
    virtual CardRoom room() const = 0;
    virtual long threads_at_once(const Kernel& kernel) const = 0;

    virtual void* allocate(std::size_t bytes) const = 0;
    virtual void release(void* memory) const = 0;
    virtual void upload(void* to, const void* from, std::size_t bytes) const = 0;
    virtual void download(void* to, const void* from, std::size_t bytes) const = 0;
    virtual void launch(const Kernel& kernel, Launch launch) const = 0;
};

struct GpuRule {
    std::string name;
    std::vector<Kernel> kernels; ///< for each precision, from the smallest up
};

struct GpuModule {
    const Card* card;
    long (*numbers_needed)(const Course&);
    std::vector<GpuRule> rules;
};

} // namespace backbench

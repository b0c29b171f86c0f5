#pragma once

#include "gpu/card.hpp"
#include "runner/cohort.hpp"

namespace backbench {

/// Trials of one training that share a split, and where they go once they have ended.
struct Assignment {
    const Training* training;
    std::vector<int> numbers;
    HandOver hand_over;
};

/// An upper bound on the card's memory for a training's data, and for each of its trials.
struct CardBytes {
    long fixed;
    long per_trial;
};
CardBytes bytes_on_card(const Training& training);

/// As `train_cohort`, but for several at once, since one cell's trials seldom fill a card.
/// The `kernel` must suit them all.
void train_on_card(const Card& card, const Kernel& kernel, std::span<const Assignment> assignments);

} // namespace backbench

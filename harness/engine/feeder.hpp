#pragma once

#include "engine/workspace.hpp"
#include "numbers/random.hpp"

namespace backbench {

/// Consecutive patterns of a set, in its own order or in each trial's shuffled one.
struct Slice {
    const PatternView* set;
    Indices patterns;
    bool shuffled = false;
};

constexpr Slice all_of(const PatternView& set) { return {&set, upto(set.size)}; }

/// Fills a block with patterns.
template <class Real> class Feeder {
public:
    /// `orders` has a row for each lane, if the patterns are shuffled.
    constexpr Feeder(const Workspace<Real>& workspace, Rows<int> orders)
        : capacity_(workspace.capacity), block_(workspace.block), orders_(orders) {}

    constexpr int capacity() const { return capacity_; }

    /// Draws the next lane's order for an epoch, by Fisher and Yates's method.
    constexpr void shuffle(int lane, const RandomStream& stream) {
        int* const order = orders_[lane];
        for (const int p : upto(orders_.stride)) {
            order[p] = p;
        }
        for (int last = orders_.stride - 1; last > 0; --last) {
            std::swap(order[last], order[stream.below(last + 1, last)]);
        }
        shuffled_lanes_ = lane + 1;
    }

    /// The block of at most `capacity()` patterns of `slice` that begins at `first`.
    constexpr Block<Real> block(const Slice& slice, int first) {
        const Indices wanted{first, std::min(first + capacity_, slice.patterns.last)};
        if (slice.shuffled) {
            load_shuffled(*slice.set, wanted);
        } else if (slice.set != held_.set || first < held_.patterns.first ||
                   wanted.last > held_.patterns.last) {
            // Reading ahead serves the next updates too, and a small set is loaded once for good.
            load(*slice.set, {first, std::min(first + capacity_, slice.set->size)});
        }
        Block<Real> block = block_;
        block.patterns = wanted.size();
        block.target.data = block_.target[first - held_.patterns.first];
        block.output.data = block_.output[first - held_.patterns.first];
        block.net.data = block_.net[first - held_.patterns.first];
        return block;
    }

private:
    using Scalar = typename Real::Scalar;

    [[gnu::noinline, gnu::flatten]] constexpr void load(const PatternView& set, Indices patterns) {
        held_ = {&set, patterns};
        const PatternView view = set;
        const Block<Real> block = block_;
        for (const int p : upto(patterns.size())) {
            const PatternRow row = view.row(patterns.first + p);
            copy(row, upto(view.inputs), block.output[p]);
            copy(row, {view.inputs, view.inputs + view.outputs}, block.target[p]);
        }
    }

    static constexpr void copy(PatternRow row, Indices columns, Real* to) {
        if (row.scalings != nullptr) {
            for (const int column : columns) {
                *to++ = row[column];
            }
            return;
        }
        for_each_run<Real>(upto(columns.size()), [&](int i, Run<Real> run) {
            run.store(to + i, run.load_doubles(row.stored + columns.first + i));
        });
    }

    [[gnu::noinline]] constexpr void load_shuffled(const PatternView& set, Indices patterns) {
        held_ = {nullptr, patterns};
        for (const int p : upto(patterns.size())) {
            for (const int lane : upto(shuffled_lanes_)) {
                const PatternRow row = set.row(orders_[lane][patterns.first + p]);
                for (const int i : upto(set.inputs)) {
                    block_.output[p][i].set_lane(lane, static_cast<Scalar>(row[i]));
                }
                for (const int k : upto(set.outputs)) {
                    block_.target[p][k].set_lane(lane, static_cast<Scalar>(row[set.inputs + k]));
                }
            }
        }
    }

    int capacity_;
    Block<Real> block_;
    Slice held_{nullptr, {}};
    Rows<int> orders_;
    int shuffled_lanes_ = 0;
};

} // namespace backbench

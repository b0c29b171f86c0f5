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

    /// Draws each lane's order for an epoch, by Fisher and Yates's method.
    template <class StreamFor>
    [[gnu::flatten, gnu::noinline]] constexpr void shuffle(StreamFor stream_for) {
        const Rows<int> orders = orders_;
        for (const int lane : upto(Real::lanes)) {
            for (const int p : upto(orders.stride)) {
                orders[lane][p] = p;
            }
        }
        for (int last = orders.stride - 1; last > 0; --last) {
            // A loop of its own, which the compiler can vectorise.
            std::array<int, Real::lanes> picks;
            for (const int lane : upto(Real::lanes)) {
                picks[lane] = stream_for(lane).below(last + 1, last);
            }
            for (const int lane : upto(Real::lanes)) {
                std::swap(orders[lane][last], orders[lane][picks[lane]]);
            }
        }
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

    [[gnu::noinline, gnu::flatten]] constexpr void load_shuffled(const PatternView set,
                                                                 Indices patterns) {
        held_ = {nullptr, patterns};
        const Rows<int> orders = orders_;
        for (const int p : upto(patterns.size())) {
            std::array<const double*, Real::lanes> rows;
            for (const int lane : upto(Real::lanes)) {
                rows[lane] = set.row(orders[lane][patterns.first + p]).stored;
            }
            for (const int i : upto(set.inputs + set.outputs)) {
                Real& to = i < set.inputs ? block_.output[p][i] : block_.target[p][i - set.inputs];
                for (const int lane : upto(Real::lanes)) {
                    to.set_lane(lane, static_cast<Scalar>(PatternRow{rows[lane], set.scalings}[i]));
                }
            }
        }
    }

    int capacity_;
    Block<Real> block_;
    Slice held_{nullptr, {}};
    Rows<int> orders_;
};

} // namespace backbench

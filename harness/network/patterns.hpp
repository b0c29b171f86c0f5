#pragma once

#include <cstddef>
#include <memory>
#include <stdexcept>
#include <vector>

namespace backbench {

/// Turns a column's stored numbers into those that the network sees.
struct Scaling {
    double offset = 0;
    double spread = 1;
    double fill = 0; ///< is seen in place of a NaN, which marks a missing number

    constexpr double operator()(double stored) const {
        return stored != stored ? fill : (stored - offset) / spread;
    }
};

/// A pattern's inputs, followed by its targets.
struct PatternRow {
    const double* stored;
    const Scaling* scalings;

    constexpr double operator[](int column) const {
        return scalings == nullptr ? stored[column] : scalings[column](stored[column]);
    }
};

/// `Patterns` as plain pointers, which may as well point into a GPU's memory.
struct PatternView {
    const double* values = nullptr;
    const int* chosen = nullptr; ///< null for all of the rows
    const Scaling* scalings = nullptr;
    int size = 0;
    int inputs = 0;
    int outputs = 0;

    constexpr PatternRow row(int pattern) const {
        const long place = chosen == nullptr ? pattern : chosen[pattern];
        return {values + place * (inputs + outputs), scalings};
    }
};

/// Inputs with their targets. Copies and selections share the numbers.
class Patterns {
public:
    Patterns() = default;
    /// `values` holds one row after another.
    Patterns(std::vector<double> values, int inputs, int outputs)
        : values_(std::make_shared<std::vector<double>>(std::move(values))),
          size_(static_cast<int>(std::ssize(*values_) / (inputs + outputs))), inputs_(inputs),
          outputs_(outputs) {}

    /// The first pattern added sets the number of inputs and of targets.
    void add(const std::vector<double>& inputs, const std::vector<double>& targets) {
        if (!chosen_.empty()) {
            throw std::invalid_argument("it adds a pattern to a selection");
        }
        if (size_ == 0) {
            inputs_ = static_cast<int>(inputs.size());
            outputs_ = static_cast<int>(targets.size());
        }
        if (std::ssize(inputs) != inputs_ || std::ssize(targets) != outputs_) {
            throw std::invalid_argument("its patterns differ in their number of inputs or targets");
        }
        if (values_.use_count() > 1) {
            values_ = std::make_shared<std::vector<double>>(*values_);
        }
        values_->insert(values_->end(), inputs.begin(), inputs.end());
        values_->insert(values_->end(), targets.begin(), targets.end());
        ++size_;
    }

    /// Some of the patterns, in the order given.
    Patterns selection(std::vector<int> patterns) const {
        if (patterns.empty()) {
            return {};
        }
        for (int& pattern : patterns) {
            pattern = place_of(pattern);
        }
        Patterns selected = *this;
        selected.size_ = static_cast<int>(patterns.size());
        selected.chosen_ = std::move(patterns);
        return selected;
    }

    /// One scaling for each input and then for each target, or none at all.
    void scale(std::vector<Scaling> scalings) { scalings_ = std::move(scalings); }

    int size() const { return size_; }
    int inputs() const { return inputs_; }
    int outputs() const { return outputs_; }
    int width() const { return inputs_ + outputs_; }

    PatternView view() const {
        return {values_->data(),
                chosen_.empty() ? nullptr : chosen_.data(),
                scalings_.empty() ? nullptr : scalings_.data(),
                size_,
                inputs_,
                outputs_};
    }
    PatternRow row(int pattern) const { return view().row(pattern); }

    // These three decide the patterns.
    const std::vector<double>& values() const { return *values_; }
    const std::vector<int>& chosen() const { return chosen_; }
    const std::vector<Scaling>& scalings() const { return scalings_; }

private:
    int place_of(int pattern) const { return chosen_.empty() ? pattern : chosen_[pattern]; }

    std::shared_ptr<std::vector<double>> values_ = std::make_shared<std::vector<double>>();
    std::vector<int> chosen_; ///< empty for all of the rows
    std::vector<Scaling> scalings_;
    int size_ = 0;
    int inputs_ = 0;
    int outputs_ = 0;
};

} // namespace backbench

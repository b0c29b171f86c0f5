#pragma once

#include "contract/settings.hpp"
#include "network/activation.hpp"
#include "network/patterns.hpp"

#include <array>
#include <string>
#include <vector>

namespace backbench {

/// How a trial's first weights are made.
struct Start {
    enum class Method : std::uint8_t { uniform, weights, plane, nguyen_widrow, glorot, he };
    Method method = Method::uniform;
    double radius = 1;             ///< `uniform` draws from (-radius, radius)
    std::vector<double> weights{}; ///< `weights` gives these to every trial
    std::array<int, 2> axes{};     ///< `plane` is `weights`, but draws these two as `uniform` does
};

/// A trial succeeds once this measure of its training error is below the threshold.
struct Success {
    /// Fahlman's `forty_twenty_forty` is `max_error` with 40% of the output range as its threshold.
    enum class Measure : std::uint8_t { none, half_sse, sse, mse, max_error, forty_twenty_forty };
    Measure measure = Measure::half_sse;
    double threshold = 0.01;
};

/// For targets of 0 and 1: 40-20-40 with logistic outputs, and as strict with any others.
inline constexpr Success every_bit_right{Success::Measure::max_error, 0.4};

/// When the validation error ends a trial. The trial then keeps the weights where it was lowest.
struct Stopping {
    enum class Rule : std::uint8_t { none, patience, proben1, proben1_patient };
    static constexpr int numbers = 9; ///< that a trial carries for it, besides those weights

    Rule rule = Rule::none;
    int patience = 50; ///< epochs without a new lowest error

    constexpr bool applies() const { return rule != Rule::none; }
};

/// How a problem is trained. A plugin gives the defaults, and an experiment may override each.
struct Protocol {
    std::vector<int> hidden{2};
    Activation hidden_activation = Activation::logistic;
    Activation output_activation = Activation::logistic;
    bool shortcuts = false;
    int max_epochs = 10'000;
    Start init{};
    Success success{};
    Stopping stop{};
};

struct Problem {
    Patterns training;
    Protocol defaults{};
    Patterns test{};         ///< optional; read only once a trial has ended
    double target_range = 1; ///< scales the squared error percentage
    Patterns validation{};   ///< optional; decides when to stop
    /// The largest output names the class or, if there is but one, its side of `class_boundary`.
    bool has_classes = false;
    double class_boundary = 0.5;
    /// The same data divided in other ways, with as many training patterns. Only their sets count.
    std::vector<Problem> other_splits{};
    std::string summary{};              ///< what was read, in a line that each run prints
    std::vector<std::string> details{}; ///< more lines, for `describe`

    int splits() const { return 1 + static_cast<int>(other_splits.size()); }
    /// Trials take the splits in turn.
    const Problem& split_for(int trial) const {
        return trial % splits() == 0 ? *this : other_splits[trial % splits() - 1];
    }
};

struct TextDeclaration {
    std::string_view name;
    std::string_view fallback;
    std::string_view meaning;
    bool is_path = false;
};

/// A problem's settings may also be text. A rule's may not, since it is also device code.
class ProblemSettings : public Settings {
public:
    using AskText = std::string (*)(void* source, const TextDeclaration&);

    ProblemSettings(Ask ask, AskText ask_text, void* source)
        : Settings(ask, source), ask_text_(ask_text), text_source_(source) {}

    std::string text(std::string_view name, std::string_view fallback,
                     std::string_view meaning) const {
        return ask_text_(text_source_, {name, fallback, meaning});
    }

    /// A file's name as it can be opened, whatever folder it was written in. Empty if not given.
    std::string path(std::string_view name, std::string_view meaning) const {
        return ask_text_(text_source_, {name, "", meaning, true});
    }

private:
    AskText ask_text_;
    void* text_source_;
};

} // namespace backbench

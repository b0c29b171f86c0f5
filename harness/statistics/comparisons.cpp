#include "statistics/comparisons.hpp"

#include <tbb/parallel_for.h>

namespace backbench {
namespace {

PairedTest test(const Results& results, std::string_view measure_name, int higher, int lower,
                double confidence) {
    const Measure& measure = measure_named(measure_name);
    const Pairs pairs =
        pairs_of(values_of(measure, results, {higher}), values_of(measure, results, {lower}));
    if (results.design.cells[higher].held_out.splits > 1) {
        // A count of wins would take overlapping splits for independent ones.
        return {pairs, {paired_difference(pairs, confidence).value}, 1};
    }
    return {pairs, paired_difference(pairs, confidence), mcnemar_p(pairs)};
}

std::optional<PairedTest> test_means(const Results& results, std::string_view measure_name,
                                     Contrast contrast, double confidence) {
    if (results.design.cells[contrast.cell].held_out.test == 0) {
        return std::nullopt;
    }
    const Measure& measure = measure_named(measure_name);
    const Values own = values_of(measure, results, {contrast.cell});
    const Values baseline = values_of(measure, results, {contrast.baseline});
    const std::optional<Average> difference =
        average_of(differences(own, baseline), overlap_of(results.design.cells[contrast.cell]));
    if (!difference) {
        return std::nullopt;
    }
    return PairedTest{pairs_of(baseline, own), difference->estimate(confidence), difference->p()};
}

PairedTest* address_of(PairedTest& test) { return &test; }
PairedTest* address_of(std::optional<PairedTest>& test) { return test ? &*test : nullptr; }

void adjust(std::span<Comparison> family, auto which) {
    std::vector<PairedTest*> tests;
    std::vector<double> p_values;
    for (Comparison& comparison : family) {
        if (PairedTest* test = address_of(comparison.*which)) {
            tests.push_back(test);
            p_values.push_back(test->p);
        }
    }
    const std::vector<double> adjusted = holm(p_values);
    for (std::size_t i = 0; i < tests.size(); ++i) {
        tests[i]->adjusted_p = adjusted[i];
    }
}

} // namespace

std::vector<Comparison> compare(const Results& results, const std::vector<Family>& families,
                                double confidence) {
    std::vector<Comparison> comparisons;
    for (const Family& family : families) {
        const std::size_t first = comparisons.size();
        comparisons.resize(first + family.size());
        tbb::parallel_for(std::size_t{0}, family.size(), [&](std::size_t i) {
            const auto [cell, baseline] = family[i];
            const char* cost = results.design.cells[cell].can_succeed() ? "passes" : "half_sse";
            comparisons[first + i] = {
                {cell, baseline},
                test(results, "rate", cell, baseline, confidence),
                test(results, cost, baseline, cell, confidence),
                test_means(results, "test_sep", {cell, baseline}, confidence),
                test_means(results, "test_error", {cell, baseline}, confidence)};
        });
        adjust(std::span(comparisons).last(family.size()), &Comparison::success);
        adjust(std::span(comparisons).last(family.size()), &Comparison::race);
        adjust(std::span(comparisons).last(family.size()), &Comparison::test_sep);
        adjust(std::span(comparisons).last(family.size()), &Comparison::test_error);
    }
    return comparisons;
}

} // namespace backbench

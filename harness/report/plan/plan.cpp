#include "report/plan/readers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace backbench {
namespace {

template <class Read>
auto read_each(const Node& report, std::string_view key, const Design& design, Read read) {
    std::vector<decltype(read(report, design))> requests;
    if (const Node* list = report.find(key)) {
        std::set<std::string> names;
        for (const Node& item : list->each()) {
            requests.push_back(read(item, design));
            const Node* name = item.find("name");
            if (name != nullptr && !names.insert(name->text()).second) {
                name->fail(fmt::format("'{}' is used twice", name->scalar));
            }
        }
    }
    return requests;
}

Conventions read_conventions(const Node& report) {
    Conventions conventions;
    if (const Node* confidence = report.find("confidence")) {
        conventions.confidence = read_share(*confidence, between(0.5, 0.9999)).value;
    }
    if (const Node* method = report.find("interval")) {
        conventions.rate_interval =
            choose<RateInterval>(*method, Names{"clopper-pearson", "wilson"});
    }
    return conventions;
}

void refuse_fitted_seed(const Node& seeds, const Design& design) {
    for (const Node& seed : seeds.each()) {
        if (read_seed(seed) == design.seed) {
            seed.fail(fmt::format(
                "settings were fitted on seed {}, so the reported trials need another one",
                design.seed));
        }
    }
}

} // namespace

Names report_keys() {
    return {"name",     "title",   "note",      "confidence", "interval",        "baseline",
            "matching", "family",  "published", "claims",     "fitted_on_seeds", "provenance",
            "tables",   "figures", "numbers"};
}

Plan read_plan(const Node& report, const Design& design) {
    Plan plan;
    plan.name = text_or(report, "name", "experiment");
    plan.title = text_or(report, "title", plan.name);
    plan.note = text_or(report, "note");
    plan.conventions = read_conventions(report);
    if (const Node* scope = report.find("family")) {
        plan.scope = choose<FamilyScope>(*scope, Names{"problem", "experiment", "all-pairs"});
    }
    plan.families = read_families(report, plan.scope, design);
    if (const Node* seeds = report.find("fitted_on_seeds")) {
        refuse_fitted_seed(*seeds, design);
    }
    if (const Node* published = report.find("published")) {
        plan.published = read_published(*published, design);
        plan.published_but_not_run = count_unmatched(*published, design);
        plan.published_source = published->at("source").text();
    }
    if (const Node* provenance = report.find("provenance")) {
        plan.provenance = read_provenance(*provenance, design);
    }
    plan.claims = read_each(report, "claims", design, read_claim);
    plan.tables = read_each(report, "tables", design, read_table);
    plan.figures = read_each(report, "figures", design, [&](const Node& figure, const Design&) {
        return read_figure(figure, plan, design);
    });
    if (const Node* numbers = report.find("numbers")) {
        if (!numbers->is_map()) {
            numbers->fail("expected a map from macro names to what they show");
        }
        for (const Node& number : numbers->items) {
            plan.numbers.push_back(read_number(number, design));
        }
    }
    return plan;
}

} // namespace backbench

#include "proben1.hpp"

#include "account.hpp"
#include "classes.hpp"
#include "promised.hpp"

#include <fmt/ranges.h>

#include <map>

namespace backbench::data {
namespace {

const Names keys{"bool_in",      "real_in",           "bool_out",
                 "real_out",     "training_examples", "validation_examples",
                 "test_examples"};

class Proben1Reader {
public:
    explicit Proben1Reader(const std::string& file) : file_(file) {}

    Dataset read() && {
        read_rows(file_, spaced,
                  [&](const Row& row) { numbers_ ? add_pattern(row) : add_count(row); });
        if (!numbers_) {
            refuse(file_, {}, "the file ends within its header, which gives {}", enumerate(keys));
        }
        numbers_->finish();
        const auto size = [&](const char* key) { return static_cast<int>(counts_[key]); };
        Dataset dataset{.patterns = {std::move(values_), numbers_->inputs(), numbers_->outputs()},
                        .own_sets = SetSizes{size("training_examples"), size("validation_examples"),
                                             size("test_examples")},
                        .is_prepared = true};
        // Some files, such as hearta1, declare real targets as bool_out.
        dataset.has_classes =
            counts_["real_out"] == 0 && is_class_code(dataset.patterns, dataset.own_sets->training);
        add_account(dataset, "Proben1");
        return dataset;
    }

private:
    void add_count(const Row& row) {
        const Names sides = split(fmt::format("{}", fmt::join(row.fields, " ")), '=');
        const std::string key(trim(sides[0]));
        if (sides.size() != 2 || !contains(keys, key) || counts_.contains(key)) {
            Names lacking = keys;
            std::erase_if(lacking, [&](const std::string& one) { return counts_.contains(one); });
            refuse(file_, {row.line, 1}, "expected a line of the header, as key=count, for {}",
                   enumerate(lacking, "or"));
        }
        counts_[key] = count_in(file_, {row.line, 1}, trim(sides[1]));
        if (key == "training_examples" && counts_[key] == 0) {
            refuse(file_, {row.line, 1}, "there are no training examples");
        }
        if (counts_.size() == keys.size()) {
            numbers_.emplace(file_, row.line,
                             counts_["training_examples"] + counts_["validation_examples"] +
                                 counts_["test_examples"],
                             counts_["bool_in"] + counts_["real_in"],
                             counts_["bool_out"] + counts_["real_out"], values_);
        }
    }

    void add_pattern(const Row& row) {
        const long width = numbers_->inputs() + numbers_->outputs();
        if (std::ssize(row.fields) != width) {
            refuse(file_, {row.line, std::min(std::ssize(row.fields), width) + 1},
                   "this row has {}, and the header promises {}",
                   counted(std::ssize(row.fields), "number"), width);
        }
        numbers_->add(row);
    }

    const std::string& file_;
    std::map<std::string, double> counts_;
    std::vector<double> values_;
    std::optional<PromisedNumbers> numbers_;
};

} // namespace

bool looks_like_proben1(const std::string& file) {
    const std::vector<KeptRow> rows = first_rows(file, spaced);
    return !rows.empty() && contains(keys, split(rows[0].fields[0], '=')[0]);
}

Dataset read_proben1(const std::string& file) { return Proben1Reader(file).read(); }

} // namespace backbench::data

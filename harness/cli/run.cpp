#include "cli/commands.hpp"
#include "cli/study.hpp"

namespace backbench {
namespace {

int run(const Arguments& arguments) {
    const Registry registry(arguments.plugins());
    const ThreadLimit threads(arguments);
    const Shard shard = arguments.has("shard") ? read_shard(arguments.value("shard")) : Shard{};
    const Study study(document_from(arguments, registry), registry);
    study.announce();
    const Device device(arguments, registry, study.experiment.trainings);
    Workplace workplace(output_folder(arguments));
    carry_out(study, device, arguments, workplace, shard);
    return 0;
}

} // namespace

Command run_command() {
    std::vector<Option> options = study_options();
    options.push_back(
        {"shard", "I/N", "run only part I of N, counted from 0, for `merge` to join"});
    options.push_back(
        {"copy", "COPY", "take the file's text from a copy, as the jobs of `submit` do"});
    return {"run",
            "[FILE.yaml]",
            "Run an experiment, from a file or from flags",
            options,
            {"run --algorithm bp,added-terms --problem modified-xor --trials 1000",
             "run --algorithm bp --problem parity --set bits=4 --set 'learning_rate=[0.1,0.3,1]'",
             "run paper/bi/table1.yaml --out table1 --trials 100"},
            run};
}

} // namespace backbench

#include "store/trials_csv.hpp"

#include <algorithm>

namespace backbench {

std::string row_start(const Design& design, int cell) {
    return fmt::format("{},{},{}", cell, design.cells[cell].problem.name,
                       design.cells[cell].algorithm.name);
}

void add_row(CsvRows& rows, std::string_view start, int number, const Trial& trial) {
    rows.row(start, number, name_of(trial.outcome), trial.epochs, trial.half_sse,
             trial.forward_passes, trial.backward_passes, if_defined(trial.saturation),
             if_defined(trial.test_sep), if_defined(trial.test_error),
             if_defined(trial.validation_sep));
}

std::string write_trials(const Path& path, const Results& results) {
    constexpr std::string_view header =
        "cell,problem,algorithm,trial,outcome,epochs,half_sse,forward_passes,backward_passes,"
        "saturation,test_sep,test_error,validation_sep";
    constexpr int rows_in_a_piece = 2048;
    const int trials = results.design.trials;
    const int pieces_in_a_cell = (trials + rows_in_a_piece - 1) / rows_in_a_piece;
    const int pieces = static_cast<int>(results.cells.size()) * pieces_in_a_cell;
    return write_in_pieces(path, header, pieces, [&](int piece, CsvRows& rows) {
        const int cell = piece / pieces_in_a_cell;
        const int first = piece % pieces_in_a_cell * rows_in_a_piece;
        const std::string start = row_start(results.design, cell);
        for (const int number : Indices{first, std::min(first + rows_in_a_piece, trials)}) {
            const Trial& trial = results.cells[cell].trials[number];
            if (trial.outcome != Outcome::running) {
                add_row(rows, start, number, trial);
            }
        }
    });
}

void read_trials(const Path& path, Results& results) {
    for (CellResult& cell : results.cells) {
        cell.trials.reserve(results.design.trials);
    }
    CsvReader csv(path);
    while (csv.next()) {
        const auto outcome = std::ranges::find(outcome_names, csv.text(4)) - outcome_names.begin();
        results.cells.at(csv.integer(0))
            .trials.push_back({.outcome = static_cast<Outcome>(outcome),
                               .epochs = csv.integer(5),
                               .half_sse = csv.number(6),
                               .saturation = csv.number(9),
                               .test_sep = csv.number(10),
                               .forward_passes = csv.number(7),
                               .backward_passes = csv.number(8),
                               .test_error = csv.number(11),
                               .validation_sep = csv.number(12)});
    }
}

} // namespace backbench

#include "store/trials_csv.hpp"

#include "support/digest.hpp"

#include <tbb/parallel_pipeline.h>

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
        "saturation,test_sep,test_error,validation_sep\n";
    constexpr int rows_in_a_piece = 2048;
    constexpr std::size_t pieces_at_once = 128;
    struct Piece {
        int cell = 0;
        int first = 0;
        CsvRows rows{};
    };

    OutputFile file(path);
    Sha256 digest;
    file.write(header);
    digest.add(header);
    Piece next;
    const auto cut = [&](tbb::flow_control& flow) {
        if (next.cell == std::ssize(results.cells)) {
            flow.stop();
        }
        Piece piece{next.cell, next.first};
        if ((next.first += rows_in_a_piece) >= results.design.trials) {
            next = {next.cell + 1};
        }
        return piece;
    };
    const auto format = [&](Piece piece) {
        const std::string start = row_start(results.design, piece.cell);
        const int last = std::min(piece.first + rows_in_a_piece, results.design.trials);
        for (const int number : Indices{piece.first, last}) {
            const Trial& trial = results.cells[piece.cell].trials[number];
            if (trial.outcome != Outcome::running) {
                add_row(piece.rows, start, number, trial);
            }
        }
        return piece;
    };
    const auto add_to_digest = [&](Piece piece) {
        digest.add(piece.rows.text());
        return piece;
    };
    const auto write = [&](const Piece& piece) { file.write(piece.rows.text()); };
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(pieces_at_once,
                           tbb::make_filter<void, Piece>(serial_in_order, cut) &
                               tbb::make_filter<Piece, Piece>(parallel, format) &
                               tbb::make_filter<Piece, Piece>(serial_in_order, add_to_digest) &
                               tbb::make_filter<Piece, void>(serial_in_order, write));
    file.close();
    return digest.finish();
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

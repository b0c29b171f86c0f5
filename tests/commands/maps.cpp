#include "support/shell.hpp"
#include "support/text.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <sstream>

using namespace backbench;
using lab::Shell;

namespace {

// One linear unit on XOR. With weight 0 at 0, its sse is 1 + 2 `ellipse(weight 1, bias)`, so a
// start succeeds at once where that is below 0.5. `still` moves too little to add to those.
const std::string plane_study = R"(trials: 40000
problems:
  - name: xor
    hidden: 0
    output_activation: linear
    max_epochs: 2
    success: {sse: 2}
    init: {plane: {through: [0, 7, 7], axes: [1, 2], uniform: 2}}
algorithms:
  - {name: bp, label: still, learning_rate: 1e-9}
  - {name: bp, label: moving, learning_rate: 0.05}
figures:
  - {name: map, kind: start-map}
)";

double ellipse(double weight, double bias) {
    return std::pow(bias - 0.5, 2) + std::pow(weight + bias - 0.5, 2);
}

/// The rows of a figure's data, a list for each block.
template <std::size_t Columns> auto blocks_of(const std::string& data) {
    std::vector<std::vector<std::array<double, Columns>>> blocks;
    for (const std::string& line : split(data, '\n')) {
        if (line.starts_with("# Block")) {
            blocks.emplace_back();
        } else if (!line.empty() && !line.starts_with('#')) {
            std::istringstream numbers(line);
            for (double& number : blocks.back().emplace_back()) {
                numbers >> number;
            }
        }
    }
    return blocks;
}

} // namespace

TEST_CASE("a map of starts puts each pair of trials where it began") {
    const Shell shell;
    shell.write("e.yaml", plane_study);
    shell.run("backbench run e.yaml --out r --no-report; backbench report r").expect(0);
    const auto bins = blocks_of<6>(shell.read("r/figures/map.dat")).at(0);
    CHECK(bins.size() == 50 * 50);
    double trials = 0;
    double gains = 0;
    for (const auto& [weight, bias, both, gain, loss, neither] : bins) {
        const double level = ellipse(weight, bias);
        CHECK((level > 0.3 || gain + loss + neither == 0));
        CHECK((level < 0.7 || both + loss == 0));
        trials += both + gain + loss + neither;
        gains += gain;
    }
    CHECK(trials == 40000);
    CHECK(gains > 1000);
    shell.run("cat r/comparisons.csv r/figures/map.svg")
        .expect(
            0, {"success,40000," + exact_text(gains) + ",0,", "only moving", "rgb(  0, 114, 178)"});
}

TEST_CASE("a map of starts stays small, and is drawn from a single trial too") {
    const Shell shell;
    shell.write("e.yaml", plane_study);
    shell
        .run("backbench run e.yaml --out one --trials 1; backbench run e.yaml --out r --trials "
             "50000")
        .expect(0);
    CHECK(shell.has("one/figures/map.svg"));
    CHECK(shell.read("r/figures/map.svg").size() < 50'000);
}

TEST_CASE("a map of gains sets each cell against the baseline at its own rate") {
    const Shell shell;
    shell.write("e.yaml", R"(trials: 100
max_epochs: 1000
problems: [{name: xor, hidden: 4}]
algorithms:
  - {name: bp, label: plain, learning_rate: [0.3, 3]}
  - {name: bp, label: heavy, learning_rate: [0.3, 3], momentum: [0, 0.9]}
baseline: plain
matching: learning_rate
figures:
  - {name: map, kind: gain-map, x: momentum, y: learning_rate}
)");
    shell.run("backbench run e.yaml --out r; cat r/figures/map.svg")
        .expect(0, {"points over plain", "no difference detected"});
    const Names successes =
        split(shell
                  .run("tail -n +2 r/trials.csv | awk -F, '/,success,/ { ++n[$1] } "
                       "END { print n[3] - n[0]; print n[5] - n[1] }'")
                  .out,
              '\n');
    const auto gain = [&](int row) { return parse_number(successes.at(row)).value_or(-1); };
    using Tiles = std::vector<std::array<double, 3>>;
    // Momentum matters at the low rate alone, and without it the two rules are one.
    CHECK(blocks_of<3>(shell.read("r/figures/map.dat")) ==
          std::vector{Tiles{{1, 0, gain(0)}}, Tiles{{0, 0, 0}, {0, 1, 0}, {1, 1, gain(1)}}});
}

TEST_CASE("a plane or a map that cannot work is refused before any training") {
    const std::pair<std::string, std::string> mistakes[]{
        {"s/0, 7, 7/0, 7, 7, 7/", "4 weights are given"},
        {"s/.0, 7, 7./0/", "a list of all the network's weights"},
        {"s/axes: .1, 2./axes: [1, 3]/", "from 0 to 2"},
        {"s/axes: .1, 2./axes: [1, 1]/", "two different weights"},
        {"s/axes: .1, 2./axes: 1/", "two different weights"},
        {"s/uniform: 2/uniform: 0/", "e.yaml:8: uniform"},
        {"s/uniform: 2/radius: 2/", "radius"},
        {"/init/d", "needs `init: {plane"},
        {"s/{sse: 2}/none/", "no criterion of success"},
        {"/moving/d", "none of these cells has one"},
        {"s/start-map/start-map, cells: still/", "none of these cells has one"},
        {"s/start-map/start-map, show: epochs/", "one thing to show"},
        {"s/start-map/gain-map, x: momentum/", "'y'"},
        {"1i family: all-pairs", "one baseline for each cell"},
    };
    const Shell shell;
    for (const auto& [edit, words] : mistakes) {
        shell.write("e.yaml", plane_study);
        shell.run("sed -i '" + edit + "' e.yaml; backbench run e.yaml --out r").expect(2, {words});
    }
    CHECK_FALSE(shell.has("r"));
}

TEST_CASE("the shipped maps are drawn") {
    const Shell shell;
    shell
        .run("for name in rates starts; do backbench run '" SOURCE_FOLDER
             "'/paper/maps/$name.yaml --trials 8 --out $name; done")
        .expect(0);
    CHECK(shell.has("rates/figures/gain.pdf"));
    CHECK(shell.has("starts/figures/starts.pdf"));
}

#pragma once

// A small experiment with all that a results folder can hold, and its plain run to compare with.

#include "support/shell.hpp"

namespace backbench::lab {

/// Holds study.yaml, and its results in plain/.
struct ReferenceRun : Shell {
    explicit ReferenceRun(int trials = 30) {
        write("study.yaml", "trials: " + std::to_string(trials) + R"(
max_epochs: 400
problems: [modified-xor, xor]
algorithms:
  - {name: bp, learning_rate: 2, update: online, order: shuffle}
  - name: rprop
figures:
  - {name: middling, kind: [trace, curves], trial: {ranked: {problem: xor, algorithm: rprop}}}
)");
        run("backbench run study.yaml --out plain").expect(0);
    }

    /// Only the journal's order, and the manifest's times, may differ.
    void expect_reference_bytes(const std::string& results) const {
        run("diff -r plain '" + results +
            "' -x journal.bin -x manifest.json -x .written -x earlier -x shards")
            .expect(0);
    }
};

} // namespace backbench::lab

#!/bin/sh
# Usage: same_bits.sh PROGRAM...
# Runs every algorithm in both precisions on each target of each program, and compares the bytes.
# RUN_FLAGS may hold more options for each run.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
algorithms=$("$1" list | awk '/^$/ { exit } /^  / { print $1 }' | paste -sd,)

for precision in f64 f32; do
    for program in "$@"; do
        "$program" list >/dev/null # or every target would be skipped
        for target in portable avx2 avx512; do
            BACKBENCH_TARGET=$target "$program" list >/dev/null 2>&1 || continue
            rm -rf "$work/run"
            BACKBENCH_TARGET=$target "$program" run "$(dirname "$0")/same_bits.yaml" --algorithm "$algorithms" \
                --set precision=$precision --out "$work/run" --no-report ${RUN_FLAGS:-} >"$work/log" 2>&1 ||
                { cat "$work/log"; exit 1; }
            [ -e "$work/$precision.csv" ] || cp "$work/run/trials.csv" "$work/$precision.csv"
            cmp "$work/$precision.csv" "$work/run/trials.csv"
            echo "same bits: $precision, $program, $target"
        done
    done
done

#!/bin/sh
# Usage: same_bits.sh PROGRAM [OPTION...]
# Runs every rule that is built for a card on it and on the processor, in both precisions, and
# compares the bytes. The variable UNDER names a tool to run the card's side under.
set -eu
program=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rules=$(find "$(dirname "$program")/modules/" -name '*.cuda.so' -printf '%f\n' |
    sed 's/.cuda.so$//; s/_/-/g' | sort | paste -sd,)

for precision in f64 f32; do
    for device in cpu cuda; do
        under=$([ $device = cpu ] || echo "${UNDER:-}")
        $under "$program" run "$(dirname "$0")/cases.yaml" --algorithm "$rules" --set precision=$precision "$@" \
            --device $device --out "$work/$precision-$device" --no-report >"$work/log" 2>&1 ||
            { cat "$work/log"; exit 1; }
    done
    for file in trials.csv curves.csv; do
        cmp "$work/$precision-cpu/$file" "$work/$precision-cuda/$file"
    done
    echo "same bits on the card: $precision, $rules"
done

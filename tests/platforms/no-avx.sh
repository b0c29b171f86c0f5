# Runs the native program on an emulated Core 2, which has neither AVX nor fused multiply-add.
source "$(dirname "$0")/common.sh"

old_cpu=(qemu-x86_64 -cpu core2duo "$native/backbench")
"${old_cpu[@]}" run --algorithm bp --problem xor --trials 1 --no-report --out "$work/run" >/dev/null
grep '"target": "portable"' "$work/run/manifest.json"
# In software and under emulation, a fused multiply-add is very slow. Set RUN_FLAGS= for the full size.
RUN_FLAGS=${RUN_FLAGS---trials 9 --set max_epochs=12} same_bits "${old_cpu[@]}"

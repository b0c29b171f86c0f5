# The start of each script here, whose arguments are the native build and a folder of its own.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
native=$(realpath "$1")
work=$(realpath "$2")
# A make that these scripts start must not inherit the variables of the one that started them.
unset MAKEFLAGS MAKELEVEL BUILD CMAKE_FLAGS

# same_bits COMMAND...: compares the program that COMMAND starts with the native one.
same_bits() {
    printf '#!/bin/bash\nexec %s "$@"\n' "${*@Q}" >"$work/backbench"
    chmod +x "$work/backbench"
    sh "$root/tests/same_bits.sh" "$native/backbench" "$work/backbench"
}

# Does what a stranger would with the archive and with a clone, away from this checkout.
source "$(dirname "$0")/common.sh"

away=$(mktemp -d)
trap 'rm -rf "$away"' EXIT

# use PROGRAM FOLDER: regenerates the papers and builds a plugin there.
use() (
    mkdir "$2" && cd "$2"
    "$1" reproduce --out "my papers"
    test -s "my papers/results/backbench.pdf"
    for digest in "my papers"/results/*/*/trials.sha256; do
        cmp "$digest" "$root/${digest#*/}"
    done
    "$1" new algorithm my-rule | grep '^  ' | bash -e >plugin.log 2>&1 || { cat plugin.log; exit 1; }
    grep 'No check failed' plugin.log
)

make -C "$root" package BUILD="$native"
tar -xf "$native"/backbench-*.tar.gz -C "$away"
mv "$away"/backbench-* "$away/Ann's tools"
use "$away/Ann's tools/bin/backbench" "$away/from the archive"

# The clone holds what is committed, and no more.
[ -d "$work/clone" ] || git clone --quiet "file://$root" "$work/clone"
git -C "$work/clone" fetch --quiet origin HEAD
git -C "$work/clone" checkout --quiet --detach FETCH_HEAD
make -C "$work/clone" all-targets CMAKE_FLAGS=-DBACKBENCH_WARNINGS_AS_ERRORS=ON
cmake --install "$work/clone/build" --prefix "$away/installed" >/dev/null
use "$away/installed/bin/backbench" "$away/from a clone"

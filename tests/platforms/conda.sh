# Builds with nothing but environment.yml, as docs/install.md says to. It needs micromamba.
source "$(dirname "$0")/common.sh"

if ! cmp --silent "$root/environment.yml" "$work/environment.yml"; then
    micromamba create --quiet --yes --prefix "$work/env" --file "$root/environment.yml"
    cp "$root/environment.yml" "$work"
fi
micromamba run --prefix "$work/env" make -C "$root" all-targets BUILD="$work/build"

if grep -E '^[^/].*(_DIR|_LIBRARY|COMPILER):[A-Z]*=/(usr|lib)' "$work/build/CMakeCache.txt"; then
    echo "The build took these from outside the environment." >&2
    exit 1
fi

# An installation must not need the environment.
rm -rf "$work/installed"
micromamba run --prefix "$work/env" cmake --install "$work/build" --prefix "$work/installed" >/dev/null
if ldd "$work/installed/lib/backbench/backbench" | grep -F -e "$work/env" -e 'not found'; then
    echo "The installation lacks these." >&2
    exit 1
fi
same_bits "$work/installed/bin/backbench"

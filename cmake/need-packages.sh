#!/bin/sh
# Usage: need-packages.sh PACKAGE...
# Names the Debian packages that are missing, and installs them unless NO_INSTALL is set
# or a conda environment is active.
set -eu

# On other systems, CMake or the missing program says what is lacking.
command -v dpkg-query >/dev/null || exit 0

if [ -n "${CONDA_PREFIX:-}" ]; then
    echo "A conda environment is active, so apt is not used. environment.yml lists what is needed." >&2
    exit 0
fi

missing=""
for package in "$@"; do
    if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
        grep -qx installed; then
        missing="$missing $package"
    fi
done
[ -n "$missing" ] || exit 0

echo "Missing packages:$missing" >&2
if [ -n "${NO_INSTALL:-}" ]; then
    echo "NO_INSTALL is set, so going on without them." >&2
    exit 0
fi
sudo=""
[ "$(id -u)" -eq 0 ] || sudo=sudo
echo "Installing them with apt. Run make with NO_INSTALL=1 to leave that to you." >&2
$sudo apt-get update -qq
# shellcheck disable=SC2086
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing

# Cross-compiles for 64-bit Arm, and runs the program under qemu-user.
source "$(dirname "$0")/common.sh"

# Debian's arm64 libraries, unpacked by an apt with a state of its own: nothing is installed.
sysroot=$work/sysroot
libraries=$(printf '%s\n' $BUILD_PACKAGES | grep -e '-dev$' | xargs)
if [ "$(cat "$work/unpacked" 2>/dev/null)" != "$libraries" ]; then
    mkdir -p "$work/apt/lists/partial" "$work/apt/archives/partial"
    touch "$work/apt/status"
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o Dir::Cache="$work/apt"
         -o Dir::State="$work/apt" -o Dir::State::status="$work/apt/status")
    "${apt[@]}" update
    "${apt[@]}" install --download-only --no-install-recommends $libraries
    # The cross compiler has its own headers for the C library, and the two sets must not mix.
    find "$work/apt/archives" -name '*.deb' ! -name 'libc6-dev_*' -exec dpkg-deb --extract {} "$sysroot" ';'
    echo "$libraries" >"$work/unpacked"
fi

cmake -S "$root" -B "$work/build" -G Ninja --log-level=WARNING -DBACKBENCH_ALL_TARGETS=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_SYSROOT="$sysroot" \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER \
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY
cmake --build "$work/build" --target program
same_bits qemu-aarch64 -L "$sysroot" "$work/build/backbench"

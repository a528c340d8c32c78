#!/bin/sh
# Cross-builds shlo for aarch64 and, under emulation, holds its NEON path to the conformance suite
# and to the bits of a native binary.
#
#     scripts/check_aarch64.sh target/release/shlo [PROGRAM…]
#
# Needs qemu-user, gcc-aarch64-linux-gnu, and a Rust with the target's standard library:
# `rustup target add aarch64-unknown-linux-gnu`, or conda-forge's `rust` and
# `rust-std-aarch64-unknown-linux-gnu` first on PATH.
set -eu

native=$1
shift
root=$(dirname "$0")/..
[ $# -gt 0 ] || set -- "$root"/examples/*.mlir
target=aarch64-unknown-linux-gnu
# A folder of its own, as the compiler may not be that of the native build.
build=$root/target/aarch64

CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    cargo build --release --locked --manifest-path "$root/cli/Cargo.toml" --target $target --target-dir "$build"

emulator="env SHLO_ISA=neon qemu-aarch64 -L /usr/aarch64-linux-gnu"
emulated() {
    $emulator "$build/$target/release/shlo" "$@"
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for program; do
    "$native" golden "$program" -o "$scratch/native" >/dev/null
    emulated golden "$program" -o "$scratch/emulated" >/dev/null
    diff -r "$scratch/native" "$scratch/emulated"
    echo "the same bundle for $program"
    rm -r "$scratch/native" "$scratch/emulated"
done

emulated conform --profile precise --skip-tag huge,large
# Making the large cases under emulation would take longer than running them.
"$native" conform --profile precise --tag huge,large --jobs "$(nproc)" --timeout 2h \
    --runner "$emulator '$build/$target/release/shlo' serve"

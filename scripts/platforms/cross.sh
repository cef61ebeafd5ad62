#!/usr/bin/env bash
# Usage: scripts/platforms/cross.sh [PART...]
#
# Runs the tests on other CPUs and on Windows, and compiles for the targets that cannot run here.
# Each run names the back ends that it must execute. .ci/install/cross.sh lists the tools.
set -euo pipefail
source "$(dirname "$0")/targets.sh"
cd "$(dirname "$0")/../.."

readonly PACKAGES=("${LIBRARIES[@]/#/--package=}")

part_aarch64() {
    local backend target=aarch64-unknown-linux-gnu all=sha3-hybrid,sha3,sha3-apple,neon-hybrid,neon,portable
    # A core that calls itself a Neoverse V2 gets every back end.
    use_linux aarch64 -cpu max,midr=0x410fd4f0
    test_emulated $target $all
    # The hybrids also get the vectors and the guard pages that are too slow to emulate for all.
    for backend in {sha3,neon}-hybrid; do
        K12_ONLY_BACKEND=$backend test_library $target $all 3 the_expected_back_ends_ran in_a_batch one_message
    done
    # N2 and N1 have the same kernels as V2, but keep a pair of states out of the vectors.
    use_linux aarch64 -cpu max,midr=0x410fd490
    K12_ONLY_BACKEND=sha3-hybrid test_briefly $target $all
    use_linux aarch64 -cpu neoverse-n1
    test_briefly $target neon-hybrid,neon,portable
    # These are AmpereOne and Cortex-A72, on which the hybrids would be slow.
    use_linux aarch64 -cpu max,midr=0xc00fac30
    test_library $target sha3,sha3-apple,neon,portable 1 the_expected_back_ends_ran
    use_linux aarch64 -cpu cortex-a72
    test_library $target neon,portable 1 the_expected_back_ends_ran
}

part_i686() {
    use_i686
    test_library i686-unknown-linux-gnu bit-interleaved 155
}

part_s390x() {
    use_linux s390x
    test_emulated s390x-unknown-linux-gnu portable
}

part_windows() (
    local target=x86_64-pc-windows-gnu
    start_wine "$PWD/target"
    configure $target runner wine
    cargo_for $target test -p k12-cli --test cli --config profile.test.package.k12-cli.opt-level=0 |
        expect_tests 120
)

# scripts/check/features.sh builds for RISC-V.
part_bare_metal() {
    cargo_for x86_64-unknown-none,aarch64-unknown-none-softfloat \
        build "${PACKAGES[@]}" --no-default-features
}

part_clippy() {
    cargo_for aarch64-apple-darwin,x86_64-pc-windows-msvc \
        clippy "${PACKAGES[@]}" -p k12-cli --all-targets --all-features -- -D warnings
    cargo_for x86_64-pc-windows-msvc clippy -p k12-python -p k12-c -- -D warnings
}

part_msrv() {
    local version toolchain=${K12_TOOLS:-}/rust-msrv/bin
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    # A rustup user gets that version by the variable, and CI by the folder.
    local -x RUSTUP_TOOLCHAIN=$version PATH=$toolchain:$PATH CARGO_TARGET_DIR=target/msrv
    [[ $(rustc --version) == "rustc $version."* ]] || { echo "Rust $version is not installed" >&2; exit 1; }
    cargo build --locked "${PACKAGES[@]}" -p k12-cli --all-features
    cargo check --locked -p k12-python -p k12-c
}

run_parts "aarch64 i686 s390x windows bare_metal clippy msrv" "$@"

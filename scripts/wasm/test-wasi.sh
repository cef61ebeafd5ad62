#!/usr/bin/env bash
# Runs the Rust libraries' tests on wasm32-wasip1 under Node, built with SIMD and without it.
# Needs that target's standard library, or else rust-src and Debian's wasi-libc.
set -euo pipefail

# Cargo also calls this script, as a wrapper of rustc that turns SIMD on.
if [[ ${RUSTC_WORKSPACE_WRAPPER-} == "$0" ]]; then
    [[ $* == *wasm32-* ]] && exec "$@" -Ctarget-feature=+simd128
    exec "$@"
fi
cd "$(dirname "$0")/../.."
source scripts/common.sh

readonly target=wasm32-wasip1 runner=$PWD/crates/k12-wasm/test/wasi-runner.js
export CARGO_TARGET_WASM32_WASIP1_RUNNER="node --no-warnings $runner"
# Fewer random cases than on the host, where they cost less.
export K12_SEEDS=40 PROPTEST_CASES=40

cargo=(cargo)
if [[ ! -d $(rustc --print target-libdir --target $target) ]]; then
    libc=${WASI_LIBC:-/usr/lib/wasm32-wasi}
    [[ -f $libc/libc.a ]] || fail "run 'rustup target add $target', or install wasi-libc"
    cargo=(env RUSTC_BOOTSTRAP=1 cargo "-Zbuild-std=std,panic_abort" -Zbuild-std-features=)
    export RUSTFLAGS="-Clink-self-contained=no -L$libc -Clink-arg=$libc/crt1-command.o"
fi

# run_tests BACK_ENDS: a test fails unless exactly these back ends are there to run.
run_tests() {
    K12_BACKENDS=$1 "${cargo[@]}" test --locked --package k12-workspace --tests \
        --target $target --target-dir target/wasi --no-default-features --features std |
        expect_tests 165 the_expected_back_ends_ran sliced::
}

run_tests portable
# Unlike RUSTFLAGS, a wrapper lets the two runs share std and the other dependencies.
RUSTC_WORKSPACE_WRAPPER=$PWD/scripts/wasm/test-wasi.sh run_tests simd128,portable

#!/usr/bin/env bash
# Races the libraries against their peers. Needs libclang, for XKCP's bindings.
# Usage: bench-peers.sh [--no-avx512] [the race's options: see --help]
set -euo pipefail
peers=$(dirname "$0")/../benches/peers

# One of XKCP's dependencies asks for a newer Rust than it needs.
build=(--release --locked --ignore-rust-version --manifest-path "$peers/Cargo.toml")
if [[ ${1:-} == --no-avx512 ]]; then
    shift
    build+=(--features no-avx512 --target-dir "$peers/target/no-avx512")
    export CFLAGS=-DKeccakP1600_enable_simd_options
    export RUSTFLAGS='--cfg keccak_backend="avx2"'
fi
cargo run --quiet "${build[@]}" -- "$@"

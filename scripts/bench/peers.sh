#!/usr/bin/env bash
# Usage: scripts/bench/peers.sh [modes] [OPTION...]
# Races the libraries against their peers; --help lists the options. Needs libclang and Zig:
# .ci/install/peers.sh sets up both.
# With `modes` it races SHA-3 and the rest of keccak-modes, in place of KangarooTwelve.
set -euo pipefail
cd "$(dirname "$0")/../.."

program=k12-peers
if [[ ${1:-} == modes ]]; then
    program=$1 && shift
else
    # Zig chooses its instructions as it compiles, so it cannot be told at run time to leave some out.
    cpu=native
    [[ " $* " == *" --no-avx512 "* ]] && cpu=x86_64_v3
    export K12_ZIG_LIBRARY=$PWD/target/peers/libzig.so
    mkdir -p target/peers
    zig build-lib -dynamic -lc -O ReleaseFast -mcpu=$cpu --cache-dir target/peers/zig \
        -femit-bin="$K12_ZIG_LIBRARY" benches/peers/src/zig.zig
fi

# One of XKCP's dependencies asks for a newer Rust than it needs.
cargo run --locked --quiet --release --ignore-rust-version --bin "$program" \
    --manifest-path benches/peers/Cargo.toml --target-dir target/peers -- "$@"

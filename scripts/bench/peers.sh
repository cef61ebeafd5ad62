#!/usr/bin/env bash
# Usage: scripts/bench/peers.sh [modes] [OPTION...]
# Races the libraries against their peers; --help lists the options. Needs libclang.
# With `modes` it races SHA-3 and the rest of keccak-modes, in place of KangarooTwelve.
set -euo pipefail
cd "$(dirname "$0")/../.."

program=k12-peers
[[ ${1:-} == modes ]] && program=$1 && shift

# One of XKCP's dependencies asks for a newer Rust than it needs.
cargo run --locked --quiet --release --ignore-rust-version --bin "$program" \
    --manifest-path benches/peers/Cargo.toml --target-dir target/peers -- "$@"

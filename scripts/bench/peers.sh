#!/usr/bin/env bash
# Usage: scripts/bench/peers.sh [OPTION...]
# Races the libraries against their peers; --help lists the options. Needs libclang.
set -euo pipefail
cd "$(dirname "$0")/../.."

# One of XKCP's dependencies asks for a newer Rust than it needs.
cargo run --locked --quiet --release --ignore-rust-version \
    --manifest-path benches/peers/Cargo.toml --target-dir target/peers -- "$@"

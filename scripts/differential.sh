#!/usr/bin/env bash
# Usage: scripts/differential.sh [--long]
# Compares a release build, whose rounds are unrolled, with the naive model and with other people's
# crates, on every back end that the CPU has. Needs libclang. --long tries far more inputs.
set -euo pipefail
cd "$(dirname "$0")/.."

ignored=()
case ${1:-} in
    '') ;;
    --long) ignored=(--include-ignored) && export K12_SEEDS=5000 ;;
    *) echo "usage: $0 [--long]" >&2 && exit 2 ;;
esac

cargo test --locked --quiet --release -p k12-workspace --test library
# A dependency of XKCP's bindings asks for a newer Rust than it needs.
cargo test --locked --quiet --release --manifest-path tests/peers/Cargo.toml --ignore-rust-version \
    --test differential --test migration -- "${ignored[@]}"

#!/usr/bin/env bash
# Hashes and squeezes more than 32 bits can count, and checks that time grows in proportion and
# memory not at all. Needs 64-bit Linux, 5 GiB of memory and libclang.
set -euo pipefail
cd "$(dirname "$0")/.."

sizes() {
    # A dependency of XKCP's bindings asks for a newer Rust than it needs.
    cargo test --locked --quiet --release --manifest-path tests/peers/Cargo.toml \
        --ignore-rust-version --test sizes -- "$@"
}

sizes
sizes --ignored --nocapture

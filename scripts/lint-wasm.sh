#!/usr/bin/env bash
# Checks what only the WebAssembly build compiles, and all the JavaScript. Run build-wasm.sh first:
# it type-checks the package's source, and writes the types that the demo and the benchmark use.
set -euo pipefail
cd "$(dirname "$0")/../crates/k12-wasm"

node_modules/.bin/biome ci --error-on-warnings
node_modules/.bin/tsc --project tsconfig.tools.json

RUSTFLAGS=-Ctarget-feature=+simd128 cargo clippy --locked --features standalone \
    --target wasm32-unknown-unknown --target-dir ../../target/wasm \
    --package k12-wasm --package keccak-p --no-default-features -- -D warnings
cargo fmt --check --manifest-path bindgen/Cargo.toml
cargo clippy --locked --manifest-path bindgen/Cargo.toml --target-dir ../../target/wasm/bindgen \
    -- -D warnings

#!/usr/bin/env bash
# Lints the npm package, and tests its tarball as a user gets it: installed outside the checkout.
# With --long, it streams gigabytes instead. Run build.sh first. Needs Chromium.
set -euo pipefail
cd "$(dirname "$0")/../.."

readonly root=$PWD crate=$PWD/crates/k12-wasm
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

run_tests() {
    node --test --test-reporter=spec --test-concurrency=1 "$@"
}

# Covers all the JavaScript, and the Rust that only the WebAssembly build compiles.
lint() (
    cd "$crate"
    node_modules/.bin/biome ci --error-on-warnings
    node_modules/.bin/tsc --project tsconfig.tools.json
    RUSTFLAGS=-Ctarget-feature=+simd128 cargo clippy --locked --features standalone \
        --target wasm32-unknown-unknown --target-dir "$root/target/wasm" \
        --package k12-wasm --package keccak-p --no-default-features -- -D warnings
    cargo fmt --check --manifest-path bindgen/Cargo.toml
    cargo clippy --locked --manifest-path bindgen/Cargo.toml \
        --target-dir "$root/target/wasm/bindgen" -- -D warnings
)

check_types() {
    "$crate/node_modules/.bin/tsc" --noEmit --strict --target es2022 --module nodenext \
        "$@" test/types.ts
}

cp -R "$crate/test" "$project/"
cp tests/support/vectors.tsv "$project/test/page/"
echo '{ "private": true, "type": "module" }' >"$project/package.json"
npm install --prefix "$project" --offline --no-audit --no-fund "$root"/target/npm/k12-wasm-*.tgz
[[ $(ls "$project/node_modules") == k12-wasm ]] || {
    echo "the package must have no dependencies" >&2
    exit 1
}
ln -s "$crate"/node_modules/{@noble,@types,playwright-core,vite} "$project/node_modules/"

if [[ ${1-} == --long ]]; then
    cd "$project"
    for module in simd scalar; do K12_MODULE=$module run_tests test/long/*.test.js; done
    exit
fi

lint
cargo build --quiet --locked --package k12-wasm --example native_state \
    --profile test --target-dir target
npm run --silent --prefix "$crate" demo:build
export K12_NATIVE_STATE=$root/target/debug/examples/native_state K12_DEMO=$root/target/demo

cd "$project"
check_types --lib es2022,dom
check_types --lib es2022 --types node
for module in simd scalar; do K12_MODULE=$module run_tests test/*.test.js; done
run_tests test/browser/*.test.js

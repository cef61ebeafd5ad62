#!/usr/bin/env bash
# Builds the demo page in target/demo, and serves it on localhost unless given --build-only.
# Run build-wasm.sh first.
set -euo pipefail
cd "$(dirname "$0")/../crates/k12-wasm"

node_modules/.bin/vite build demo --logLevel warn
[[ ${1-} == --build-only ]] || exec node_modules/.bin/vite preview demo

#!/usr/bin/env bash
# Times both modules of the npm package beside their peers, in Node. Run build-wasm.sh first.
set -euo pipefail
cd "$(dirname "$0")/../crates/k12-wasm"

node bench/peers.js
echo
node bench/peers.js scalar

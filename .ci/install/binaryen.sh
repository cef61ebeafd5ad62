#!/usr/bin/env bash
# Installs what building the npm package needs, besides Rust and Node.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# Debian's binaryen is too old for the modules that current Rust writes.
# It needs its own C++ library: with Debian 12's, it crashes when it prints.
conda_create binaryen binaryen=121
ln -sf "$K12_TOOLS/binaryen/bin/wasm-opt" "$K12_TOOLS/bin/"

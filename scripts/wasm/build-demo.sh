#!/usr/bin/env bash
# Builds the demo page in target/demo, with its list parser. Run build.sh first.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/wasm/common.sh

compile k12-demo-parser "" $work/parser
$crate/node_modules/.bin/vite build $crate/demo --logLevel warn

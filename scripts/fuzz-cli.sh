#!/usr/bin/env bash
# Fuzzes k12sum's list parser for $FUZZ_SECONDS (600) under AddressSanitizer. Needs cargo-fuzz.
# A failing input is left in crates/k12-cli/fuzz/artifacts/: make it a test.
set -euo pipefail
cd "$(dirname "$0")/../crates/k12-cli"

# Sanitizers are unstable in rustc.
export RUSTC_BOOTSTRAP=1

cargo fuzz run list -- -max_total_time="${FUZZ_SECONDS:-600}" -max_len=512 -dict=fuzz/list.dict \
    -verbosity=0 -print_final_stats=1

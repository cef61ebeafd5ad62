#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [TARGET...]
# Fuzzes each named target in fuzz/, or all of them, for $FUZZ_SECONDS (600) under AddressSanitizer.
# Needs cargo-fuzz. A failing input is left in fuzz/artifacts/: make it a test.
set -euo pipefail
cd "$(dirname "$0")/.."

# Sanitizers are unstable in rustc.
export RUSTC_BOOTSTRAP=1

targets=("$@")
((${#targets[@]})) || mapfile -t targets < <(cargo fuzz list)
for target in "${targets[@]}"; do
    echo "fuzzing $target"
    cargo fuzz run "$target" -- -max_total_time="${FUZZ_SECONDS:-600}" -max_len=512 \
        -len_control=0 -verbosity=0 -print_final_stats=1
done

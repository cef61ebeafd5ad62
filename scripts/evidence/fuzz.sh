#!/usr/bin/env bash
# Usage: scripts/evidence/fuzz.sh [TARGET...]
# Fuzzes each named target in fuzz/, or all of them, for $FUZZ_SECONDS (600) under AddressSanitizer.
# Needs cargo-fuzz. A failing input is left in fuzz/artifacts/: make it a test.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Sanitizers are unstable in rustc.
export RUSTC_BOOTSTRAP=1

targets=("$@")
((${#targets[@]})) || read -ra targets <<<"$(cargo fuzz list | xargs)"
((${#targets[@]})) || { echo "$0: cargo-fuzz lists no target" >&2; exit 1; }
for target in "${targets[@]}"; do
    echo "fuzzing $target"
    # Text grows from its dictionary's words. The other inputs start at their full length.
    dictionary=fuzz/targets/$target.dict
    [[ -f $dictionary ]] && start=-dict=$dictionary || start=-len_control=0
    cargo fuzz run --target-dir target/fuzz "$target" -- "$start" -max_len=512 \
        -max_total_time="${FUZZ_SECONDS:-600}" -verbosity=0 -print_final_stats=1
done

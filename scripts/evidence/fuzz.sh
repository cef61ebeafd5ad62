#!/usr/bin/env bash
# Usage: scripts/evidence/fuzz.sh [TARGET...]
# Fuzzes each named target in fuzz/, or all of them, for $FUZZ_SECONDS (600) under AddressSanitizer.
# Needs cargo-fuzz, llvm-symbolizer and AVX2. A failing input is left in fuzz/artifacts/: make it a test.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

# Sanitizers are unstable in rustc.
export RUSTC_BOOTSTRAP=1 RUSTC_WRAPPER=$PWD/scripts/evidence/rustc-for-fuzzing.sh

# fuzz TARGET LIBFUZZER_FLAG...
fuzz() {
    cargo fuzz run --target-dir target/fuzz "$1" -- "${@:2}" -max_len=512 \
        -max_total_time="${FUZZ_SECONDS:-600}" -verbosity=0 -print_final_stats=1
}

# These inputs start at their full length.
part_hex() { fuzz hex -len_control=0; }
part_index() { fuzz index -len_control=0; }
part_saved_state() { fuzz saved_state -len_control=0; }

# Text grows from its dictionary's words.
part_list() { fuzz list -dict=fuzz/targets/list.dict; }

# The other kernels would give the same digests, so only the coverage shows that the sliced one was reached.
part_hasher() {
    local entry report=target/fuzz-hasher.log
    mkdir -p target
    fuzz hasher -len_control=0 -print_coverage=1 &>$report || { tail -n 100 $report && exit 1; }
    grep '^stat::' $report
    for entry in hash absorb; do
        grep "^COVERED_FUNC: .* keccak_p::backend::x86::sliced::$entry " $report ||
            fail "no input reached the sliced kernel's $entry"
    done
}

targets=$(cargo fuzz list | xargs)
run_parts "$targets" "$@"

#!/usr/bin/env bash
# Usage: scripts/evidence/mutants.sh [libraries|k12sum [CARGO_MUTANTS_FLAG...]]
# Plants faults one at a time, and fails if the tests miss any. The files in mutants/ say where, and
# which faults cannot change a result. Needs cargo-mutants. Its logs go in target/mutants-PART/.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

readonly flags=("${@:2}")
# Most faults fail the first test, and the harness's flag to stop there is unstable.
export RUSTC_BOOTSTRAP=1
readonly fail_fast=(-- -- -Zunstable-options --fail-fast)

# mutate PART ARG...
mutate() {
    local output=target/mutants-$1 status=0
    rm -rf "$output" && mkdir -p "$output"
    cargo mutants --config "scripts/evidence/mutants/$1.toml" --output "$output" \
        "${flags[@]}" "${@:2}" || status=$?
    # Status 3 means that the only faults that failed no test made one hang, which is noticed too.
    ((status == 0 || status == 3)) || exit $status
    [[ -s $output/mutants.out/caught.txt ]] || fail "no fault was planted"
}

part_libraries() (
    # A fault may loop or allocate for ever. Limits on CPU time, unlike a clock, hold on a busy machine.
    configure "$(rustc --print host-tuple)" runner \
        "prlimit --core=0 --cpu=${MUTANT_SECONDS:-20} --as=$((4 << 30))"
    K12_SEEDS=60 mutate libraries --timeout 600 "${LIBRARIES[@]/#/--package=}" "${fail_fast[@]}" \
        --test-threads=1 --skip guard_pages --skip permutations:: --skip act_as --skip acts_as \
        --skip the_example
)

part_k12sum() {
    mutate k12sum --timeout 60 --package k12-cli --package k12-list --test-package k12-cli "${fail_fast[@]}" \
        audit:: backups:: checking:: hints:: json:: lists:: names:: ranges:: resume:: selection:: signed:: \
        output::each output::names
}

run_parts "libraries k12sum" "${@:1:1}"

#!/usr/bin/env bash
# Usage: scripts/mutants.sh [CARGO_MUTANTS_FLAG...]
# Plants faults in the sponge and the tree, one at a time, and fails if the tests miss any.
# tests/mutants.toml names the files, and the faults that cannot change a result. Needs cargo-mutants.
set -euo pipefail
cd "$(dirname "$0")/.."

# A fault may loop or allocate for ever. Limits on CPU time, unlike a clock, hold on a busy machine.
host=$(rustc --print host-tuple | tr 'a-z-' 'A-Z_')
export "CARGO_TARGET_${host}_RUNNER=prlimit --core=0 --cpu=${MUTANT_SECONDS:-20} --as=$((4 << 30))"

# Most faults fail the first test, and the harness's flag to stop there is unstable.
export RUSTC_BOOTSTRAP=1 K12_SEEDS=60
mkdir -p target
cargo mutants --config tests/mutants.toml --output target --timeout 600 \
    -p turboshake -p kangarootwelve "$@" -- -- -Zunstable-options --fail-fast --test-threads=1 \
    --skip guard_pages --skip permutations:: --skip act_as --skip acts_as --skip the_example

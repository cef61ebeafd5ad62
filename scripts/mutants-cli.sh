#!/usr/bin/env bash
# Usage: scripts/mutants-cli.sh [OPTION...]
# Plants faults in k12sum's list format and checker, and fails if the tests miss one.
# Needs cargo-mutants, which gets the options. Its logs go in target/mutants-cli/.
set -euo pipefail
cd "$(dirname "$0")/.."

# For the unstable --fail-fast.
export RUSTC_BOOTSTRAP=1

mkdir -p target/mutants-cli
# Unoptimised, each mutant builds in a second or two; the libraries stay optimised.
# Without `Step::request`, or with another block size, the checker is only slower.
cargo mutants --package k12-cli --output target/mutants-cli --timeout 60 \
    --file 'crates/k12-cli/src/{check,list}.rs' --file 'crates/k12-cli/src/{check,list}/*.rs' \
    --file crates/k12-cli/src/hashing/digest.rs \
    --exclude-re 'Step for Step>::request|list.rs:.*replace \* with \+$' \
    --cargo-arg=--config=profile.test.package.k12-cli.opt-level=0 \
    --cargo-arg=--config=profile.test.package.k12-cli.debug=false \
    --cargo-arg=--test=cli "$@" \
    -- -- -Zunstable-options --fail-fast checking:: lists:: output::each output::names ||
    # Status 3 means that the only faults that failed no test made one hang, which is noticed too.
    (($? == 3))

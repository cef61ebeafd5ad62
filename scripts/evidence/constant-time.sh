#!/usr/bin/env bash
# Checks that no branch or address in a release build depends on a secret, and that planted faults
# are caught. Needs Valgrind, on x86-64 Linux with AVX2.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [[ $(rustc --print host-tuple) != x86_64-unknown-linux-gnu ]]; then
    echo "$0: this check needs x86-64 Linux" >&2
    exit 1
fi

# Each test reads a count that the whole process shares, so they take turns.
run() {
    cargo test --locked --quiet --release -p k12-workspace --test constant_time -- \
        --ignored --test-threads=1 --nocapture "$@"
}

run single_step

runner=CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER
export "$runner=valgrind --quiet --error-exitcode=1"
run valgrind --skip planted
export "$runner=valgrind --log-file=/dev/null"
run planted

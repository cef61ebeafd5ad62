#!/usr/bin/env bash
# Checks under Valgrind that no branch or address in a release build depends on a secret, and that
# planted faults are caught. Needs x86-64 Linux with AVX2.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ $(rustc --print host-tuple) != x86_64-unknown-linux-gnu ]]; then
    echo "$0: this check needs x86-64 Linux" >&2
    exit 1
fi

# under_valgrind VALGRIND_FLAG TEST_FLAG...
under_valgrind() {
    # The tests read Valgrind's one count of errors, so they take turns.
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="valgrind --quiet --error-limit=no $1" \
        cargo test --locked --quiet --release -p k12-workspace --test constant_time -- \
        --ignored --test-threads=1 "${@:2}"
}

under_valgrind --error-exitcode=1 --skip planted
under_valgrind --log-file=/dev/null planted

#!/usr/bin/env bash
# Checks that no branch or address in a release build depends on a secret, and that planted faults
# are caught. Needs Valgrind, on x86-64 Linux with AVX2.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

readonly TARGET=x86_64-unknown-linux-gnu
[[ $(rustc --print host-tuple) == "$TARGET" ]] || fail "this check needs x86-64 Linux"

# Each test reads a count that the whole process shares, so they take turns.
run() {
    release_tests --test constant_time -- --ignored --test-threads=1 --nocapture "$@"
}

run single_step | expect_tests 2

configure $TARGET runner 'valgrind --quiet --error-exitcode=1'
run --skip single_step --skip planted | expect_tests 12
configure $TARGET runner 'valgrind --log-file=/dev/null'
run planted | expect_tests 1

#!/usr/bin/env bash
# Usage: scripts/evidence/sanitize.sh [PART...]
# Runs the tests of all that has `unsafe` code on a release build under AddressSanitizer. Needs gcc.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

# Sanitizers are unstable in rustc. Naming the target keeps the flag away from build scripts.
CARGO_BUILD_TARGET=$(rustc --print host-tuple)
export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address CARGO_BUILD_TARGET CARGO_TARGET_DIR=target/sanitize

part_libraries() {
    cargo test --locked --release -p k12-workspace --test={library,memory,modes,properties,vectors} |
        expect_tests 150 guard_pages
}

# A shared library leaves the sanitizer's runtime to its program. Python does not free all that it has at exit.
part_front_ends() (
    PRELOAD=$(gcc -print-file-name=libasan.so)
    export PRELOAD FRONT_END_PROFILE=release
    scripts/evidence/test-unpackaged.sh c
    ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 PYTHONMALLOC=malloc scripts/evidence/test-unpackaged.sh python
)

run_parts "libraries front_ends" "$@"

#!/usr/bin/env bash
# Usage: scripts/evidence/test-unpackaged.sh c|python
# Builds a front end with cargo alone, and runs its tests until one fails. That is quick enough for each
# mutant, and takes the sanitizer's flags, which its installer would not. PRELOAD names a library to load
# first. Further arguments are ignored, so that cargo can call this in place of a test program.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

readonly profile=${FRONT_END_PROFILE:-mutants}
readonly built=${CARGO_TARGET_DIR:-target}/${CARGO_BUILD_TARGET:-}/$profile
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

part_c() {
    cargo rustc --quiet --locked --profile "$profile" --package k12-c --lib --crate-type cdylib
    # stack.c is left out, since only a plain release build keeps to the stack that is promised.
    for source in vectors.c rules.c ranges.c; do
        gcc -Wl,--allow-shlib-undefined -I crates/k12-c/include -o "$work/program" \
            "crates/k12-c/tests/$source" -L "$built" -lk12
        LD_PRELOAD=${PRELOAD:-} LD_LIBRARY_PATH=$built "$work/program" <tests/support/vectors.tsv
    done
}

part_python() {
    cargo build --quiet --locked --profile "$profile" --package k12-python
    cp -R crates/k12-python/python/kangarootwelve "$work"
    cp "$built/libk12_python.so" "$work/kangarootwelve/_native.abi3.so"
    # The tests of threads, signals and memory take the longest, so they come last.
    local tests=(crates/k12-python/tests/test_{[!cm]*,[cm]*}.py)
    # The sanitizer reserves its heap in advance, so no limit on addresses makes an allocation fail.
    [[ -z ${PRELOAD:-} ]] || tests+=(--deselect tests/test_memory.py)
    LD_PRELOAD=${PRELOAD:-} PYTHONPATH=$work python -B -m pytest --quiet --exitfirst -p no:cacheprovider "${tests[@]}"
}

run_parts "c python" "$1"

#!/usr/bin/env bash
# Cargo runs rustc through this for scripts/evidence/fuzz.sh. It builds the naive model without the sanitizer and
# the counters of coverage. With them, a run would spend nearly all of its time there, on code that is not under test.
set -euo pipefail

[[ " $* " == *" --crate-name k12_model "* ]] || exec "$@"
exec "$@" -Cllvm-args=-sanitizer-coverage-level=0 -Cllvm-args=-asan-instrument-{reads,writes}=0 \
    -Cllvm-args=-asan-stack=0 -Cdebug-assertions=off

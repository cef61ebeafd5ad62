#!/usr/bin/env bash
# Usage: scripts/evidence/differential.sh [--long]
# Compares a release build, whose rounds are unrolled, with the naive model and with other people's
# crates, and runs it against guard pages, on every back end that the CPU has. Needs libclang.
# --long tries far more inputs.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

ignored=()
case ${1:-} in
    '') ;;
    --long) ignored=(--include-ignored) && export K12_SEEDS=5000 ;;
    *) echo "usage: $0 [--long]" >&2 && exit 2 ;;
esac

cargo test --locked --quiet --release -p k12-workspace --test library --test memory
test_with_peers --test differential --test migration -- "${ignored[@]}"

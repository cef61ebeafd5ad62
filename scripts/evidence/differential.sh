#!/usr/bin/env bash
# Usage: scripts/evidence/differential.sh [--long]
# Compares a release build with the naive model and with other people's crates, and runs it against
# guard pages, on every back end that the CPU has. Needs libclang. --long tries far more inputs.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

ignored=()
case ${1:-} in
    '') ;;
    --long) ignored=(--include-ignored) && export K12_SEEDS=5000 ;;
    *) echo "usage: $0 [--long]" >&2 && exit 2 ;;
esac

# The memory tests need optimising, which is what would remove a wipe. The others' own code does not.
release_tests --test memory | expect_tests 43 guard_pages wiping dead_stack
release_tests --test={library,modes} --config profile.release.package.k12-workspace.opt-level=0 |
    expect_tests 187 sliced
test_with_peers --test differential --test differential_modes --test migration -- "${ignored[@]}" | expect_tests 6

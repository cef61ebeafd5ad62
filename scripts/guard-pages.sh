#!/usr/bin/env bash
# Runs a release build, whose rounds are unrolled, on inputs and outputs that touch guard pages, on
# every back end that the CPU has.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo test --locked --quiet --release -p k12-workspace --test memory

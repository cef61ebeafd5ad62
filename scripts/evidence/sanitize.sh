#!/usr/bin/env bash
# Runs the libraries' tests on a release build under AddressSanitizer.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Sanitizers are unstable in rustc. Naming the target keeps the flag away from build scripts.
export RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=address
cargo test --locked --quiet --release --target "$(rustc --print host-tuple)" \
    --target-dir target/sanitize -p k12-workspace \
    --test={library,memory,modes,properties,vectors}

#!/usr/bin/env bash
# Races the Python package against its peers, and it and the C library against our Rust, in one process.
# .ci/install/python.sh installs the peers.
set -euo pipefail
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
scripts/c/install.sh "$work"
cargo build --quiet --locked --release --features bench --example racers
cc -O2 -shared -fPIC benches/front_ends/racers.c -o "$work/racers.so" -I "$work/include" \
    -Wl,--no-as-needed "$work/lib/libk12.a" "$PWD/target/release/examples/libracers.so"
CARGO_TARGET_DIR=$PWD/target/python pip install --quiet --disable-pip-version-check --target "$work" crates/k12-python
PYTHONPATH=$work python benches/front_ends/race.py "$work/racers.so"

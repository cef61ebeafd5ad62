#!/usr/bin/env bash
# Races the Python package against its peers, and it and the C library against our Rust, in one process.
# It also races the C example against k12sum, on 1 GiB under $TMPDIR. .ci/install/python-tools.sh installs the peers.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
scripts/c/install.sh "$work"
cargo build --quiet --locked --release --features bench --example racers
cc -O2 -shared -fPIC benches/front_ends/racers.c -o "$work/racers.so" -I "$work/include" \
    -Wl,--no-as-needed "$work/lib/libk12.a" "$PWD/target/release/examples/libracers.so"
cc -O2 -pthread examples/hash_file.c -o "$work/hash_file" -I "$work/include" "$work/lib/libk12.a"
k12sum=$(program_to_time)
CARGO_TARGET_DIR=$PWD/target/python pip install --quiet --disable-pip-version-check --target "$work" crates/k12-python
PYTHONPATH=$work python benches/front_ends/race.py "$work/racers.so" "$work/hash_file" "$k12sum"

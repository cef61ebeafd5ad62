#!/usr/bin/env bash
# Runs every example as a user would: from a crate outside the workspace, with path dependencies.
# Their output must be that in examples/expected.txt, and their digests of files those of k12sum.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."
root=$PWD
export LC_ALL=C # The order of the examples.

crate=$(mktemp -d)
trap 'rm -rf "$crate"' EXIT
mkdir -p "$crate/src/bin"
cp examples/*.rs "$crate/src/bin"
cp Cargo.lock "$crate"
cat >"$crate/Cargo.toml" <<TOML
[package]
name = "outside"
edition = "2024"

[dependencies]
kangarootwelve = { path = "$root/crates/kangarootwelve", features = ["rayon", "digest", "serde", "zeroize"] }
turboshake = { path = "$root/crates/turboshake", features = ["digest"] }
keccak-modes = { path = "$root/crates/keccak-modes" }
keccak-sponge = { path = "$root/crates/keccak-sponge" }
keccak-p = { path = "$root/crates/keccak-p" }
hex = "0.4"
serde_json = "1"
tokio = { version = "1", features = ["fs", "io-util", "macros", "rt"] }
zeroize = "1"
TOML
cargo build --quiet --manifest-path "$crate/Cargo.toml" --target-dir target/outside
bin=$root/target/outside/debug

for source in examples/*.rs; do
    example=$(basename "$source" .rs)
    # These need a file, and run below.
    [[ $example =~ ^(distributed|hash_file|resume|tokio_stream)$ ]] && continue
    echo "== $example"
    "$bin/$example"
done | diff examples/expected.txt -

host_tests --quiet --no-run --test cli

seq 500000 >"$crate/numbers"
for len in 0 8192 8193 16384 50000 3000001; do
    file=$crate/$len.bin
    head -c "$len" <"$crate/numbers" >"$file"
    line=$(target/debug/k12sum "$file")
    same "distributed, $len bytes" "$line" "$("$bin/distributed" "$file")"
    for example in hash_file tokio_stream; do
        same "$example, $len bytes" "${line%% *}" "$("$bin/$example" "$file")"
    done
    for ((count = 1000000; count <= len; count += 1000000)); do
        same "resume, $len bytes" "stopped after $count bytes" "$("$bin/resume" "$file" "$file.state")"
    done
    same "resume, $len bytes" "${line%% *}" "$("$bin/resume" "$file" "$file.state")"
done
echo "every example gave the expected output"

#!/usr/bin/env bash
# Runs every example as a user would: from a crate outside the workspace, with path dependencies.
# Their output must be that in examples/expected.txt, and their digests of files those of k12sum.
set -euo pipefail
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
keccak-p = { path = "$root/crates/keccak-p" }
hex = "0.4"
serde_json = "1"
zeroize = "1"
TOML
cargo build --quiet --manifest-path "$crate/Cargo.toml" --target-dir target/outside
bin=$root/target/outside/debug

for source in examples/*.rs; do
    example=$(basename "$source" .rs)
    # These need a file, and run below.
    [[ $example =~ ^(distributed|hash_file|resume)$ ]] && continue
    echo "== $example"
    "$bin/$example"
done | diff examples/expected.txt -

k12sum() {
    cargo run --locked --quiet --profile test -p k12-cli -- "$@"
}

# same WHAT EXPECTED FOUND
same() {
    [[ $2 == "$3" ]] && return
    echo "$1: expected '$2', found '$3'" >&2
    exit 1
}

seq 500000 >"$crate/numbers"
for len in 0 8192 8193 16384 50000 3000001; do
    file=$crate/$len.bin
    head -c "$len" <"$crate/numbers" >"$file"
    line=$(k12sum "$file")
    same "distributed, $len bytes" "$line" "$("$bin/distributed" "$file")"
    same "hash_file, $len bytes" "${line%% *}" "$("$bin/hash_file" "$file")"
    for ((count = 1000000; count <= len; count += 1000000)); do
        same "resume, $len bytes" "stopped after $count bytes" "$("$bin/resume" "$file" "$file.state")"
    done
    same "resume, $len bytes" "${line%% *}" "$("$bin/resume" "$file" "$file.state")"
done
echo "every example gave the expected output"

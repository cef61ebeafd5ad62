#!/usr/bin/env bash
# Measures what a call of `kt128` costs a user's program, beside a call of `blake3::hash`: the CPU time
# of a clean release build, the bytes in the stripped binary, and the speed in a debug build.
#
# The environment may set:
#   ROUNDS   how often each program is built and run; its best figures count
#   CRATES   a folder that has our crates, in place of this checkout's
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
source scripts/common.sh

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# contender NAME EXPRESSION [DEPENDENCY]: a program that prints the GB/s at which it hashes `input`.
contender() {
    new_program "$work/$1" "${3:-}" <<END
use std::hint::black_box;
use std::time::Instant;

fn main() {
    let input = &black_box(vec![1_u8; 1 << 20])[..];
    let best = (0..20).map(|_| {
        let start = Instant::now();
        black_box($2);
        start.elapsed()
    });
    println!("{:.3}", input.len() as f64 / best.min().unwrap().as_nanos().max(1) as f64);
}
END
    cargo build --quiet --manifest-path "$work/$1/Cargo.toml" --target-dir "$work/$1/target"
}

contender nothing input
contender ours 'kangarootwelve::kt128(input)' "kangarootwelve.path = '${CRATES:-$PWD/crates}/kangarootwelve'"
contender blake3 'blake3::hash(input)' 'blake3 = "1.8"'

TIMEFORMAT='%U %S'
for ((round = 0; round < ${ROUNDS:-3}; round++)); do
    for name in nothing ours blake3; do
        cd "$work/$name"
        rm -rf target/release
        { time cargo build --quiet --release --target-dir target 2>&3; } 3>&2 2>&1 |
            awk '{ printf "%.1f\n", $1 + $2 }' >>seconds
        target/debug/user >>speeds
        strip -o stripped target/release/user
    done
done

cd "$work"
echo '| Program | CPU time of a release build, s | Added to the binary, KB | Speed in a debug build, GB/s |'
echo '|---|--:|--:|--:|'
for name in ours blake3; do
    added=$((($(wc -c <$name/stripped) - $(wc -c <nothing/stripped)) / 1000))
    echo "| $name | $(sort -n $name/seconds | head -1) | $added | $(sort -n $name/speeds | tail -1) |"
done

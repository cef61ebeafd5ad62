#!/usr/bin/env bash
# Hashes 2^32 + 1 bytes with a 32-bit k12sum, from a file and from a pipe, with and without threads.
# Needs the i686 tools of .ci/install/cross.sh.
set -euo pipefail
source "$(dirname "$0")/targets.sh"
cd "$(dirname "$0")/.."

readonly LEN=$((2 ** 32 + 1))
# KT128 of that many zeros, from k12sum 0.2.1, which runs the designers' code.
readonly ZEROS_DIGEST=de244bc1ddf84370651648928f9ae558782bdceb56ec61fdd44c061ccfbf5c59

# The test profile is optimised, and panics on an overflow.
use_i686
narrow() { cargo_for i686-unknown-linux-gnu run -q --profile test -p k12-cli -- --no-names "$@"; }
native() { cargo run --locked -q --profile test -p k12-cli -- --no-names "$@"; }

# expect DESCRIPTION EXPECTED FOUND
expect() {
    [[ $2 && $3 == "$2" ]] || { echo "$1: expected '$2', found '$3'" >&2; exit 1; }
    echo "$1: ok"
}

expect "KT128 of a pipe" $ZEROS_DIGEST "$(head -c $LEN /dev/zero | narrow --num-threads 1)"

# A sparse file. The marks tell apart offsets that are equal modulo 2^31 or 2^32.
file=$(mktemp)
trap 'rm "$file"' EXIT
truncate --size $((2 ** 31)) "$file"
printf a >>"$file"
truncate --size $((LEN - 1)) "$file"
printf b >>"$file"

for algorithm in kt128 kt256 turboshake128; do
    expect "$algorithm of a file" "$(native -a $algorithm "$file")" "$(narrow -a $algorithm "$file")"
done

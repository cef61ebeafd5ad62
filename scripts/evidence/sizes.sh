#!/usr/bin/env bash
# Usage: scripts/evidence/sizes.sh [PART...]
# Hashes and squeezes more than 32 bits can count. Needs 64-bit Linux, 5 GiB of memory, libclang, and
# the i686 tools of .ci/install/cross.sh.
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

readonly LEN=$((2 ** 32 + 1))
# KT128 of that many zeros, from k12sum 0.2.1, which runs the designers' code.
readonly ZEROS_DIGEST=de244bc1ddf84370651648928f9ae558782bdceb56ec61fdd44c061ccfbf5c59

# The libraries agree with their peers, their time grows in proportion, and their memory not at all.
part_libraries() {
    test_with_peers --test sizes | expect_tests 4
    test_with_peers --test sizes -- --ignored --nocapture | expect_tests 1
}

# The test profile is optimised, and panics on an overflow.
narrow() { cargo_for i686-unknown-linux-gnu run -q --profile test -p k12-cli -- --no-names "$@"; }
native() { cargo run --locked -q --profile test -p k12-cli -- --no-names "$@"; }

# A 32-bit k12sum, on a file and on a pipe, with and without threads.
part_i686() (
    use_i686
    same "KT128 of a pipe" $ZEROS_DIGEST "$(head -c $LEN /dev/zero | narrow --num-threads 1)"

    # A sparse file. The marks tell apart offsets that are equal modulo 2^31 or 2^32.
    file=$(mktemp)
    trap 'rm "$file"' EXIT
    truncate --size $((2 ** 31)) "$file"
    printf a >>"$file"
    truncate --size $((LEN - 1)) "$file"
    printf b >>"$file"

    for algorithm in kt128 kt256 turboshake128; do
        same "$algorithm of a file" "$(native -a $algorithm "$file")" "$(narrow -a $algorithm "$file")"
    done
)

run_parts "libraries i686" "$@"

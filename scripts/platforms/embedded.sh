#!/usr/bin/env bash
# Runs firmware/ on an emulated Cortex-M4 and Cortex-M0: the example, the test vectors, the scan of
# the stack for keys, and the meters of instructions, flash and stack. Instruction counts are exact, so
# limits on them never flake.
set -euo pipefail
source "$(dirname "$0")/targets.sh"
cd "$(dirname "$0")/../../firmware"

readonly M4=thumbv7em-none-eabihf M0=thumbv6m-none-eabi
readonly MESSAGE_LEN=65536 DIGEST_START=26fbd1ca MAX_STACK=1536 MAX_FLASH=6144
# Instructions in ten ticks of each board's timer, and the least speed over k12's, in percent.
declare -rA PER_TEN_TICKS=([$M4]=400 [$M0]=625) MIN_SPEED=([$M4]=115 [$M0]=100)

failures=()

# meter TARGET PROFILE NAME: sets `instructions`, `stack`, `program_len` and `digest`.
meter() {
    local output ticks
    output=$(cargo_for "$1" run -q --profile "$2" --example "cost-of-$3" 2>&1) ||
        { echo "cost-of-$3 failed: $output" >&2; exit 1; }
    read -r ticks stack program_len digest <<<"${output##*$'\n'}"
    instructions=$((0x$ticks * PER_TEN_TICKS[$1] / 10)) stack=$((0x$stack)) program_len=$((0x$program_len))
}

# report TARGET PROFILE: prints a row for each way to hash, and checks its limits.
report() {
    local name baseline peer flash
    meter "$1" "$2" nothing
    baseline=$program_len
    for name in k12 hasher one-shot xof; do
        meter "$1" "$2" "$name"
        flash=$((program_len - baseline))
        [[ $name == k12 ]] && peer=$instructions
        printf '%-22s %-8s %-9s %14.1f %6.2f %6d %6d\n' "$1" "$2" "$name" \
            "$((100 * instructions / MESSAGE_LEN))e-2" "$((1000 * peer / instructions))e-3" "$flash" "$stack"

        [[ $digest == "$DIGEST_START" ]] || failures+=("$* $name: wrong digest")
        [[ $name == k12 ]] && continue
        ((100 * peer >= MIN_SPEED[$1] * instructions)) || failures+=("$* $name: under ${MIN_SPEED[$1]}% of k12's speed")
        [[ $2 != size ]] || ((flash <= MAX_FLASH)) || failures+=("$* $name: over $MAX_FLASH bytes of flash")
        # The caller's reader is a further copy of the state.
        [[ $name == xof ]] && stack=$((stack - 216))
        ((stack <= MAX_STACK)) || failures+=("$* $name: over $MAX_STACK bytes of stack")
    done
}

cargo_for $M4 clippy --profile size --bins --examples --features zeroize -- -D warnings
for profile in release size; do
    for target in $M4 $M0; do
        echo "== $target, profile $profile"
        cargo_for "$target" build --profile $profile --bins --examples
        cargo_for "$target" run -q --profile $profile
        cargo_for "$target" run -q --profile $profile --example vectors
        cargo_for "$target" run -q --profile $profile --example modes
        cargo_for "$target" run -q --profile $profile --example wiping --features zeroize
    done
done

echo
echo "KT128 of $MESSAGE_LEN bytes, emulated. Flash and stack are in bytes; the stack includes the hasher."
printf '%-22s %-8s %-9s %14s %6s %6s %6s\n' target profile hash instructions/B speed flash stack
for target in $M4 $M0; do
    report "$target" release
    report "$target" size
done

if ((${#failures[@]})); then
    printf 'FAILED: %s\n' "${failures[@]}" >&2
    exit 1
fi

#!/usr/bin/env bash
# Usage: scripts/evidence/constant-time.sh [PART...]
# Checks that no branch in a release build depends on a secret, nor under Valgrind any address, and that planted
# leaks are caught. Needs x86-64 Linux with AVX2, and the tools of .ci/install/evidence.sh.
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

readonly HOST=x86_64-unknown-linux-gnu
[[ $(rustc --print host-tuple) == "$HOST" ]] || fail "this check needs x86-64 Linux"

# These agree with tests/traced/lib.rs and firmware/checks/traced.rs.
readonly SECRET_LEN=$((9 * 8192 + 77)) INPUT_ADDRESS=0x28000

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# Each test reads a count that the whole process shares, so they take turns.
run_tests() {
    release_tests --test constant_time -- --ignored --test-threads=1 --nocapture "$@"
}

part_x86_64() (
    run_tests single_step | expect_tests 2

    configure $HOST runner 'valgrind --quiet --error-exitcode=1'
    run_tests --skip single_step --skip planted | expect_tests 12
    configure $HOST runner 'valgrind --log-file=/dev/null'
    run_tests planted | expect_tests 2
)

head -c $SECRET_LEN /dev/zero >"$work/zeros"
tr '\0' '\377' <"$work/zeros" >"$work/ones"
head -c $SECRET_LEN /dev/urandom >"$work/random"

# qemu translates straight runs of instructions, and with these settings logs each one that it enters.
readonly LOGGING=(-d "exec,nochain" -D "$work/log")

# trace SECRET LEAK COMMAND...: writes the guest's address and function for each of those runs to SECRET.trace.
# The command must print the names of $backends. LEAK is 1 to plant a leak, or else 0.
trace() {
    local secret=$work/$1 printed
    { cat "$secret" && printf '%b' "\\0$2"; } >"$work/input"
    printed=$("${@:3}") || fail "the traced program failed: $printed"
    same "the traced back ends" "$backends" "$(paste -sd , <<<"$printed")"
    # A line is like "Trace 0: HOST_ADDRESS [0/GUEST_ADDRESS/FLAGS/FLAGS] FUNCTION".
    awk -F '[]/]' '/^Trace/ { print $2 $5 }' "$work/log" >"$secret.trace"
}

# takes_one_path BACKENDS COMMAND...
takes_one_path() {
    local backends=$1 secret
    shift
    for secret in zeros ones random; do
        trace $secret 0 "$@"
        diff --speed-large-files --unified=2 "$work"/{zeros,$secret}.trace | head -n 20 ||
            fail "the path depends on the secret"
    done
    echo "$backends: one path of $(wc -l <"$work/zeros.trace") steps"

    trace zeros 1 "$@"
    trace ones 1 "$@"
    ! cmp -s "$work"/{zeros,ones}.trace || fail "the planted leak went unnoticed"
}

# A core that calls itself a Neoverse V2 gets every back end. An N2 takes other routes through the same kernels.
part_aarch64() (
    for core in 0x410fd4f0 0x410fd490; do
        use_linux aarch64 -cpu "max,midr=$core" "${LOGGING[@]}"
        takes_one_path sha3-hybrid,sha3,sha3-apple,neon-hybrid,neon,portable \
            cargo_for aarch64-unknown-linux-gnu run -q --release -p k12-traced --features std -- "$work/input"
    done
)

part_cortex_m() (
    cd firmware
    for target in thumbv7em-none-eabihf thumbv6m-none-eabi; do
        for profile in release size; do
            echo "$target, profile $profile"
            takes_one_path bit-interleaved cargo_for $target run -q --profile $profile --example traced -- \
                "${LOGGING[@]}" -device "loader,file=$work/input,addr=$INPUT_ADDRESS,force-raw=on"
        done
    done
)

run_parts "x86_64 aarch64 cortex_m" "$@"

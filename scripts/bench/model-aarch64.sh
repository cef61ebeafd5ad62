#!/usr/bin/env bash
# Prints llvm-mca's estimate of the cycles that each AArch64 kernel takes for one round of one state.
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

readonly MCA=${MCA:-llvm-mca-19} TURNS=20
# Each is a back end, and the number of states that it permutes at once.
readonly KERNELS=(portable-x1 neon-x2 sha3-x2 sha3-apple-x1 sha3-apple-x2)
readonly CPUS=(cortex-a53 cortex-a55 cortex-a72 neoverse-n1 cortex-a510 neoverse-n2 neoverse-v1 neoverse-v2 ampere1)

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cargo_for aarch64-unknown-linux-gnu rustc -q --release -p keccak-p -- -C codegen-units=1 --emit "asm=$work/all.asm"

# A kernel's symbol has the name of its module or of the constant that holds it.
# The longest straight run of each `absorb` is its loop of rounds. Only two-state code transposes.
awk -v folder="$work" '
    function end_run() { if (length(run) > length(longest)) longest = run; run = "" }
    /^_.*absorb.*:$/ && match($0, /portable|NEON|SHA3_APPLE|SHA3/) {
        name = tolower(substr($0, RSTART, RLENGTH)); sub("_", "-", name)
        longest = run = ""; width = 1
    }
    /^\tzip2/ { width = 2 }
    /^\.LBB|^\t(b|b\.[a-z]+|[ct]bn?z)\t/ { end_run(); next }
    /^\t[a-z]/ { run = run $0 "\n" }
    /^\.Lfunc_end/ && name { end_run(); printf "%s", longest >(folder "/" name "-x" width ".s"); name = "" }
' "$work/all.asm"

printf '%-14s' kernel
printf '%13s' "${CPUS[@]}"
for name in "${KERNELS[@]}"; do
    file=$work/$name.s
    [[ -s $file ]] || fail "the assembly has no function that looks like the kernel $name"
    # A round has 25 and-nots.
    rounds=$(($(grep -cP '^\t(bic|bcax)' "$file") / 25))
    printf '\n%-14s' "$name"
    for cpu in "${CPUS[@]}"; do
        cycles=$("$MCA" -mtriple=aarch64 -mcpu="$cpu" -mattr=+sha3 -iterations=$TURNS "$file" |
            sed -n 's/^Total Cycles: *//p')
        printf '%13.1f' "$((100 * cycles / (TURNS * rounds * ${name: -1})))e-2"
    done
done
echo

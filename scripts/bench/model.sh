#!/usr/bin/env bash
# Usage: scripts/bench/model.sh aarch64|x86_64 [CORE...]
#
# Models `kt128` on each core, and prints the cycles that it takes for each round of each state.
# qemu poses as the core, so that the library chooses its back end as it would there, and lists each
# instruction that the hash executes. llvm-mca then times that list on its model of the core. It
# assumes that every branch is predicted, and that every load hits the first-level cache and waits
# for no store.
#
# The environment may set:
#   CRATES    a folder that has our crates, in place of this checkout's
#   LENGTHS   the lengths of the messages
#   MCA       the llvm-mca to use
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

readonly ARCH=${1:-} TARGET=${1:-}-unknown-linux-gnu
# CORES has LLVM's name of each core, and a CPU of qemu's with the same instructions and identity. With
# the byte that KT128 appends, the lengths fill one chunk, and whole groups of them.
declare -A CORES
case $ARCH in
    aarch64)
        readonly OLD=cortex-a72 NEW=max,sve=off,sme=off FEATURES=+sha3
        CORES=(
            [neoverse-n1]="$OLD,midr=0x410fd0c0" [neoverse-n2]="$NEW,midr=0x410fd490"
            [neoverse-v1]="$NEW,midr=0x410fd400" [neoverse-v2]="$NEW,midr=0x410fd4f0"
            [cortex-a53]="$OLD,midr=0x410fd030" [cortex-a55]="$OLD,midr=0x410fd050"
            [cortex-a72]="$OLD,midr=0x410fd080" [cortex-a510]="$NEW,midr=0x410fd460"
            [ampere1]="$NEW,midr=0xc00fac30"
        )
        all=(neoverse-{n1,n2,v1,v2} cortex-{a53,a55,a72,a510} ampere1)
        read -ra lengths <<<"${LENGTHS:-8191 196607}"
        use_linux aarch64
        ;;
    x86_64)
        readonly FEATURES=+avx2
        all=(haswell skylake alderlake znver1 znver2 znver3)
        for core in "${all[@]}"; do CORES[$core]=Haswell,check=off; done
        read -ra lengths <<<"${LENGTHS:-98303 262143}"
        ;;
    *) fail "choose aarch64 or x86_64" ;;
esac
shift
(($#)) || set -- "${all[@]}"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
new_program "$work" "kangarootwelve.path = '${CRATES:-$PWD/crates}/kangarootwelve'" <<'END'
use std::hint::black_box;

#[unsafe(no_mangle)]
#[inline(never)]
fn trace_mark() {
    black_box(());
}

fn main() {
    let input = vec![1; std::env::args().nth(1).unwrap().parse().unwrap()];
    println!("{}", kangarootwelve::Backend::detect().name());
    trace_mark();
    black_box(kangarootwelve::kt128(black_box(&input)));
    trace_mark();
}
END
# A static program has its `memcpy` too at an address that the disassembly gives.
RUSTFLAGS='-C target-feature=+crt-static -C relocation-model=static' cargo build --quiet --release \
    --target "$TARGET" --manifest-path "$work/Cargo.toml" --target-dir "$work/target"
cd "$work"
cp "target/$TARGET/release/user" .
llvm-objdump-19 --disassemble --no-show-raw-insn --mattr=$FEATURES user >disassembly

# Writes the instructions that run between the two marks. llvm-mca follows no jumps, so each becomes
# an instruction that takes a place in the pipeline and does nothing.
list_instructions() {
    awk 'FILENAME == "disassembly" {
            address = $1; sub(":", "", address); sub(/^[^\t]*\t/, ""); sub(/ *(<|\/\/|# ).*/, "")
            if ($1 ~ /^(b|b\..*|bl|bl?r|ret|[ct]bn?z|j.*|callq|retq)$/) $0 = "nop"
            if ($1 ~ /^adrp?$/) $0 = "mov " $2 " #0"
            text[address] = $0
            next
        }
        $NF == "trace_mark" { if (seen) exit; is_inside = 1; next }
        is_inside { seen = 1; split($4, field, "/"); sub(/^0*/, "", field[2]); line = text[field[2]] }
        # qemu lists an x86 string instruction again for each byte.
        line ~ /^rep/ && field[2] == previous { next }
        { previous = field[2] }
        # llvm-mca stops at a line that it cannot read, but would pass over an empty one.
        is_inside { print line ? line : "unknown instruction at " field[2] }
    ' disassembly trace
}

# How many permutations KT128 takes for this many bytes (RFC 9861, section 3.2).
permutations() {
    local len=$(($1 + 1))
    local leaves=$(((len - 1) / 8192))
    ((leaves)) || { echo $((len / 168 + 1)) && return; }
    local final_node=$((8192 + 8 + 32 * leaves + 4)) last_leaf=$((len - 8192 * leaves))
    echo $((final_node / 168 + 1 + 49 * (leaves - 1) + last_leaf / 168 + 1))
}

printf '| Core | Back end |%s\n' "$(printf ' %s B |' "${lengths[@]}")"
printf '|---|---|%s\n' "$(printf -- '--:|%.0s' "${lengths[@]}")"
for core in "$@"; do
    row=
    for len in "${lengths[@]}"; do
        backend=$("qemu-$ARCH" -cpu "${CORES[$core]?is not a known core}" \
            -singlestep -d exec,nochain -D trace user "$len")
        cycles=$(list_instructions |
            "${MCA:-llvm-mca-19}" -mtriple="$ARCH" -mcpu="$core" -mattr=$FEATURES -iterations=1 \
                -all-views=false -summary-view | sed -n 's/^Total Cycles: *//p')
        row+=$(printf ' %.1f |' "$((100 * cycles / (12 * $(permutations "$len"))))e-2")
    done
    echo "| $core | \`$backend\` |$row"
done

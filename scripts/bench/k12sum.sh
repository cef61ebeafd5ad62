#!/usr/bin/env bash
# Races k12sum against k12sum 0.2.1 and b3sum 1.8.7, as whole processes on a warm cache.
#
#   scripts/bench/k12sum.sh           compare the outputs, then race
#   scripts/bench/k12sum.sh compare   only compare the outputs with k12sum 0.2.1's
#
# .ci/install/peers.sh installs the peers. The environment may set:
#   PEERS    the folder with the peers' programs
#   K12SUM   our program, in place of a release build
#   ROUNDS   how often each contender runs; its best time counts
#   DATA     a folder that keeps the 1.3 GB of input between runs
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."

fail() {
    echo "$0: $*" >&2
    exit 1
}

mode=${1:-race}
[[ $mode == race || $mode == compare ]] || fail "unknown mode $mode"
peers=${PEERS:-${K12_TOOLS:-$HOME/.cache/k12-tools}/peers/bin}
rounds=${ROUNDS:-10}
[[ -x $peers/k12sum && -x $peers/b3sum ]] || fail "no peers in $peers: run .ci/install/peers.sh"
if [[ -z ${K12SUM:-} ]]; then
    cargo build --quiet --locked --release -p k12-cli
    K12SUM=${CARGO_TARGET_DIR:-target}/release/k12sum
fi
ours=$(realpath "$K12SUM")
old=$(realpath "$peers/k12sum")
b3sum=$(realpath "$peers/b3sum")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

noise() {
    "$ours" --raw --length "$1" --custom "$1" /dev/null
}

# same_output ARGUMENT...: both programs print the same bytes and end with the same status.
same_output() {
    cmp -s <("$ours" "$@" <size-8193 2>/dev/null || echo "status $?") \
        <("$old" "$@" <size-8193 2>/dev/null || echo "status $?") ||
        fail "the output differs from k12sum 0.2.1's for: $*"
}

compare() {
    local size options list files=()
    mkdir "$scratch/compare"
    cd "$scratch/compare"
    for size in 1 167 168 8191 8192 8193 65536 131073 1048576 5000000; do
        noise "$size" >"size-$size"
        files+=("size-$size")
    done
    files+=(empty 'two  spaces' ' leading' '*star' 'café' 'back\slash' $'new\nline' $'return\r')
    touch -- "${files[@]}"

    for options in '' '-l 1' '--length 1000' '--custom text' --no-names --no-mmap '--num-threads 1'; do
        read -ra options <<<"$options"
        same_output "${options[@]}" "${files[@]}" - missing
    done
    same_output
    same_output --raw -l 1000 size-5000000

    "$ours" "${files[@]}" >ours.k12
    "$old" "${files[@]}" >old.k12
    "$old" --check --quiet ours.k12 || fail "k12sum 0.2.1 rejects our list"
    "$ours" --check --quiet old.k12 || fail "we reject k12sum 0.2.1's list"
    for list in ours.k12 old.k12; do
        same_output --check "$list"
    done
    echo changed >empty
    same_output --check old.k12
    same_output --check --quiet old.k12
    echo "The output equals k12sum 0.2.1's, and each program checks the other's list."
}

# One 1 GiB file, and 20,000 files of 186 MB in all: most are small, as in a source tree.
make_inputs() {
    local class count size
    [[ -e names ]] && return
    noise $((1 << 30)) | dd of=large bs=1M iflag=fullblock status=none
    for class in 5000x300 4000x1000 4000x2500 3000x6000 2000x14000 1200x35000 700x80000 100x265000; do
        count=${class%x*} size=${class#*x}
        mkdir -p "files/$size"
        noise $((count * size)) | split --bytes "$size" --suffix-length 4 - "files/$size/"
    done
    find files -type f | sort | shuf --random-source large >names
    sync
}

# Each kind of work runs the command that it is given.
one_file() { "$@" large; }
# shellcheck disable=SC2002 # The pipe is the point.
pipe() { cat large | "$@"; }
many_files() { xargs --arg-file names --exit --max-chars 1000000 "$@"; }
check() { "$@" --check "$scratch/$(basename "${!#}").list"; }

# race TITLE WORK: prints one row of times. The contenders take turns, since the machine's speed drifts.
race() {
    local title=$1 work=$2 programs=("$ours" "$old" "$b3sum") best=() peak=() round index start time
    cmp -s <("$work" "$ours") <("$work" "$old") || fail "the digests differ for: $title"
    for index in 0 1 2; do
        "$work" /usr/bin/time --format %M --output "$scratch/peak" "${programs[index]}" >/dev/null
        peak[index]=$(<"$scratch/peak")
    done
    for ((round = 0; round < rounds; round++)); do
        for index in 0 1 2; do
            start=${EPOCHREALTIME/./}
            "$work" "${programs[index]}" >/dev/null
            time=$((${EPOCHREALTIME/./} - start))
            ((round > 0 && best[index] <= time)) || best[index]=$time
        done
    done
    echo "${best[*]} ${peak[*]}" | awk -v title="$title" '{
        printf "| %s | %.3f s | %.3f s | %.3f s | %.2f | %.2f | %.1f, %.1f, %.1f |\n", title,
            $1 / 1e6, $2 / 1e6, $3 / 1e6, $2 / $1, $3 / $1, $4 / 1024, $5 / 1024, $6 / 1024
    }'
}

compare
[[ $mode == race ]] || exit 0

mkdir -p "${DATA:=$scratch/data}"
cd "$DATA"
make_inputs
many_files "$ours" >"$scratch/k12sum.list"
many_files "$b3sum" >"$scratch/b3sum.list"

echo
echo "$("$ours" --version), $("$old" --version), $("$b3sum" --version); $(nproc) cores; best of $rounds"
echo
echo "| work | ours | k12sum 0.2.1 | b3sum | speed over k12sum 0.2.1 | over b3sum | peak MiB of each |"
echo "|---|---|---|---|---|---|---|"
race "one 1 GiB file" one_file
race "1 GiB through a pipe" pipe
race "20,000 files, 186 MB" many_files
race "checking those files" check

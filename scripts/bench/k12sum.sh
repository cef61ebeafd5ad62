#!/usr/bin/env bash
# Races k12sum against k12sum 0.2.1 and b3sum 1.8.7, as whole processes.
#
#   scripts/bench/k12sum.sh [PART...]   the default is all of these:
#
#   compare   compare the outputs with k12sum 0.2.1's
#   cached    race on files that are in the page cache
#   index     race --index and --verify against our own hashing of a cached file
#   cold      race on files that are taken out of it before each run
#   slow      race on a FUSE mount that delays each open and read by 1 ms
#
# .ci/install/peers.sh installs the peers. The environment may set:
#   PEERS    the folder with the peers' programs
#   K12SUM   our program, in place of a release build
#   ROUNDS   how often each contender runs; its best time counts
#   DATA     a folder that keeps the 1.3 GB of input between runs; `cold` needs it on a disk
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
source scripts/common.sh

peers=${PEERS:-${K12_TOOLS:-$HOME/.cache/k12-tools}/peers/bin}
rounds=${ROUNDS:-10}
[[ -x $peers/k12sum && -x $peers/b3sum ]] || fail "no peers in $peers: run .ci/install/peers.sh"
ours=$(program_to_time)
old=$(realpath "$peers/k12sum")
b3sum=$(realpath "$peers/b3sum")
bench=$PWD/scripts/bench

scratch=$(mktemp -d)
data=$(realpath --canonicalize-missing "${DATA:-$scratch/data}")
mount=$scratch/mount
trap 'cd /; ! mountpoint --quiet "$mount" || fusermount3 -uz "$mount"; rm -rf "$scratch"' EXIT

noise() {
    "$ours" --raw --length "$1" --custom "$1" /dev/null
}

# same_output ARGUMENT...: both programs print the same bytes and end with the same status.
same_output() {
    cmp -s <("$ours" "$@" <size-8193 2>/dev/null || echo "status $?") \
        <("$old" "$@" <size-8193 2>/dev/null || echo "status $?") ||
        fail "the output differs from k12sum 0.2.1's for: $*"
}

part_compare() {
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

# enter_tree FOLDER SCALE: goes to a folder with SCALE times 2,000 files of 18.6 MB in all, and has
# each program list them. Most are small, as in a source tree.
enter_tree() {
    local class count size
    mkdir -p "$1"
    cd "$1"
    if [[ ! -e names ]]; then
        for class in 500x300 400x1000 400x2500 300x6000 200x14000 120x35000 70x80000 10x265000; do
            count=$((${class%x*} * $2)) size=${class#*x}
            mkdir -p "files/$size"
            noise $((count * size)) | split --bytes "$size" --suffix-length 4 - "files/$size/"
        done
        find files -type f | sort | shuf --random-source <(noise $((1 << 20))) >names
        # Only pages that have been written can be taken out of the cache.
        sync
    fi
    many_files "$ours" >"$scratch/k12sum.list"
    many_files "$b3sum" >"$scratch/b3sum.list"
}

# Each kind of work runs the command that it is given.
one_file() { "$@" large; }
# shellcheck disable=SC2002 # The pipe is the point.
pipe() { cat large | "$@"; }
many_files() { xargs --arg-file names --exit --max-chars 1000000 "$@"; }
check() { "$@" --check "$scratch/$(basename "${!#}").list"; }
# The peers have no -r.
folder() {
    if [[ ${!#} == "$ours" ]]; then
        "$@" -r files
    else
        find files -type f | sort | xargs --exit --max-chars 1000000 "$@"
    fi
}

# It drops the files' contents. Their names and inodes stay in memory.
evict() { vmtouch -qe files; }

print_heading() {
    echo
    echo "$("$ours" --version), $("$old" --version), $("$b3sum" --version); $(nproc) cores; best of $rounds"
    echo
    echo "| work | ours | k12sum 0.2.1 | b3sum | speed over k12sum 0.2.1 | over b3sum | peak MiB of each |"
    echo "|---|---|---|---|---|---|---|"
}

# race TITLE WORK [PREPARE]: prints one row of times. PREPARE comes before each run, and is not timed.
# The contenders take turns, since the machine's speed drifts.
race() {
    local title=$1 work=$2 prepare=${3:-true} programs=("$ours" "$old" "$b3sum")
    local best=() peak=() round index start time
    for index in 0 1 2; do
        "$prepare"
        "$work" /usr/bin/time --format %M --output "$scratch/peak" "${programs[index]}" >"$scratch/output-$index"
        peak[index]=$(<"$scratch/peak")
    done
    cmp -s "$scratch"/output-{0,1} || fail "the digests differ for: $title"
    for ((round = 0; round < rounds; round++)); do
        for index in 0 1 2; do
            "$prepare"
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

make_large() {
    [[ -e large ]] || noise $((1 << 30)) | dd of=large bs=1M iflag=fullblock conv=fsync status=none
}

part_index() {
    mkdir -p "$data"
    cd "$data"
    make_large
    "$ours" --index large >large.index
    local verify work round options start time
    verify="--verify large.index --expect $("$ours" --no-names large)"
    local jobs=(--no-names --index "$verify" "$verify --pass")
    printf '\n%s\n' "$("$ours" --version); $(nproc) cores; best of $rounds; speed over hashing in brackets"
    printf '\n%s\n%s\n' "| 1 GiB | hashing | --index | --verify | --verify --pass |" "|---|---|---|---|---|"
    for work in one_file pipe; do
        for ((round = 0; round < rounds; round++)); do
            for options in "${!jobs[@]}"; do
                start=${EPOCHREALTIME/./}
                # shellcheck disable=SC2086 # Each job is several words.
                "$work" "$ours" ${jobs[options]} >/dev/null
                time=$((${EPOCHREALTIME/./} - start))
                echo "$options $time"
            done
        done | awk -v work="${work/_/ }" '!($1 in best) || $2 < best[$1] { best[$1] = $2 } END {
            printf "| %s |", work
            for (job = 0; job in best; job++) printf " %.3f s (%.2f) |", best[job] / 1e6, best[0] / best[job]
            print ""
        }'
    done
}

part_cached() {
    enter_tree "$data" 10
    make_large
    print_heading
    race "one 1 GiB file" one_file
    race "1 GiB through a pipe" pipe
    race "20,000 files, 186 MB" many_files
    race "checking those files" check
}

part_cold() {
    enter_tree "$data" 10
    evict
    [[ $(vmtouch files) == *"Resident Pages: 0/"* ]] || fail "the files stay in memory: set DATA to a folder on a disk"
    print_heading
    race "20,000 cold files" many_files evict
    race "their folder" folder evict
    race "checking them" check evict
}

# The peers take seconds here and their times hardly vary, so there are fewer files and rounds.
part_slow() {
    local rounds=${ROUNDS:-2}
    cc -O2 -o "$scratch/slow-mount" "$bench/slow-mount.c" -I/usr/include/fuse3 -lfuse3
    enter_tree "$data/tenth" 1
    mkdir "$mount"
    "$scratch/slow-mount" "$mount"
    cd "$mount"
    print_heading
    race "2,000 files on a slow mount" many_files
    race "their folder" folder
    race "checking them" check
}

run_parts "compare cached index cold slow" "$@"

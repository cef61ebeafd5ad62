#!/usr/bin/env bash
# Times --update on the shapes of archive that could make it quadratic, at one size and at ten times that.
#
#   scripts/bench/shapes.sh [FILES]   the smaller count of files, 8000 by default
#
# The environment may set K12SUM, our program in place of a release build, and ROUNDS.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
source scripts/common.sh

files=${1:-8000}
k12sum=$(program_to_time)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

update() { "$k12sum" --update list "$@" &>/dev/null; }

folders_with_a_file() {
    seq -f 'd/%.0f' "$1" | xargs mkdir -p
    for ((n = 1; n <= $1; n++)); do echo same >"d/$n/f"; done
}

# Each shape takes a size, makes the tree and its list, and sets the arguments and the status to expect.

duplicates_renamed_and_rounded() {
    folders_with_a_file "$1"
    update d
    mv d e
    find e -type f -exec touch -d "@$(stat -c %Y e/1/f)" {} +
    arguments=(e) expected=0
}

zeroed_and_then_renamed() {
    mkdir d
    for ((n = 1; n <= $1; n++)); do printf %08d "$n" >"d/$n"; done
    find d -type f -exec touch -d @1000000000 {} +
    update d
    find d -type f -exec truncate -s 0 {} +
    find d -type f -exec truncate -s 8 {} +
    find d -type f -exec touch -d @1000000000 {} +
    update d || true
    perl -e 'rename $_, "$_.bad" for glob "d/*"'
    arguments=(d) expected=1
}

many_folders_as_arguments() {
    folders_with_a_file "$1"
    arguments=(d/*) expected=0
    update "${arguments[@]}"
}

# A path may have only 4096 bytes, so the longer chain has 2000 folders. Each has ten files.
chain_with_an_exclusion() {
    local folder=d
    for ((n = 0; n < $1 / 40 && n < 2000; n++)); do
        mkdir "$folder"
        for file in {0..9}; do echo "$n" >"$folder/$file"; done
        folder+=/d
    done
    update d
    arguments=(d --exclude '*.tmp' --exclude cache/) expected=0
}

# Prints the best time in seconds, and the size of the list in bytes.
measure() {
    local shape=$1 size=$2 arguments expected status start
    mkdir "$scratch/$shape-$size"
    cd "$scratch/$shape-$size"
    "$shape" "$size"
    mkdir stored
    cp list* stored
    for ((round = 0; round < ${ROUNDS:-3}; round++)); do
        rm list*
        cp stored/* .
        status=0 start=$EPOCHREALTIME
        update "${arguments[@]}" || status=$?
        awk -v start="$start" -v end="$EPOCHREALTIME" 'BEGIN { printf "%.3f\n", end - start }' >>seconds
        ((status == expected)) || fail "$shape gave $status"
    done
    echo "$(sort -n seconds | head -1) $(stat -c %s list)"
}

echo "| shape | time | at ten times the size | ratio of times | ratio of the lists' bytes |"
echo "|---|---|---|---|---|"
for shape in duplicates_renamed_and_rounded zeroed_and_then_renamed many_folders_as_arguments \
    chain_with_an_exclusion; do
    small=$(measure $shape "$files")
    large=$(measure $shape $((10 * files)))
    echo "$small $large" | awk -v shape="${shape//_/ }" \
        '{ printf "| %s | %.3f s | %.3f s | %.1f | %.1f |\n", shape, $1, $3, $3 / $1, $4 / $2 }'
done

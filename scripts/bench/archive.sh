#!/usr/bin/env bash
# Times --audit and --skip-listed against plain -c on a large tree, and holds them to 1 GiB.
#
#   scripts/bench/archive.sh [MILLIONS]   the count of files, 1 by default
#
# The files are tiny, which is the worst case, and in the page cache. To spare inodes they are hard
# links: each folder has the same thousand files. The environment may set:
#   K12SUM   our program, in place of a release build
#   ROUNDS   how often each job runs; its best time counts
#   DATA     a folder that keeps the tree between runs
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
source scripts/common.sh

millions=${1:-1}
if [[ -z ${K12SUM:-} ]]; then
    cargo build --quiet --locked --release -p k12-cli
    K12SUM=${CARGO_TARGET_DIR:-target}/release/k12sum
fi
k12sum=$(realpath "$K12SUM")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "${DATA:=$scratch}/$millions"
cd "$DATA/$millions"

if [[ ! -e sums ]]; then
    mkdir -p seed data
    for file in {000..999}; do echo "$file" >"seed/photograph-$file.jpg"; done
    for ((folder = 0; folder < 1000 * millions; folder++)); do cp -al seed "data/album-$folder"; done
    "$k12sum" -r data >sums
fi
# To an audit, this list shows a tree whose top folder was renamed.
[[ -e renamed ]] || sed 's,  data/,  before/,' sums >renamed

titles=("-c" "-c --audit" "-r --skip-listed" "-c --audit, every file moved")
jobs=("-c sums" "-c sums --audit data" "-r data --skip-listed sums" "-c renamed --audit data")
statuses=(0 0 0 1)
for ((round = 0; round < ${ROUNDS:-3}; round++)); do
    for index in "${!jobs[@]}"; do
        read -ra arguments <<<"${jobs[index]}"
        status=0
        /usr/bin/time --quiet --format "$index %e %U %S %M" --append --output "$scratch/times" \
            "$k12sum" "${arguments[@]}" >/dev/null 2>"$scratch/messages" || status=$?
        ((status == statuses[index])) || fail "${jobs[index]} gave $status: $(head -3 "$scratch/messages")"
    done
done

echo "$millions million files, $(nproc) cores, best of ${ROUNDS:-3}"
echo "| job | time | CPU time | speed over -c | the same by CPU time | peak MiB |"
echo "|---|---|---|---|---|---|"
awk -v titles="$(printf '%s|' "${titles[@]}")" '
    !($1 in wall) || $2 < wall[$1] { wall[$1] = $2 }
    !($1 in cpu) || $3 + $4 < cpu[$1] { cpu[$1] = $3 + $4 }
    $5 > peak[$1] { peak[$1] = $5 }
    END {
        split(titles, title, "|")
        for (job = 0; job in wall; job++) {
            printf "| %s | %.2f s | %.2f s | %.2f | %.2f | %.0f |\n", title[job + 1], wall[job], cpu[job],
                wall[0] / wall[job], cpu[0] / cpu[job], peak[job] / 1024
            if (peak[job] >= 1024 * 1024) too_large = 1
        }
        exit too_large
    }' "$scratch/times" || fail "a job took 1 GiB or more"

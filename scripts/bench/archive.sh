#!/usr/bin/env bash
# Times --audit, --skip-listed and --update on a large tree. It holds --update to 256 MiB for each
# million files or fewer, and the others to 1 GiB.
#
#   scripts/bench/archive.sh [MILLIONS]   the count of files, 1 by default; 0.1 is 100,000
#
# The files are tiny, which is the worst case, and in the page cache. To spare inodes they are hard
# links: each folder has the same thousand files. The environment may set:
#   K12SUM   our program, in place of a release build
#   ROUNDS   how often each job runs; its best time counts
#   JOBS     the numbers of the jobs to run, from 0; the first is the one to compare with
#   DATA     a folder that keeps the tree between runs
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
source scripts/common.sh

millions=${1:-1}
folders=$(awk -v millions="$millions" 'BEGIN { print int(1000 * millions) }')
k12sum=$(program_to_time)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "${DATA:=$scratch}/$millions"
cd "$DATA/$millions"

if [[ ! -e sums ]]; then
    mkdir -p seed data
    for file in {000..999}; do echo "$file" >"seed/photograph-$file.jpg"; done
    for ((folder = 0; folder < folders; folder++)); do cp -al seed "data/album-$folder"; done
    "$k12sum" -r data >sums
fi
# To an audit, this list shows a tree whose top folder was renamed.
[[ -e renamed ]] || sed 's,  data/,  before/,' sums >renamed
if [[ ! -e list ]]; then
    "$k12sum" --update list data >/dev/null 2>&1
    sed 's,"name":"data/,"name":"before/,' list >list-renamed
    # To an update, these show a tree that was copied without its times, and one that was all edited.
    sed 's,"mtime":"1,"mtime":",' list-renamed >list-copied
    sed -E 's,"mtime":"1,"mtime":",; s,"digest":".{8},"digest":"00000000,' list >list-edited
    # This shows one with a new file, and the next one whose files have all moved and rotted.
    sed 1d list >list-short
    sed -E 's,"digest":".{8},"digest":"00000000,' list-renamed >list-rotten
    # The first history is of other contents and times. The second has every file as it is now.
    as_history() { sed 's/,"list_folder":"."}/,"event":"left","date":"2020-01-01T00:00:00Z"}/' "$1"; }
    as_history list-edited >history
    as_history list >history-same
fi

# Each job has a title, the list and the history that it starts from, its status, and its arguments.
jobs=(
    "-c --audit||0|-c sums --audit data"
    "-c||0|-c sums"
    "-r --skip-listed||0|-r data --skip-listed sums"
    "-c --audit, every file moved||1|-c renamed --audit data"
    "-c --audit, on the list of --update||0|-c list --audit data"
    "--update, nothing changed|list|0|--update kept data"
    "--update --quick, nothing changed|list|0|--update kept data --quick"
    "--update, a new list||0|--update kept data"
    "--update, taking over a plain list|sums|0|--update kept data"
    "--update, every file moved|list-renamed|0|--update kept data"
    "--update, every file moved and touched|list-copied|0|--update kept data"
    "--update, every file edited|list-edited|0|--update kept data --accept edited"
    "--update, every file moved and corrupt|list-rotten|1|--update kept data"
    "--update, one new file|list-short|0|--update kept data"
    "--update with a history, one new file|list-short history|0|--update kept data"
    "--update with a history, every file edited|list-edited history|0|--update kept data --accept edited"
    "--update with a history, every edit undone|list-edited history-same|0|--update kept data --accept edited"
)
read -ra chosen <<<"${JOBS:-${!jobs[*]}}"
for ((round = 0; round < ${ROUNDS:-3}; round++)); do
    for place in "${!chosen[@]}"; do
        IFS='|' read -r title stored expected words <<<"${jobs[chosen[place]]}"
        read -ra arguments <<<"$words"
        read -r list history <<<"$stored"
        rm -f kept kept.*
        [[ -z $list ]] || { cat "$list" >kept && sync kept; }
        [[ -z $history ]] || { cat "$history" >kept.k12sum-history && sync kept.k12sum-history; }
        status=0
        /usr/bin/time --quiet --format "$place|%e|%U|%S|%M|$title" --append --output "$scratch/times" \
            "$k12sum" "${arguments[@]}" >/dev/null 2>"$scratch/messages" || status=$?
        ((status == expected)) || fail "$title gave $status: $(head -3 "$scratch/messages")"
    done
done

echo "$millions million files, $(nproc) cores, best of ${ROUNDS:-3}"
echo "| job | time | CPU time | speed over the first | the same by CPU time | peak MiB |"
echo "|---|---|---|---|---|---|"
awk -F '|' -v millions="$millions" '
    !($1 in wall) || $2 < wall[$1] { wall[$1] = $2 }
    !($1 in cpu) || $3 + $4 < cpu[$1] { cpu[$1] = $3 + $4 }
    $5 > peak[$1] { peak[$1] = $5 }
    { title[$1] = $6 }
    END {
        for (job = 0; job in wall; job++) {
            printf "| %s | %.2f s | %.2f s | %.2f | %.2f | %.0f |\n", title[job], wall[job], cpu[job],
                wall[0] / wall[job], cpu[0] / cpu[job], peak[job] / 1024
            limit = title[job] ~ /^--update/ ? 256 * (millions > 1 ? millions : 1) : 1024
            if (peak[job] >= limit * 1024) too_large = 1
        }
        exit too_large
    }' "$scratch/times" || fail "a job took too much memory"

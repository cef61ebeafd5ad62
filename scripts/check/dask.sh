#!/usr/bin/env bash
# Runs the Dask example on a cluster of its own and on a scheduler's address.
# On the second a read fails and a worker is killed in mid-task. Both must print what plain k12sum
# does. It needs root, for losetup.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

example=$PWD/examples/k12sum_dask.py
host_tests --quiet --no-run --test cli
k12sum=$PWD/target/debug/k12sum

work=$(mktemp -d)
export TMPDIR=$work # Where Dask keeps its scratch folders.
servers=() device=
# A worker that is asked to end may wait for ever for its scheduler.
trap 'kill -KILL "${servers[@]}" 2>/dev/null || true; wait 2>/dev/null
    [[ -z $device ]] || losetup --detach "$device"; rm -rf "$work"' EXIT
seq 3000000 >"$work/file"
echo 'a key for this check' >"$work/key"

same "on a local cluster" "$("$k12sum" "$work/file")" \
    "$(timeout 300 python "$example" --k12sum "$k12sum" "$work/file")"

dask scheduler --host 127.0.0.1 --port 0 --no-dashboard --dashboard-address 127.0.0.1:0 \
    --scheduler-file "$work/scheduler.json" 2>"$work/scheduler.log" &
servers+=($!)
for worker in 1 2 3; do
    # With no nanny, a worker that is killed stays dead.
    dask worker --scheduler-file "$work/scheduler.json" --host 127.0.0.1 --nthreads 1 --no-nanny \
        --no-dashboard --dashboard-address 127.0.0.1:0 2>"$work/worker-$worker.log" &
    servers+=($!)
done
address=$(timeout 300 python -c '
import sys, distributed
with distributed.Client(scheduler_file=sys.argv[1]) as client:
    client.wait_for_workers(3)
    print(client.scheduler.address)' "$work/scheduler.json")

# The workers stay where they were started, so from here on they have another folder than the example.
cd "$work"

# Stands in for k12sum. It logs which worker makes which part, fails the first try at part 3, and
# kills the first worker to get part 7.
cat >"$work/k12sum" <<SCRIPT
#!/usr/bin/env bash
[[ \$* =~ --part\ ([0-9]+) ]] && echo "\${BASH_REMATCH[1]} \$PPID" >>"$work/tasks"
[[ \$* == *"--part 3/"* ]] && mkdir "$work/failed" 2>/dev/null && exit 1
[[ \$* == *"--part 7/"* ]] && mkdir "$work/killed" 2>/dev/null && kill -KILL \$PPID && exit 1
exec "$k12sum" "\$@"
SCRIPT
chmod +x "$work/k12sum"

on_cluster() { timeout 300 python "$example" --scheduler "$address" "$@"; }

# refuses MESSAGE ARG...: the example fails with that message, and before any part is made.
refuses() {
    local output
    output=$(on_cluster --k12sum "$work/k12sum" "${@:2}" 2>&1) && fail "it took ${*:2}"
    [[ $output == *"$1"* ]] || fail "for ${*:2}, expected '$1', found '$output'"
    [[ ! -e tasks ]] || fail "parts were made before ${*:2} was refused"
}
: >empty-key
refuses 'mistyped' --key-file mistyped file
refuses 'is empty' --key-file empty-key file
refuses 'mistyped' mistyped

options=(-a kt256 --key-file key ./file)
same "with a failed read and a worker killed" "$("$k12sum" "${options[@]}")" \
    "$(on_cluster --k12sum "$work/k12sum" --parts 24 "${options[@]}")"
[[ -d failed ]] || fail "no read failed"
[[ -d killed ]] || fail "no worker was killed"
(($(grep '^7 ' tasks | sort -u | wc -l) >= 2)) || fail "no other worker took over part 7"

# A device of 40 GiB makes ten parts. This stand-in fails on each, so that none has to be read.
truncate --size 40G image
device=$(losetup --find --show --read-only image)
cat >no-parts <<'SCRIPT'
#!/usr/bin/env bash
[[ $* != *--part* ]]
SCRIPT
chmod +x no-parts
output=$(on_cluster --k12sum "$work/no-parts" "$device" 2>&1) && fail "it passed with no part"
[[ $output =~ part\ [0-9]+/10: ]] || fail "a block device was not cut by its size: $output"
echo "Dask gave k12sum's line, also with a failed read and a worker killed"

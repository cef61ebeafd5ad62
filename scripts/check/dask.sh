#!/usr/bin/env bash
# Runs the Dask example on a cluster of its own and on a scheduler's address.
# On the second a worker is killed in mid-task. Both must print what plain k12sum does.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

example=examples/k12sum_dask.py
host_tests --quiet --no-run --test cli
k12sum=$PWD/target/debug/k12sum

work=$(mktemp -d)
export TMPDIR=$work # Where Dask keeps its scratch folders.
servers=()
# A worker that is asked to end may wait for ever for its scheduler.
trap 'kill -KILL "${servers[@]}" 2>/dev/null || true; wait 2>/dev/null; rm -rf "$work"' EXIT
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

# Stands in for k12sum. It logs which worker makes which part, and kills the first to get part 7.
cat >"$work/k12sum" <<SCRIPT
#!/usr/bin/env bash
[[ \$* =~ --part\ ([0-9]+) ]] && echo "\${BASH_REMATCH[1]} \$PPID" >>"$work/tasks"
[[ \$* == *"--part 7/"* ]] && mkdir "$work/killed" 2>/dev/null && kill -KILL \$PPID && exit 1
exec "$k12sum" "\$@"
SCRIPT
chmod +x "$work/k12sum"

options=(-a kt256 --key-file "$work/key" "$work/file")
same "with a worker killed" "$("$k12sum" "${options[@]}")" \
    "$(timeout 300 python "$example" --scheduler "$address" --k12sum "$work/k12sum" --parts 24 "${options[@]}")"
[[ -d $work/killed ]] || fail "no worker was killed"
(($(grep '^7 ' "$work/tasks" | sort -u | wc -l) >= 2)) || fail "no other worker took over part 7"
echo "Dask gave k12sum's digest, also with a worker killed"

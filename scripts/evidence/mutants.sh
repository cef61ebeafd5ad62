#!/usr/bin/env bash
# Usage: scripts/evidence/mutants.sh [libraries|files|options|lists|update|ranges|c|python [CARGO_MUTANTS_FLAG...]]
# Plants faults one at a time, and fails if the tests miss any. The files in mutants/ say where, and
# which faults cannot change a result. Needs cargo-mutants. Its logs go in target/mutants-PART/.
# With MUTANTS_SINCE=COMMIT, it plants only in what has changed since then.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

flags=("${@:2}")
if [[ ${MUTANTS_SINCE:-} ]]; then
    mkdir -p target
    git diff "$MUTANTS_SINCE" -- crates >target/mutants.diff
    flags+=(--in-diff target/mutants.diff)
fi
# Each mutant changes only one function.
export CARGO_INCREMENTAL=1
# Most faults fail the first test, and the harness's flag to stop there is unstable.
export RUSTC_BOOTSTRAP=1
readonly fail_fast=(-- -- -Zunstable-options --fail-fast)

# mutate PART ARG...: with --iterate, it passes over the faults that the last run caught.
mutate() {
    local output=target/mutants-$1 status=0
    mkdir -p "$output"
    cargo mutants --config "scripts/evidence/mutants/$1.toml" --output "$output" \
        "${flags[@]}" "${@:2}" || status=$?
    # Status 3 means that some fault made a test hang, which is noticed too. It hides that others were missed.
    ((status == 0 || status == 3)) || exit $status
    [[ ! -s $output/mutants.out/missed.txt ]] || fail "the tests missed some faults"
    grep -qs . "$output"/mutants.out/*caught.txt || fail "no fault was planted"
}

# A fault may loop or allocate for ever. Limits on CPU time, unlike a clock, hold on a busy machine, and
# they also end the programs that a test has started.
limit_tests() {
    configure "$(rustc --print host-tuple)" runner "prlimit --core=0 --cpu=${MUTANT_SECONDS:-20} $*"
}

part_libraries() (
    limit_tests --as=$((4 << 30))
    K12_SEEDS=60 mutate libraries --timeout 600 "${LIBRARIES[@]/#/--package=}" "${fail_fast[@]}" \
        --test-threads=1 --skip guard_pages --skip permutations:: --skip act_as --skip acts_as \
        --skip the_example
)

part_files() (
    limit_tests
    mutate files --timeout 200 --package kangarootwelve "${fail_fast[@]}" any:: file:: files:: index_reader:: readers::
)

# mutate_k12sum PART TEST_FILTER...
mutate_k12sum() (
    limit_tests
    # Unoptimised, each mutant builds in a second or two. All else is built once, so it is optimised.
    mutate "$1" --timeout 600 --package={k12-cli,k12-list,kangarootwelve} --test-package k12-cli --cargo-arg=--test=cli \
        --cargo-arg=--config='profile.test.package."*".'{opt-level=2,debug-assertions=false} \
        --cargo-arg=--config=profile.test.package.k12-{cli,list}.{opt-level=0,debug=false} "${fail_fast[@]}" "${@:2}"
)

# The same for only the faults that the last run has missed, so that few of them need the slow tests. Some of those
# need root, and the tools of .ci/install/tools.sh.
mutate_missed() (
    [[ " ${flags[*]} " == *" --iterate "* ]] || flags+=(--iterate)
    flags+=(--cargo-arg=--bins)
    # A test of a checkpoint keeps k12sum hashing for over half a minute.
    MUTANT_SECONDS=120 mutate_k12sum "$@" --include-ignored --skip many_more
)

part_options() {
    mutate_k12sum options options:: expect:: inputs:: streams:: ||
        mutate_missed options json:: output:: parts:: ranges::{an_index_is,results} terminal::
}

part_lists() {
    mutate_k12sum lists audit:: backups:: checking:: hints:: json:: lists:: names:: resume:: selection:: \
        signed:: output::each output::names ranges::results released:: update::
}

part_update() {
    mutate_k12sum update update:: released:: ||
        mutate_missed update update:: location:: years_of_updates audit:: tools::{access,archive,fuse::a_file_that_opens,servers}
}

part_ranges() {
    mutate_k12sum ranges index parts:: ranges:: released::
}

# These have no tests in Rust, so their own take the place of cargo's test program.
mutate_front_end() (
    configure "$(rustc --print host-tuple)" runner "bash ../../scripts/evidence/test-unpackaged.sh $1"
    mutate "$1" --timeout 300 --profile mutants --package "k12-$1" --cargo-arg=--lib
)

part_c() { mutate_front_end c; }
part_python() { mutate_front_end python; }

run_parts "libraries files options lists update ranges c python" "${@:1:1}"

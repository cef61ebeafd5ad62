# shellcheck shell=bash
# What the scripts share. They source it, and then work in the repository's root.

# The published libraries, from the bottom layer up.
# shellcheck disable=SC2034
readonly LIBRARIES=(keccak-p keccak-sponge turboshake kangarootwelve keccak-modes)

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# same WHAT EXPECTED FOUND: two commands that both printed nothing do not agree.
same() {
    [[ $2 && $2 == "$3" ]] || fail "$1: expected '$2', found '$3'"
}

# run_parts "PART..." [PART...]: calls the chosen functions, or all of them, and times each.
run_parts() {
    local all=$1 parts=("${@:2}") part start
    ((${#parts[@]})) || read -ra parts <<<"$all"
    for part in "${parts[@]}"; do
        [[ " $all " == *" $part "* ]] || fail "unknown part '$part': choose from $all"
    done
    for part in "${parts[@]}"; do
        echo "== $part"
        start=$SECONDS
        "part_$part"
        echo "== $part passed in $((SECONDS - start)) s"
    done
}

workspace_version() {
    cargo pkgid --package k12-cli | sed 's/.*[#@]//'
}

# Prints the absolute path of $K12SUM, or else of a new release build.
program_to_time() {
    [[ ${K12SUM:-} ]] || cargo build --quiet --locked --release -p k12-cli || return
    realpath "${K12SUM:-${CARGO_TARGET_DIR:-target}/release/k12sum}"
}

# host_tests ARG...: `cargo test` with the packages and features of `make test`. Any other choice
# would build the libraries once more.
host_tests() {
    cargo test --locked --features zeroize "$@"
}

# release_tests ARG...: runs tests of the root package on a release build.
release_tests() {
    # Of other people's crates, only those that handle our secrets are worth optimising.
    local crate settings=('--config=profile.release.package."*".opt-level=0')
    for crate in base16ct subtle zeroize; do
        settings+=("--config=profile.release.package.$crate.opt-level=3")
    done
    host_tests --release --package k12-workspace "${settings[@]}" "$@"
}

# test_with_peers ARG...: runs tests of tests/peers on a release build.
test_with_peers() {
    # A dependency of XKCP's bindings asks for a newer Rust than it needs. With the features of
    # the whole workspace, this shares their build with scripts/check/lint.sh.
    cargo test --locked --release --ignore-rust-version --workspace \
        --manifest-path tests/peers/Cargo.toml --target-dir target/peers "$@"
}

# cargo test ... | expect_tests LEAST [FILTER...]
# Cargo is content when a filter matches nothing, or an emulator stops early with status 0. This
# fails unless each test program came to its end, LEAST tests passed, and each filter matched one.
expect_tests() {
    local least=$1 output started finished passed filter
    shift
    output=$(sed -u 's/\r$//' | tee >(cat >&2))
    started=$(grep -cE '^running [0-9]+ tests?$' <<<"$output" || true)
    finished=$(grep -c '^test result: ok\.' <<<"$output" || true)
    passed=$(awk '/^test result: ok\./ { sum += $4 } END { print sum + 0 }' <<<"$output")
    ((started == finished)) || fail "$started test programs started, but $finished passed"
    ((passed >= least)) || fail "$passed tests passed, but there should be at least $least"
    for filter in "$@"; do
        grep -qP "^test \S*\Q$filter\E\S* (- should panic )?\.\.\. (?!ignored)" <<<"$output" ||
            fail "no test that matches '$filter' ran"
    done
    echo "$passed tests passed"
}

# configure TARGET KEY VALUE: sets cargo's `target.TARGET.KEY`.
configure() {
    local name=CARGO_TARGET_$1_$2
    name=${name//-/_}
    export "${name^^}=$3"
}

# new_program FOLDER [DEPENDENCY] <MAIN.RS: makes a crate as a user would, outside the workspace and
# so with cargo's own profiles. DEPENDENCY is a line of its manifest.
new_program() {
    mkdir -p "$1/src"
    cat >"$1/src/main.rs"
    printf '%s\n' '[package]' 'name = "user"' 'edition = "2024"' '[dependencies]' "${2:-}" >"$1/Cargo.toml"
}

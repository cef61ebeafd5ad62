# shellcheck shell=bash
# What the scripts share. They source it, and then work in the repository's root.

# The published libraries, from the bottom layer up.
# shellcheck disable=SC2034
readonly LIBRARIES=(keccak-p turboshake kangarootwelve)

# Each of these builds is used once, so make it quickly.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_TEST_DEBUG=false

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# same WHAT EXPECTED FOUND: two commands that both printed nothing do not agree.
same() {
    [[ $2 && $2 == "$3" ]] || fail "$1: expected '$2', found '$3'"
}

# test_with_peers ARG...: runs tests of tests/peers on a release build.
test_with_peers() {
    # A dependency of XKCP's bindings asks for a newer Rust than it needs.
    cargo test --locked --quiet --release --ignore-rust-version \
        --manifest-path tests/peers/Cargo.toml --target-dir target/peers "$@"
}

# cargo_for TARGET[,TARGET...] SUBCOMMAND ARG...: runs cargo for those targets. If the toolchain lacks
# the standard library of one, it is built from source, which needs the rust-src component.
cargo_for() {
    local targets target flags=() library=
    IFS=, read -ra targets <<<"$1"
    for target in "${targets[@]}"; do
        flags+=(--target "$target")
        if [[ ! -d $(rustc --print target-libdir --target "$target") ]]; then
            [[ $target == *-none* ]] && library=core,alloc || library=std
        fi
    done
    if [[ $library ]]; then
        # Build scripts rerun when RUSTC_BOOTSTRAP changes, so these builds get their own folder.
        RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/build-std \
            cargo "$2" --locked -Zbuild-std=$library "${flags[@]}" "${@:3}"
    else
        cargo "$2" --locked "${flags[@]}" "${@:3}"
    fi
}

# configure TARGET KEY VALUE: sets cargo's `target.TARGET.KEY`.
configure() {
    local name=CARGO_TARGET_$1_$2
    name=${name//-/_}
    export "${name^^}=$3"
}

# use_linux ARCH [QEMU_ARG...]: links for that Linux target with Debian's cross compiler, and runs the
# result under qemu.
use_linux() {
    local arch=$1 root=/usr/$1-linux-gnu
    shift
    configure "$arch-unknown-linux-gnu" linker "$arch-linux-gnu-gcc"
    configure "$arch-unknown-linux-gnu" runner \
        "qemu-${arch/i686/i386} -L $root -E LD_LIBRARY_PATH=$root/lib $*"
}

# Like `use_linux i686`, but without qemu where the kernel runs 32-bit programs itself.
use_i686() {
    local libraries=/usr/i686-linux-gnu/lib
    use_linux i686
    if $libraries/ld-linux.so.2 --version &>/dev/null; then
        configure i686-unknown-linux-gnu runner "$libraries/ld-linux.so.2 --library-path $libraries"
    fi
}

# test_library TARGET BACKENDS [FILTER...]: runs the library tests. They fail unless the back ends
# that they execute are exactly BACKENDS.
test_library() {
    local log
    log=$(mktemp)
    # Without debug assertions keccak-p unrolls its rounds, as it does in a release.
    K12_BACKENDS=$2 cargo_for "$1" test -p k12-workspace \
        --config profile.test.package.keccak-p.debug-assertions=false \
        --config profile.test.package.k12-workspace.opt-level=1 \
        --test vectors --test properties --test library --test memory -- "${@:3}" | tee "$log"
    # A filter that matches nothing passes too.
    grep -q '^test the_expected_back_ends_ran \.\.\. ok' "$log" ||
        { echo "the back ends were not checked" >&2; exit 1; }
    rm "$log"
}

# `test_library` with fewer random cases, and without the tests that take minutes under qemu.
test_emulated() {
    K12_SEEDS=10 PROPTEST_CASES=20 test_library "$@" --skip thread_count --skip every_message_length \
        --skip in_pieces --skip in_a_batch --skip one_message
}

# Only the vectors and the random slicings: for a CPU whose back ends have had the rest on another.
test_briefly() {
    PROPTEST_CASES=20 test_library "$@" the_expected_back_ends_ran at_once any_slicing any_batch
}

# run_parts "PART..." [PART...]: calls the chosen functions, or all of them, and times each.
run_parts() {
    local all=$1 parts=("${@:2}") part start
    ((${#parts[@]})) || read -ra parts <<<"$all"
    for part in "${parts[@]}"; do
        [[ " $all " == *" $part "* ]] || { echo "unknown part '$part': choose from $all" >&2; exit 2; }
    done
    for part in "${parts[@]}"; do
        echo "== $part"
        start=$SECONDS
        "part_$part"
        echo "== $part passed in $((SECONDS - start)) s"
    done
}

# Whether the AVX-512 tests are to run under Bochs: the CPU cannot run them, or K12_BOCHS is set.
needs_bochs() {
    [[ ${K12_BOCHS:-} ]] || ! grep -qw avx512vl /proc/cpuinfo
}

# shellcheck shell=bash
# How to build for, and run on, another target.

source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

# cargo_for TARGET[,TARGET...] SUBCOMMAND ARG...: runs cargo for those targets. If the toolchain lacks
# the standard library of one, it is built from source, which needs the rust-src component.
cargo_for() (
    local targets target flags=() library=
    IFS=, read -ra targets <<<"$1"
    for target in "${targets[@]}"; do
        flags+=(--target "$target")
        [[ -d $(rustc --print target-libdir --target "$target") ]] && continue
        case $target in
            thumb*) library=core ;;
            *-none*) library=core,alloc ;;
            *) library=std ;;
        esac
    done
    if [[ $library ]]; then
        export RUSTC_BOOTSTRAP=1
        flags+=("-Zbuild-std=$library")
        # Backtraces would be a third of the work.
        [[ $library == std ]] && flags+=(-Zbuild-std-features=panic-unwind)
    fi
    # Each of these builds is used once, so make it quickly.
    export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_TEST_DEBUG=false
    # Build scripts rerun when RUSTC_BOOTSTRAP changes, and cargo locks a folder while it builds.
    flags+=(--target-dir "${CARGO_TARGET_DIR:-target}/cross${library:+-${library/,/-}}")
    cargo "$2" --locked "${flags[@]}" "${@:3}"
)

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

# start_wine FOLDER: keeps Wine's files in that folder. Call it in a subshell, at whose end Wine stops.
start_wine() {
    export WINEPREFIX=$1/wine WINEPATH=$1/wine-dlls WINEDEBUG=-all
    # Wine would otherwise offer to download its .NET and its browser.
    export WINEDLLOVERRIDES='mscoree,mshtml='
    mkdir -p "$WINEPATH"
    trap 'wineserver --kill || true' EXIT

    # Rust's std takes its random numbers from a library that Wine has only since version 9.
    x86_64-w64-mingw32-gcc -shared -o "$WINEPATH/bcryptprimitives.dll" -x c - <<'END'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL ProcessPrng(BYTE *bytes, SIZE_T len) { return RtlGenRandom(bytes, len); }
END
    wine wineboot --init
}

# test_library TARGET BACKENDS LEAST [FILTER...] [--skip FILTER]...
# Runs the libraries' tests on a target, or on `host`. It fails unless at least LEAST of them pass,
# and the back ends that they execute are exactly BACKENDS. Where cargo's runner only prints each
# command, K12_BATCH_RUNNER names the program that reads and runs them.
test_library() {
    local target=$1 backends=$2 least=$3 filter filters=() cargo=(host_tests)
    shift 3
    for filter in "$@"; do
        [[ $filter == --skip ]] && break
        filters+=("$filter")
    done
    [[ $target == host ]] || cargo=(cargo_for "$target" test --package k12-workspace --features zeroize)
    K12_BACKENDS=$backends "${cargo[@]}" --test={vectors,properties,library,memory,modes} -- "$@" |
        "${K12_BATCH_RUNNER:-cat}" | expect_tests "$least" the_expected_back_ends_ran "${filters[@]}"
}

# `test_library` with fewer random cases, and without the tests that take minutes under qemu.
test_emulated() {
    K12_SEEDS=10 PROPTEST_CASES=20 test_library "$1" "$2" 142 --skip thread_count \
        --skip every_message_length --skip in_pieces --skip in_a_batch --skip one_message \
        --skip any_flipped_bit
}

# Only the vectors and the random slicings: for a CPU whose back ends have had the rest on another.
test_briefly() {
    PROPTEST_CASES=20 test_library "$1" "$2" 12 the_expected_back_ends_ran at_once any_slicing any_batch \
        any_{lock_step,keyak,parallel_hash} sliced::trees_in_two_updates
}

# Whether the AVX-512 tests are to run under Bochs: the CPU cannot run them, or K12_BOCHS is set.
needs_bochs() {
    [[ ${K12_BOCHS:-} ]] || ! grep -qw avx512vl /proc/cpuinfo
}

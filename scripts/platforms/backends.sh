#!/usr/bin/env bash
# Usage: [K12_BOCHS=1] scripts/platforms/backends.sh [PART...]
#
# Runs the library tests on x86-64 CPUs with and without each instruction set, so that every back end
# is executed, and none is chosen on a CPU that lacks it. .ci/install/bochs.sh lists the tools.
set -euo pipefail
source "$(dirname "$0")/targets.sh"
cd "$(dirname "$0")/../.."

readonly TARGET=x86_64-unknown-linux-gnu

# under_qemu CPU BACKENDS
under_qemu() (
    configure $TARGET runner "qemu-x86_64 -cpu $1,check=off"
    test_briefly host "$2"
)

part_sse2() { under_qemu Opteron_G1 sse2,portable; }

part_bmi() { under_qemu Haswell,-avx2 bmi,sse2,portable; }

part_avx2() { under_qemu Haswell avx2,bmi,sse2,portable; }

part_avx512() (
    local backends=avx512,avx2,bmi,sse2,portable
    if needs_bochs; then
        export K12_KERNEL=${K12_KERNEL:-${K12_TOOLS:-}/vmlinuz}
        export K12_BATCH_RUNNER=scripts/platforms/run-in-bochs.sh
        configure $TARGET runner echo
        # KangarooTwelve's long vectors and the longest guard-page test would each take minutes here,
        # so its answers come from the naive model, which `make test` checks against the vectors.
        K12_ONLY_BACKEND=avx512 PROPTEST_CASES=20 test_library host $backends 21 \
            the_expected_back_ends_ran any_{slicing,batch,lock_step,keyak,parallel_hash} vectors::at_once \
            batches::{equal,mixed,the_last_jobs,lock_step} every_number_of_states guard_pages \
            --skip one_message
    else
        test_library host $backends 155
    fi
)

run_parts "sse2 bmi avx2 avx512" "$@"

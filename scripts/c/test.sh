#!/usr/bin/env bash
# Tests the C library as a user gets it: installed in a new folder, and found through pkg-config.
# It is for Linux, and needs gcc, g++ and pkg-config.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

cargo test --locked --package k12-c --target-dir target/c --profile dev | expect_tests 3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
readonly prefix="$work/with a blank" tests=crates/k12-c/tests
readonly strict=(-Wall -Wextra -Wpedantic -Wconversion -Werror -O2 -g)
readonly sanitizers=("-fsanitize=address,undefined" -fno-sanitize-recover=all)
make install-c PREFIX="$prefix"
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib

# build COMPILER ARG...: makes $work/program. Only the shell can undo pkg-config's quoting.
build() {
    set -- "$@" "${strict[@]}" -o "$work/program"
    eval '"$@"' "$(pkg-config --cflags --libs ${STATIC:+--static} k12)"
}

vectors="$(($(wc -l <tests/support/vectors.tsv) - 1)) vectors passed"
build gcc -std=c99 "${sanitizers[@]}" $tests/vectors.c
same "the vectors" "$vectors" "$("$work/program" <tests/support/vectors.tsv)"
readelf --dynamic "$work/program" | grep -F '[libk12.so.1]'
build gcc -std=c99 "${sanitizers[@]}" $tests/rules.c
"$work/program"
build g++ -std=c++11 "${sanitizers[@]}" $tests/released.cpp
"$work/program"
build gcc -std=gnu99 -pthread -Wl,-z,now $tests/stack.c
"$work/program"
STATIC=yes build gcc -std=c99 -static $tests/vectors.c
same "the vectors, linked statically" "$vectors" "$("$work/program" <tests/support/vectors.tsv)"

# shellcheck disable=SC2016 # The backticks fence the manual's program.
sed -n '/^```c$/,/^```$/ { /```/!p }' docs/c.md >"$work/manual.c"
build gcc -std=c99 "${sanitizers[@]}" "$work/manual.c"
same "the manual's program" 1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5 "$("$work/program" </dev/null)"

# The header refuses a compiler option that would misalign a hasher.
errors=$(build gcc -std=c99 -fpack-struct -fsyntax-only $tests/rules.c 2>&1) && fail "a packed hasher compiles"
[[ $errors == *k12_hasher_is_aligned_* ]] || fail "$errors"

declared=$(grep -oP '^\w.*\b\Kk12_\w+(?=\()' "$prefix/include/k12.h" | sort)
exported() { nm --extern-only --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort; }
same "the shared library's symbols" "$declared" "$(exported --dynamic "$prefix/lib/libk12.so")"
same "the static library's symbols" "$declared" "$(exported "$prefix/lib/libk12.a")"
echo "$vectors, and only the header's $(wc -l <<<"$declared") functions are exported"

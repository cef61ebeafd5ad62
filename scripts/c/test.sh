#!/usr/bin/env bash
# Tests the C library as a user gets it: installed in a new folder, and found through pkg-config and CMake.
# It is for Linux, and needs those two, gcc and g++.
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
build gcc -std=c99 "${sanitizers[@]}" $tests/ranges.c
"$work/program"
build g++ -std=c++11 "${sanitizers[@]}" $tests/released.cpp
"$work/program"
build gcc -std=gnu99 -pthread -Wl,-z,now $tests/stack.c
"$work/program"
STATIC=yes build gcc -std=c99 -static $tests/vectors.c
same "the vectors, linked statically" "$vectors" "$("$work/program" <tests/support/vectors.tsv)"

# shellcheck disable=SC2016 # The backticks fence the manual's code. The first block is a program, and the other a function.
sed -n '/^```c$/,/^```$/ { /```/!p }' docs/c.md >"$work/manual.c"
build gcc -std=c99 "${sanitizers[@]}" "$work/manual.c"
same "the manual's program" 1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5 "$("$work/program" </dev/null)"
mv "$work/program" "$work/manual"

# The example's lengths are around its first piece on threads, and its second stretch.
build gcc -std=c99 -pthread "${sanitizers[@]}" examples/hash_file.c
seq 500000 >"$work/numbers"
for len in 0 8193 1048576 1048577 1056768 3000001 268443648 269000000; do
    head -c $len "$work/numbers" >"$work/file"
    truncate --size $len "$work/file"
    same "the example, on $len bytes" "$("$work/manual" <"$work/file")" "$("$work/program" "$work/file")"
done
digest=$("$work/manual" <"$work/numbers")
same "the example, on a pipe" "$digest" "$("$work/program" <(seq 500000))"

# The header refuses a compiler option that would misalign a hasher.
errors=$(build gcc -std=c99 -fpack-struct -fsyntax-only $tests/rules.c 2>&1) && fail "a packed hasher compiles"
[[ $errors == *k12_hasher_is_aligned_* ]] || fail "$errors"

declared=$(grep -oP '^\w.*\b\Kk12_\w+(?=\()' "$prefix/include/k12.h" | sort)
exported() { nm --extern-only --defined-only "$@" | awk 'NF == 3 { print $3 }' | sort; }
same "the shared library's symbols" "$declared" "$(exported --dynamic "$prefix/lib/libk12.so")"
same "the static library's symbols" "$declared" "$(exported "$prefix/lib/libk12.a")"
echo "$vectors, and only the header's $(wc -l <<<"$declared") functions are exported"

# CMake finds the package in a folder that has been moved, and its programs need no search path.
unset LD_LIBRARY_PATH
mv "$prefix" "$prefix moved"
cmake -S $tests/cmake -B "$work/cmake" -DCMAKE_PREFIX_PATH="$prefix moved" --log-level=WARNING
cmake --build "$work/cmake" -- --silent --no-print-directory
same "the example, with k12::k12" "$digest" "$("$work/cmake/with_k12" "$work/numbers")"
readelf --dynamic "$work/cmake/with_k12" | grep -F '[libk12.so.1]'
rm -r "$prefix moved"
same "the example, with k12::k12_static" "$digest" "$("$work/cmake/with_k12_static" "$work/numbers")"

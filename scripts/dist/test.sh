#!/usr/bin/env bash
# Usage: scripts/dist/test.sh [PART...]
# Unpacks the files in target/dist away from the checkout, and runs each program with no Rust on PATH. k12sum runs on
# the real glibc 2.17. .ci/install/dist.sh installs the tools.
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

# RFC 9861, section 5: KT128 of 17⁵ bytes of its pattern, which is enough to reach every kernel.
readonly DIGEST=844d610933b1b9963cbdeb5ae3b6b05cc7cbd67ceedf883eb678a0a8e0371682
readonly PATTERN='bytes(index % 251 for index in range(17**5))'

readonly root=$PWD tools=${K12_TOOLS:?source .ci/install/common.sh}
version=$(workspace_version)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R target/dist "$work"
cd "$work"

# Node may be installed in a folder that has Rust too.
mkdir bin
ln -s "$(command -v node)" "$(command -v npm)" bin
export PATH=$work/bin:/usr/bin:/bin
! command -v cargo || fail "Rust is on PATH"

mkdir data
python3 -c "open('data/pattern', 'wb').write($PATTERN)"

# on_old_glibc ARCH PROGRAM ARG...
on_old_glibc() {
    local libraries=$tools/glibc-2.17/$1-conda-linux-gnu/sysroot/lib64 emulator=()
    [[ $1 == x86_64 ]] || emulator=("qemu-$1")
    "${emulator[@]}" "$libraries/ld-2.17.so" --inhibit-cache --library-path "$libraries" "${@:2}"
}

# try_k12sum FOLDER COMMAND...
try_k12sum() {
    local file folder=$1 k12sum=("${@:2}")
    for file in README.md LICENSE-{APACHE,MIT,OTHER-CRATES,RUST-STD.html} k12sum.1 \
        completions/{k12sum.{bash,elv,fish},_k12sum,_k12sum.ps1}; do
        [[ -s $folder/$file ]] || fail "$folder lacks $file"
    done
    ! grep -rlF -e "$HOME/." -e "$tools" -e "$root/crates/" "$folder" || fail "a path of this machine is in $folder"

    "${k12sum[@]}" --version
    same "a file" $DIGEST "$("${k12sum[@]}" --no-names data/pattern)"
    same "a pipe" $DIGEST "$("${k12sum[@]}" --no-names < <(cat data/pattern))"
    "${k12sum[@]}" --check dist/checksums.k12 -C dist --audit . --quiet
    same "a new list" "data/pattern: NEW" "$("${k12sum[@]}" --update "$folder.k12" data)"
    "${k12sum[@]}" --update "$folder.k12" data
}

part_linux() {
    local arch folder
    for arch in x86_64 aarch64; do
        folder=k12sum-$version-$arch-unknown-linux-gnu
        tar -xzf "dist/$folder.tar.gz"
        try_k12sum "$folder" on_old_glibc $arch "$folder/k12sum"
    done

    folder=k12sum-$version-x86_64-unknown-linux-gnu
    same "this machine's glibc" $DIGEST "$("$folder/k12sum" --no-names data/pattern)"
    # Another linker has made this program, and must have kept the hook that runs before `main`.
    ! "$folder/k12sum" <&- 2>/dev/null || fail "a closed standard input was read as empty"
    same "the man page" 1 "$(man --local-file "$folder/k12sum.1" | grep -c '^EXIT STATUS')"
}

part_windows() (
    local folder=k12sum-$version-x86_64-pc-windows-gnu
    unzip -q "dist/$folder.zip"
    start_wine "$root/target"
    try_k12sum "$folder" wine "$folder/k12sum.exe"
)

# maturin has checked both wheels' symbols against manylinux2014.
part_wheels() {
    local arch
    for arch in x86_64 aarch64; do
        "$tools/python/bin/pip" install --quiet --disable-pip-version-check --no-index --find-links dist \
            --only-binary :all: --platform manylinux2014_$arch --target "python-$arch" kangarootwelve
        [[ -s python-$arch/kangarootwelve-$version.dist-info/licenses/LICENSE-OTHER-CRATES ]] ||
            fail "the wheel for $arch lacks a licence"
        readelf --dynamic python-$arch/kangarootwelve/*.so | grep libgcc_s || fail "the wheel has its own unwinder"
    done
    same "the wheel for aarch64" $DIGEST "$(
        PYTHONPATH=python-aarch64 on_old_glibc aarch64 "$tools/python-aarch64/bin/python" \
            -c 'import kangarootwelve as k; print(k.kt128(threads=2).update_file("data/pattern").hexdigest())'
    )"
    PYTHONPATH=$work/python-x86_64 "$tools/python/bin/python" -B -m pytest --quiet -p no:cacheprovider \
        "$root/crates/k12-python/tests"
}

part_npm() {
    echo '{}' >package.json
    npm install --silent --offline "./dist/k12-wasm-$version.tgz"
    grep -q '^======== talc ' node_modules/k12-wasm/LICENSE-OTHER-CRATES || fail "the npm package lacks a licence"
    same "the npm package" $DIGEST "$(node -e '
        const { initSync, kt128, toHex } = require("k12-wasm");
        initSync();
        console.log(toHex(kt128(require("fs").readFileSync("data/pattern"))));')"
}

run_parts "linux windows wheels npm" "$@"

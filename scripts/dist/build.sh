#!/usr/bin/env bash
# Fills target/dist with the files of a release. It needs x86-64 Linux, the npm package of `make wasm`, and the
# tools of .ci/install/dist.sh.
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

readonly LINUX_TARGETS=({x86_64,aarch64}-unknown-linux-gnu) WINDOWS_TARGET=x86_64-pc-windows-gnu
# This is the glibc of manylinux2014. Zig links against its symbols, whatever this machine has.
readonly GLIBC=2.17

readonly dist=$PWD/target/dist built=$PWD/target/dist-build
version=$(workspace_version)
[[ ${GITHUB_REF_TYPE:-} != tag ]] || same "the tag" "v$version" "$GITHUB_REF_NAME"
sysroot=$(rustc --print sysroot)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Messages of panics name source files, and should not show where they lay on this machine. Setting RUSTFLAGS
# also keeps out any of the builder's own, such as a `target-cpu` that users' CPUs may lack.
export RUSTFLAGS="--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=registry --remap-path-prefix=$sysroot=rust"
export CARGO_TARGET_DIR=$built CARGO_PROFILE_RELEASE_STRIP=symbols
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH

# others_licences PACKAGE TARGET: prints the licences of the other people's crates that are linked into it.
others_licences() {
    local linked crate licence manifest
    linked=$(cargo tree --locked --all-features --package "$1" --target "$2" --edges normal,no-proc-macro --prefix none |
        cut -d ' ' -f 1,2)
    cargo metadata --locked --all-features --format-version 1 --filter-platform "$2" |
        jq -r '.packages[] | select(.source) | ["\(.name) v\(.version)", .manifest_path, .license] | @tsv' |
        while IFS=$'\t' read -r crate manifest licence; do
            grep -qxF "$crate" <<<"$linked" || continue
            printf '======== %s: %s\n\n' "$crate" "${licence:?$crate names no licence}"
            find "${manifest%/*}" -maxdepth 1 -type f -iregex '.*/\(licen[cs]e\|copy\|notice\)[^/]*' -print0 |
                sort -z | xargs -0r sed -s -e "\$G"
        done
}

# add_licences FOLDER PACKAGE TARGET: of all that is linked in, besides our own code.
add_licences() {
    others_licences "$2" "$3" >"$1/LICENSE-OTHER-CRATES"
    cp "$sysroot/share/doc/rust/COPYRIGHT-library.html" "$1/LICENSE-RUST-STD.html"
}

# gather TARGET PROGRAM: makes the folder that an archive holds, and sets `name` to that folder's name.
gather() {
    name=k12sum-$version-$1
    local folder=$work/$name
    mkdir -p "$folder/completions"
    cp "$2" LICENSE-{APACHE,MIT} crates/k12-cli/README.md "$folder"
    add_licences "$folder" k12-cli "$1"

    # These are the same on every target. Each has the name that its shell looks for.
    "$k12sum" --man >"$folder/k12sum.1"
    "$k12sum" --completions bash >"$folder/completions/k12sum.bash"
    "$k12sum" --completions elvish >"$folder/completions/k12sum.elv"
    "$k12sum" --completions fish >"$folder/completions/k12sum.fish"
    "$k12sum" --completions powershell >"$folder/completions/_k12sum.ps1"
    "$k12sum" --completions zsh >"$folder/completions/_k12sum"

    chmod -R u=rwX,go=rX "$folder"
    find "$folder" -exec touch --date "@$SOURCE_DATE_EPOCH" {} +
}

pack_for_linux() {
    local name
    cargo zigbuild --quiet --locked --release --package k12-cli --target "$1.$GLIBC"
    gather "$1" "$built/$1/release/k12sum"
    tar --create --gzip --file "$dist/$name.tar.gz" --sort=name --owner=0 --group=0 --numeric-owner -C "$work" "$name"
}

pack_for_windows() {
    local name program
    program=$(cargo_for $WINDOWS_TARGET build --quiet --release --package k12-cli --message-format json-render-diagnostics |
        jq -r '.executable // empty')
    gather $WINDOWS_TARGET "$program"
    (cd "$work" && find "$name" | sort | TZ=UTC zip -q -X "$dist/$name.zip" -@)
}

# A wheel is built from the sdist, which shows that the sdist is whole.
#
# Zig would link in an unwinder of its own. When Python ends a daemon thread, glibc unwinds it with libgcc's, and the
# two together crash. So gcc links the wheels, against a copy of the old glibc.
build_wheel() (
    local arch=${1%%-*} source=$work/kangarootwelve-$version
    local glibc=${K12_TOOLS:?source .ci/install/common.sh}/glibc-$GLIBC/$arch-conda-linux-gnu/sysroot
    tar -xzf "$dist/kangarootwelve-$version.tar.gz" -C "$work"
    add_licences "$source" k12-python "$1"

    configure "$1" linker "$arch-linux-gnu-gcc"
    RUSTFLAGS+=" -Clink-arg=--sysroot=$glibc -Clink-arg=-B$glibc/usr/lib64"
    cd "$source"
    maturin build --quiet --release --compatibility manylinux2014 --target "$1" --target-dir "$built/wheels" --out "$dist"
)

pack_for_npm() {
    tar -xzf "target/npm/k12-wasm-$version.tgz" -C "$work"
    add_licences "$work/package" k12-wasm wasm32-unknown-unknown
    (cd "$work/package" && npm pack --silent --pack-destination "$dist")
}

rm -rf "$dist"
mkdir -p "$dist"
readonly k12sum=$built/${LINUX_TARGETS[0]}/release/k12sum

CARGO_TERM_QUIET=true maturin sdist --manifest-path crates/k12-python/Cargo.toml --out "$dist"
for target in "${LINUX_TARGETS[@]}"; do
    pack_for_linux "$target"
    build_wheel "$target"
done
pack_for_windows
pack_for_npm

cd "$dist"
"$k12sum" --tag -- * >"$work/checksums.k12"
mv "$work/checksums.k12" .
ls -l

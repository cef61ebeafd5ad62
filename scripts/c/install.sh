#!/usr/bin/env bash
# Usage: scripts/c/install.sh PREFIX
# Builds the C library, and installs it with its header, its pkg-config file and its CMake package.
# $DESTDIR goes before each path that is written, for a packager. It needs Rust and a C linker, and on Linux binutils.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

# shellcheck disable=SC2088 # A shell such as zsh leaves the tilde in `PREFIX=~/x` as it is.
case $1 in
    /*) prefix=$1 ;;
    '~' | '~/'*) prefix=$HOME${1:1} ;;
    *) prefix=$PWD/$1 ;;
esac
readonly prefix root=${DESTDIR:-}$prefix built=${CARGO_TARGET_DIR:-target}/c/release

case $(uname -s) in
    Darwin) shared=libk12.dylib versioned=libk12.1.dylib name=-install_name,$prefix/lib/$versioned ;;
    *) shared=libk12.so versioned=libk12.so.1 name=-soname,$versioned ;;
esac

# Optimising the whole at once leaves one object, without the parts of Rust's library that are never used.
cargo rustc --locked --release --package k12-c --lib --crate-type staticlib,cdylib --target-dir "${built%/*}" \
    --config profile.release.lto=true --config 'profile.release.strip="debuginfo"' \
    -- "-Clink-arg=-Wl,$name"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
if [[ $shared == *.so ]]; then
    # Rust's archive exports its runtime too, which could clash with another Rust library's. So link what our
    # functions need into one object, and make its other symbols local.
    read -ra functions < <(nm --dynamic --defined-only "$built/$shared" | awk '{ print "--undefined=" $3 }' | xargs)
    ld --relocatable --gc-sections --force-group-allocation "${functions[@]}" -o "$work/k12.o" "$built/libk12.a"
    objcopy --wildcard --keep-global-symbol='k12_*' --strip-debug --remove-section='.llvm*' "$work/k12.o"
    ar rcs "$work/libk12.a" "$work/k12.o"
else
    cp "$built/libk12.a" "$work/"
fi

version=$(cargo pkgid --package k12-c)
version=${version##*[#@]}
cat >"$work/k12.pc" <<END
prefix=${prefix// /\\ }
includedir=\${prefix}/include
libdir=\${prefix}/lib

Name: k12
Description: KangarooTwelve, TurboSHAKE and HopMAC (RFC 9861)
Version: $version
Cflags: -I\${includedir}
Libs: -L\${libdir} -lk12
Libs.private: -lpthread -ldl
END

for template in crates/k12-c/cmake/*.in; do
    sed "s/@version@/$version/; s/@major@/${version%%.*}/; s/@shared@/$versioned/" "$template" \
        >"$work/$(basename "$template" .in)"
done

mkdir -p "$root/include" "$root/lib/pkgconfig" "$root/lib/cmake/k12"
install -m 644 crates/k12-c/include/k12.h "$root/include/"
install -m 644 "$work/libk12.a" "$root/lib/"
install -m 755 "$built/$shared" "$root/lib/$versioned"
ln -sf "$versioned" "$root/lib/$shared"
install -m 644 "$work/k12.pc" "$root/lib/pkgconfig/"
install -m 644 "$work"/*.cmake "$root/lib/cmake/k12/"
echo "installed in $root"

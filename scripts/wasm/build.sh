#!/usr/bin/env bash
# Builds the npm package: target/npm/k12-wasm-VERSION.tgz, and its files in target/npm/package.
# Needs Rust with the wasm32-unknown-unknown target, Node 20.19 or later, and binaryen's wasm-opt.
set -euo pipefail
cd "$(dirname "$0")/../.."

readonly crate=crates/k12-wasm work=target/wasm package=target/npm/package
readonly size_limit=40000

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# build_module NAME RUSTFLAG...: writes NAME.wasm to the package, and its bindings to $work/NAME.
build_module() {
    local name=$1 size
    shift
    # The permutations are built for speed and the rest for size. The linker's own pass of LTO,
    # after rustc's, is what drops the panic messages.
    RUSTFLAGS="-Clinker-plugin-lto $*" cargo build --quiet --locked --release \
        --package k12-wasm --features standalone \
        --target wasm32-unknown-unknown --target-dir $work \
        --config 'profile.release.opt-level="z"' \
        --config 'profile.release.package.keccak-p.opt-level=3' \
        --config 'profile.release.lto=true' \
        --config 'profile.release.codegen-units=1'
    cargo run --quiet --locked --manifest-path $crate/bindgen/Cargo.toml \
        --target-dir $work/bindgen -- \
        $work/wasm32-unknown-unknown/release/k12_wasm.wasm "$work/$name"
    wasm-opt -Os "$work/$name/bindings_bg.wasm" -o "$package/$name.wasm"

    size=$(($(wc -c <"$package/$name.wasm")))
    echo "$name.wasm: $size bytes"
    ((size < size_limit)) || fail "$name.wasm must stay under $size_limit bytes"
}

command -v npm >/dev/null || fail "npm is missing: install Node 20.19 or later"
command -v wasm-opt >/dev/null || fail "wasm-opt is missing: install binaryen 121 or later"
[[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] ||
    fail "Rust lacks a target: run 'rustup target add wasm32-unknown-unknown'"

if ! cmp -s $crate/package-lock.json $crate/node_modules/.installed-lock; then
    npm ci --prefix $crate --no-audit --no-fund
    cp $crate/package-lock.json $crate/node_modules/.installed-lock
fi

rm -rf target/npm
mkdir -p $package/generated $crate/js/generated
build_module simd -Ctarget-feature=+simd128
build_module scalar
cmp $work/{simd,scalar}/bindings.js || fail "one set of bindings must serve both modules"

cp $work/simd/bindings.d.ts $crate/js/generated/
cp $work/simd/bindings.js $package/generated/
$crate/node_modules/.bin/tsc --project $crate
# No public type refers to these.
rm $package/{algorithms,arguments,raw,stream,window}.d.ts
cp $crate/{package.json,README.md} LICENSE-{APACHE,MIT} $package/

cd $package
npm pkg delete devDependencies scripts
version=$(node -p 'require("./package.json").version')
[[ $(cargo pkgid k12-wasm) == *"#$version" ]] ||
    fail "package.json and Cargo.toml disagree on the version"
echo "target/npm/$(npm pack --silent --pack-destination ..)"

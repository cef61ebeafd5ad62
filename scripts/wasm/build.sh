#!/usr/bin/env bash
# Builds the npm package: target/npm/k12-wasm-VERSION.tgz, and its files in target/npm/package.
# Needs Rust with the wasm32-unknown-unknown target, Node 20.19 or later, and binaryen's wasm-opt.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/wasm/common.sh

readonly package=target/npm/package tools=$crate/node_modules/.bin size_limit=46000

# build_module NAME FEATURES RUSTFLAG...: writes NAME.wasm to the package, and its bindings to
# $work/NAME.
build_module() {
    local name=$1 features=$2 size
    compile k12-wasm "$features" "$work/$name" "${@:3}"
    cp "$work/$name/bindings_bg.wasm" "$package/$name.wasm"

    size=$(($(wc -c <"$package/$name.wasm")))
    echo "$name.wasm: $size bytes"
    ((size < size_limit)) || fail "$name.wasm must stay under $size_limit bytes"
}

# build_family FOLDER PREFIX FEATURES: an entry point's two modules, and js/FOLDER/generated.
build_family() {
    local generated=$1/generated simd=$2simd scalar=$2scalar
    build_module "$simd" "$3" -Ctarget-feature=+simd128
    build_module "$scalar" "$3"
    cmp $work/{"$simd","$scalar"}/bindings_bg.js || fail "one set of bindings must serve both modules"
    node $crate/build/generate.js "$work/$simd" $package/{"$simd","$scalar"}.wasm "$crate/js/$generated"
    mkdir -p "$package/$generated"
    cp "$crate/js/$generated"/*.js "$package/$generated/"
}

# For Jest, and for `require` before Node 20.19. The types are the same, in a folder of that kind.
build_commonjs() (
    cd $package
    "$OLDPWD/$tools/esbuild" "$@" --bundle --format=cjs --platform=node --outdir=cjs --log-level=warning
    # File tracers such as Vercel's may follow `require` to this build, where Node follows
    # `module-sync` to the other. A line that never runs makes them copy both.
    for entry in "$@"; do echo "0 && require(\"../$entry\");" >>"cjs/$entry"; done
    echo '{ "type": "commonjs" }' >cjs/package.json
    find . -path ./cjs -prune -o -name '*.d.ts' -print | while read -r file; do
        mkdir -p "cjs/${file%/*}"
        cp "$file" "cjs/$file"
    done
)

command -v npm >/dev/null || fail "npm is missing: install Node 20.19 or later"
command -v wasm-opt >/dev/null || fail "wasm-opt is missing: install binaryen 121 or later"
[[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]] ||
    fail "Rust lacks a target: run 'rustup target add wasm32-unknown-unknown'"

if ! cmp -s $crate/package-lock.json $crate/node_modules/.installed-lock; then
    # The one workspace holds the large runtimes, which only the tests need.
    npm ci --prefix $crate --workspaces=false --ignore-scripts --no-audit --no-fund
    cp $crate/package-lock.json $crate/node_modules/.installed-lock
fi

rm -rf target/npm
mkdir -p $package
build_family k12 "" standalone
build_family sha3 sha3- standalone,sha3
build_family ranges ranges- standalone,ranges

$tools/tsc --project $crate
# No public type refers to the others.
find $package -mindepth 2 -name '*.d.ts' \
    ! -name 'hasher*' ! -name 'hex.*' ! -name 'types.*' ! -name 'functions.*' ! -name 'init.*' \
    ! -name 'verifier.*' -delete
build_commonjs index.js sha3.js ranges.js
cp $crate/{package.json,README.md} LICENSE-{APACHE,MIT} $package/

cd $package
npm pkg delete devDependencies scripts workspaces
version=$(node -p 'require("./package.json").version')
[[ $(cargo pkgid k12-wasm) == *"#$version" ]] ||
    fail "package.json and Cargo.toml disagree on the version"
echo "target/npm/$(npm pack --silent --pack-destination ..)"

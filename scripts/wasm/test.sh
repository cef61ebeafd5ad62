#!/usr/bin/env bash
# Usage: test.sh [PART...] or test.sh --long
# Tests the npm tarball as a user gets it: installed in a new project outside the checkout.
# Run build.sh first. With --long, it streams gigabytes instead.
# Outside Debian, name the browsers in CHROMIUM, FIREFOX and WEBKIT (WebKitGTK's MiniBrowser).
# K12_BROWSER=firefox tests the demo page in that one alone.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/common.sh

readonly root=$PWD crate=$PWD/crates/k12-wasm
export PATH=$crate/node_modules/.bin:$PATH
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT

# run_tests LEAST FILE...: fails unless at least that many tests passed, and none was skipped.
run_tests() (
    cd "$project"
    node --test --test-concurrency=2 --test-reporter=spec --test-reporter-destination=stdout \
        --test-reporter=tap --test-reporter-destination=report.tap "${@:2}"
    (($(sed -n 's/^# pass //p' report.tap) >= $1)) || fail "fewer than $1 tests passed"
    grep -qx '# skipped 0' report.tap || fail "a test was skipped"
)

# need_native VARIABLE PROGRAM: unless the variable is set, points it at what `make test` builds.
need_native() {
    [[ ${!1-} ]] && return
    host_tests --quiet --no-run
    export "$1=$root/target/debug/$2"
}

# The bundlers and runtimes, which build.sh leaves out.
install_toolchains() {
    [[ -x $crate/node_modules/.bin/workerd ]] ||
        npm install --prefix "$crate" --no-save --no-audit --no-fund --loglevel=error
    ln -sf "$crate"/node_modules/{@*,edge-runtime,esbuild,jest*,jsdom,playwright-core} \
        "$crate"/node_modules/{rollup,vite*,webpack} "$project/node_modules/"
}

install_package() {
    cp -R "$crate/test" "$project/"
    echo '{ "private": true, "type": "module" }' | tee "$project/test/toolchains/package.json" \
        >"$project/package.json"
    npm install --prefix "$project" --offline --no-audit --no-fund target/npm/k12-wasm-*.tgz
    same "the installed packages" k12-wasm "$(ls "$project/node_modules")"
    # As a module, which every runtime can read and every bundler carries along.
    cat >"$project/test/tables.js" <<EOF
export const VECTORS = \`$(<tests/support/vectors.tsv)\`;
export const MODES = \`$(<tests/support/modes.tsv)\`;
export const INDEX = "$(od -An -v -tx1 crates/k12-cli/tests/cli/released/kt128.index | tr -d ' \n')";
EOF
}

# All the JavaScript, and the Rust that only the WebAssembly build compiles.
part_lint() {
    (cd "$crate" && biome ci --colors=off --error-on-warnings)
    # The page's types include those that are generated for its list parser.
    scripts/wasm/build-demo.sh
    tsc --project "$crate/tsconfig.tools.json"
    tsc --project "$crate/tsconfig.tests.json"
    for features in standalone standalone,sha3 standalone,ranges; do
        RUSTFLAGS=-Ctarget-feature=+simd128 cargo clippy --locked --features $features \
            --target wasm32-unknown-unknown --target-dir target/wasm \
            --package k12-wasm --package keccak-p --no-default-features -- -D warnings
    done
}

# The published types, as a program for the web and one for Node see them.
part_types() (
    cd "$project"
    local tsc=(tsc --noEmit --strict --target es2022 test/types.ts test/types.cts)
    "${tsc[@]}" --module nodenext --lib es2022,dom
    "${tsc[@]}" --module node16 --lib es2022 --types node
)

# What earlier releases exported, and their types: as an ES module, as CommonJS, and on workerd.
part_released() (
    cd "$project"
    run_tests 28 test/released/exports.test.js
    cp test/released/types.{ts,cts}
    local tsc=(tsc --noEmit --strict --exactOptionalPropertyTypes --target es2022 --lib "es2022,dom")
    "${tsc[@]}" --module node16 test/released/types.{ts,cts}
    "${tsc[@]}" --module preserve --customConditions workerd test/released/types.ts
)

part_node() {
    need_native K12_NATIVE_STATE examples/native_state
    need_native K12SUM k12sum
    for module in simd scalar; do K12_MODULE=$module run_tests 97 "$project"/test/*.test.js; done
}

part_toolchains() {
    run_tests 30 "$project"/test/toolchains/*.test.js
}

part_browsers() {
    run_tests 5 test/browser/{package,loading}.test.js
}

part_demo() {
    need_native K12SUM k12sum
    scripts/wasm/build-demo.sh
    for browser in ${K12_BROWSER:-chromium firefox}; do
        K12_BROWSER=$browser K12_DEMO=$root/target/demo run_tests 80 "$project"/test/browser/demo*.test.js
    done
}

install_package
if [[ ${1-} == --long ]]; then
    for module in simd scalar; do K12_MODULE=$module run_tests 2 "$project"/test/long/*.test.js; done
else
    install_toolchains
    run_parts "lint types released node toolchains browsers demo" "$@"
fi

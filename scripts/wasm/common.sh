# shellcheck shell=bash
# What the builds of the npm package and of the demo page share.

source scripts/common.sh

readonly crate=crates/k12-wasm work=target/wasm

# compile PACKAGE FEATURES FOLDER RUSTFLAG...: writes bindings_bg.wasm and its JavaScript to the folder.
compile() {
    local name=$1 features=$2 folder=$3
    shift 3
    # The permutations are built for speed and the rest for size. The linker's own pass of LTO,
    # after rustc's, is what drops the panic messages.
    RUSTFLAGS="-Clinker-plugin-lto $*" cargo build --quiet --locked --release \
        --package "$name" --features "$features" \
        --target wasm32-unknown-unknown --target-dir $work \
        --config 'profile.release.opt-level="z"' \
        --config 'profile.release.package.keccak-p.opt-level=3' \
        --config 'profile.release.lto=true' \
        --config 'profile.release.codegen-units=1'
    cargo run --quiet --locked --package k12-wasm-bindgen --target-dir $work/bindgen -- \
        "$work/wasm32-unknown-unknown/release/${name//-/_}.wasm" "$folder"
    wasm-opt -Oz --converge "$folder/bindings_bg.wasm" -o "$folder/bindings_bg.wasm"
}

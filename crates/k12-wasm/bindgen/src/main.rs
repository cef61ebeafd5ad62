//! `k12-wasm-bindgen INPUT.wasm FOLDER` writes `bindings_bg.js`, `bindings.d.ts` and
//! `bindings_bg.wasm`, as `wasm-bindgen --target bundler` would.
//!
//! The generator must have exactly the version of the `wasm-bindgen` crate. As a locked dependency
//! it always has, and it compiles in a fraction of the time that the full command takes.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, folder] = &arguments[..] else {
        bail!("usage: k12-wasm-bindgen INPUT.wasm FOLDER");
    };
    Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .bundler(true)?
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}

#!/usr/bin/env bash
# A RUSTC_WORKSPACE_WRAPPER that turns on WebAssembly's SIMD for this workspace's crates alone.
[[ $* == *wasm32-* ]] && exec "$@" -Ctarget-feature=+simd128
exec "$@"

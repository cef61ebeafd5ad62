#!/usr/bin/env bash
# Installs the pinned toolchain in $K12_TOOLS/rust, and the oldest supported one in $K12_TOOLS/rust-msrv.
# They come from conda-forge, which serves machines where rustup can download nothing.
set -euo pipefail
source "$(dirname "$0")/common.sh"

conda_install rust rust=1.94.0 rust-src=1.94.0 \
    rust-std-{x86_64-unknown-linux-gnu,aarch64-unknown-linux-gnu,wasm32-unknown-unknown}=1.94.0 \
    rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin}=1.94.0
conda_install rust-msrv rust=1.89.0 rust-std-x86_64-unknown-linux-gnu=1.89.0

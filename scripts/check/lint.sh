#!/usr/bin/env bash
# Checks all the Rust, the shell scripts and the workflow. Needs libclang, shellcheck and actionlint.
# Code for other targets is linted where it is built: scripts/platforms and scripts/wasm.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Each lock file marks a workspace. They share a target folder, and so most of the work.
for lock in $(git ls-files '*Cargo.lock'); do
    manifest=(--manifest-path "${lock%.lock}.toml")
    cargo fmt --all --check "${manifest[@]}"
    [[ $lock == firmware/* ]] && continue
    cargo clippy --locked --quiet --ignore-rust-version --target-dir target "${manifest[@]}" \
        --workspace --all-targets --all-features -- -D warnings
done
RUSTDOCFLAGS='-D warnings' cargo doc --locked --quiet --no-deps --all-features \
    --package keccak-p --package turboshake --package kangarootwelve

git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
actionlint

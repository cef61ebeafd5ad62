#!/usr/bin/env bash
# Checks the Rust, the Python, the shell scripts and the workflow. .ci/install/lint.sh lists the tools.
# Code for other targets is linted where it is built, in scripts/platforms and scripts/wasm.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

# `cargo fmt` would miss the modules that a macro declares. The record of the API is generated.
git ls-files -z '*.rs' ':!tests/released/api' | xargs -0 rustfmt --edition 2024 --check

lint=(--locked --quiet --workspace --all-targets --all-features -- -D warnings)
# Clippy links nothing, so naming a ready libFuzzer saves compiling one.
CUSTOM_LIBFUZZER_PATH=/dev/null cargo clippy "${lint[@]}"
# In this folder and profile, it shares the build of XKCP with scripts/evidence/differential.sh.
cargo clippy --manifest-path tests/peers/Cargo.toml --target-dir target/peers --release \
    --ignore-rust-version "${lint[@]}"

# As docs.rs builds them, with the unstable labels of feature-gated items.
RUSTC_BOOTSTRAP=1 RUSTDOCFLAGS='--cfg docsrs -D warnings' cargo doc --locked --quiet --no-deps \
    --target-dir target/docsrs --all-features "${LIBRARIES[@]/#/--package=}"

scripts/check/circles.py

ruff check --quiet
ruff format --quiet --check
# scripts/python/test.sh checks the types of the rest, which needs the package built.
git ls-files -z '*.py' ':!crates/k12-python' ':!benches/front_ends' | xargs -0 mypy --strict --cache-dir target/mypy
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck --external-sources --source-path=SCRIPTDIR
actionlint

#!/usr/bin/env bash
# Installs what the races need. The peers' programs go in $K12_TOOLS/peers/bin, which stays off PATH
# because one of them is also called k12sum.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# vmtouch takes files out of the page cache, and FUSE makes the slow mount.
apt_install libclang-dev time vmtouch fuse3 libfuse3-dev

# Cargo does nothing for a version that is already installed. One of k12sum's dependencies declares
# Rust 1.95, but builds with the pinned toolchain.
cargo install --quiet --locked --ignore-rust-version --root "$K12_TOOLS/peers" k12sum@0.2.1 b3sum@1.8.7

"$(dirname "$0")/zig.sh"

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

# Zig's makers publish it on PyPI. conda-forge has only older versions.
readonly zig_version=0.17.1
if [[ $(zig version 2>/dev/null) != "$zig_version" ]]; then
    apt_install python3-pip
    /usr/bin/python3 -m pip install --quiet --disable-pip-version-check --root-user-action=ignore \
        --upgrade --target "$K12_TOOLS/zig" "ziglang==$zig_version"
    ln -sf "$K12_TOOLS/zig/ziglang/zig" "$K12_TOOLS/bin/zig"
fi

#!/usr/bin/env bash
# Installs Zig. Its library is one of the peers, and its linker makes the programs of `make dist`.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# Zig's makers publish it on PyPI. conda-forge has only older versions.
readonly version=0.17.1
[[ $(zig version 2>/dev/null) == "$version" ]] && exit 0

apt_install python3-pip
/usr/bin/python3 -m pip install --quiet --disable-pip-version-check --root-user-action=ignore \
    --upgrade --target "$K12_TOOLS/zig" "ziglang==$version"
ln -sf "$K12_TOOLS/zig/ziglang/zig" "$K12_TOOLS/bin/zig"

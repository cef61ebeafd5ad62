#!/usr/bin/env bash
# Installs what `make dist` needs: the tools that build a release, and the systems that it is tried on.
set -euo pipefail
source "$(dirname "$0")/common.sh"

for tools in zig binaryen cross python-tools; do "$(dirname "$0")/$tools.sh"; done
apt_install jq zip unzip man-db

# Its makers publish it on PyPI.
"$K12_TOOLS/python/bin/pip" install --quiet --disable-pip-version-check --no-deps cargo-zigbuild==0.24.1

# These hold the real glibc 2.17, the oldest that a release runs on.
conda_install glibc-2.17 sysroot_linux-{64,aarch64}=2.17

CONDA_OVERRIDE_GLIBC=2.17 conda_create python-aarch64 --platform linux-aarch64 python=3.10

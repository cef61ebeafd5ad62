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

readonly arm_python=$K12_TOOLS/python-aarch64
if [[ ! -e $arm_python/.ready ]]; then
    rm -rf "$arm_python"
    CONDA_OVERRIDE_GLIBC=2.17 micromamba create -q -y -p "$arm_python" --platform linux-aarch64 -c conda-forge python=3.10
    touch "$arm_python/.ready"
fi

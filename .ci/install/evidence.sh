#!/usr/bin/env bash
# Installs what scripts/evidence/constant-time.sh and scripts/evidence/differential.sh need.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# XKCP's bindings are generated with libclang.
apt_install valgrind libclang-dev
apt_install qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-system-arm

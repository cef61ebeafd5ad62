#!/usr/bin/env bash
# Installs what scripts/platforms/cross.sh needs: C compilers to link with, qemu and Wine.
set -euo pipefail
source "$(dirname "$0")/common.sh"

apt_install qemu-user \
    gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
    gcc-i686-linux-gnu libc6-dev-i386-cross \
    gcc-s390x-linux-gnu libc6-dev-s390x-cross

# The preloader reserves the addresses that Windows needs. Without it Linux puts the heap on one of
# them in about one process of 7,000, which then fails to start with "Internal error".
apt_install gcc-mingw-w64-x86-64-win32 wine wine64 wine64-preloader

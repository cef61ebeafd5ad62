#!/usr/bin/env bash
# Installs what scripts/c/test.sh needs.
set -euo pipefail
source "$(dirname "$0")/common.sh"

apt_install gcc g++ binutils pkgconf cmake

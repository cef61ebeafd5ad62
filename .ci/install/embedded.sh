#!/usr/bin/env bash
# Installs what scripts/platforms/embedded.sh needs.
set -euo pipefail
source "$(dirname "$0")/common.sh"

apt_install qemu-system-arm

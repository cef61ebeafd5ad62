#!/usr/bin/env bash
# Installs what building and testing the npm package needs, besides Rust and Node.
set -euo pipefail
source "$(dirname "$0")/common.sh"

"$(dirname "$0")/binaryen.sh"
apt_install chromium firefox-esr libwebkit2gtk-4.1-0 xvfb xauth gnupg wasi-libc

#!/usr/bin/env bash
# Installs what scripts/check/lint.sh needs.
set -euo pipefail
source "$(dirname "$0")/common.sh"

apt_install libclang-dev shellcheck
conda_install actionlint actionlint=1.7.12
ln -sf "$K12_TOOLS/actionlint/bin/actionlint" "$K12_TOOLS/bin/"

#!/usr/bin/env bash
# Installs Dask, and the Python package's tools and peers, in $K12_TOOLS/python, a virtual environment.
set -euo pipefail
source "$(dirname "$0")/common.sh"

readonly prefix=$K12_TOOLS/python
readonly packages=(
    "dask==2026.11.0" "distributed==2026.11.0" "mypy==2.5.0" "ruff==0.17.8" "maturin==1.17.2"
    "pytest==9.2.0" "pycryptodome==4.8.1" "blake3==1.0.12" "numpy==2.4.6"
)
[[ $(cat "$prefix/.packages" 2>/dev/null) == "${packages[*]}" ]] && exit 0

apt_install python3-venv
/usr/bin/python3 -m venv --clear "$prefix"
"$prefix/bin/pip" install --quiet --disable-pip-version-check --no-compile "${packages[@]}"
echo "${packages[*]}" >"$prefix/.packages"

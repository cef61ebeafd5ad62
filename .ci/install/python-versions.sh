#!/usr/bin/env bash
# Installs the oldest CPython that the wheel serves, and a recent one, in $K12_TOOLS/python-VERSION.
set -euo pipefail
source "$(dirname "$0")/common.sh"

for version in 3.10 3.14; do
    prefix=$K12_TOOLS/python-$version
    [[ -e $prefix/.ready ]] && continue
    rm -rf "$prefix"
    # The second package chooses the build that has a GIL.
    micromamba create -q -y -p "$prefix" -c conda-forge "python=$version" "python_abi=*=*_cp${version/./}"
    touch "$prefix/.ready"
done

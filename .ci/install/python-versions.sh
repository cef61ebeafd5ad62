#!/usr/bin/env bash
# Installs the oldest CPython that the wheel serves, and a recent one, in $K12_TOOLS/python-VERSION.
set -euo pipefail
source "$(dirname "$0")/common.sh"

for version in 3.10 3.14; do
    # The second package chooses the build that has a GIL.
    conda_create "python-$version" "python=$version" "python_abi=*=*_cp${version/./}"
done

#!/usr/bin/env bash
# Installs the tools of `make test-long`: cargo-fuzz and cargo-mutants in $K12_TOOLS/bin, and pytest.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# libFuzzer is C++, and names functions with LLVM's symbolizer.
apt_install g++ llvm

# conda-forge has neither. They only drive other programs, so a quick debug build will do.
cargo install --quiet --debug --root "$K12_TOOLS" cargo-fuzz --version 0.13.2 --locked
cargo install --quiet --debug --root "$K12_TOOLS" cargo-mutants --version 27.1.0 --locked

# The Python package's tests need pytest and NumPy.
"$(dirname "$0")/python-tools.sh"

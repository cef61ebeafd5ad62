#!/usr/bin/env bash
# Usage: scripts/python/test.sh [PART...]
# Tests the Python package as a user gets it. .ci/install/python-tools.sh and python-versions.sh install the tools.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

readonly root=$PWD crate=$PWD/crates/k12-python
export CARGO_TARGET_DIR=$root/target/python PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1
export PYTHONDONTWRITEBYTECODE=1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

build_wheel() {
    [[ -d $work/wheel ]] || maturin build --quiet --locked --release --out "$work/wheel" -m "$crate/Cargo.toml"
    wheel=$(echo "$work"/wheel/kangarootwelve-*-cp310-abi3-*.whl)
}

# The source, and the stubs against the installed module.
part_types() {
    build_wheel
    pip install --target "$work/typed" "$wheel"
    mypy --strict --cache-dir target/mypy "$crate/python/kangarootwelve"
    (cd "$work" && PYTHONPATH=$work/typed python -m mypy.stubtest kangarootwelve)
    PYTHONPATH=$work/typed mypy --strict --cache-dir target/mypy benches/front_ends/race.py
}

# One wheel on the oldest Python, on this one, and on a recent one.
part_tests() {
    local python passed
    build_wheel
    pip freeze | grep -E '^(pytest|pycryptodome)==' >"$work/tools.txt"
    for python in "${K12_TOOLS:?source .ci/install/common.sh}"/python{-3.10,,-3.14}/bin/python; do
        "$python" -m venv --clear "$work/venv"
        "$work/venv/bin/pip" install --no-compile "$wheel" "numpy>=2.2,<3" --requirement "$work/tools.txt"
        "$work/venv/bin/python" --version
        "$work/venv/bin/pytest" --quiet --exitfirst -p no:cacheprovider "$crate/tests" | tee "$work/report"
        # A skipped test would add to this line.
        passed=$(sed -n 's/^\([0-9]*\) passed in .*/\1/p' "$work/report")
        ((passed >= 447)) || fail "too few tests passed, or some were skipped"
    done
}

# The other ways to install. The git URL has what is committed.
part_sources() {
    local source
    maturin sdist --out "$work" -m "$crate/Cargo.toml"
    for source in "$crate" "$work"/kangarootwelve-*.tar.gz "git+file://$root#subdirectory=crates/k12-python"; do
        rm -rf "$work/from-source"
        pip install --no-cache-dir --target "$work/from-source" "$source"
        same "$source" 1ac2d450fc3b4205 \
            "$(cd "$work/from-source" && python -c 'import kangarootwelve as k; print(k.kt128().hexdigest(8))')"
    done
}

run_parts "types tests sources" "$@"

#!/usr/bin/env bash
# Tests k12sum against real programs. .ci/install/tools.sh and python.sh list them.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

host_tests --test cli -- --ignored tools:: | expect_tests 1

#!/usr/bin/env bash
# Tests k12sum against other programs' lists and signatures. .ci/install/tools.sh names them.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

host_tests --test cli -- --ignored tools:: | expect_tests 1

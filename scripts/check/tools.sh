#!/usr/bin/env bash
# Tests k12sum against other programs, which .ci/install/tools.sh names, and on a loop device and
# a FUSE mock, which only root can make.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

host_tests --test cli -- --ignored tools:: |
    expect_tests 41 tools::{access,archive,devices,fuse,git,gpg,guide,mirror,servers,sha3}

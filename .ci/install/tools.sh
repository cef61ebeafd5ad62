#!/usr/bin/env bash
# Installs the other programs that k12sum is tested with.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# The last two have losetup and Perl's sha3sum.
apt_install curl gpg gpg-agent gpgconf openssl rhash jq rsync strace acl attr e2fsprogs mount \
    libdigest-sha3-perl

#!/usr/bin/env bash
# Installs the other programs whose lists and signatures k12sum is tested against.
set -euo pipefail
source "$(dirname "$0")/common.sh"

# The last has Perl's sha3sum.
apt_install gpg gpg-agent openssl rhash libdigest-sha3-perl

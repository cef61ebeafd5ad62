#!/usr/bin/env bash
# Builds the .crate files in target/package. Then it installs k12sum from them alone, outside the
# checkout, and runs it.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

dependencies=("${LIBRARIES[@]}" k12-list)
crates=("${dependencies[@]}" k12-cli)
version=$(workspace_version)

# The install below builds every crate from its archive, so cargo need not do that first.
cargo package --quiet --locked --allow-dirty --no-verify "${crates[@]/#/--package=}"

outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
for crate in "${crates[@]}"; do
    tar -xzf "target/package/$crate-$version.crate" -C "$outside"
    for file in README.md LICENSE-MIT LICENSE-APACHE; do
        [[ -s $outside/$crate-$version/$file ]] || fail "$crate-$version.crate lacks $file"
    done
done

# Optimising other people's crates would take most of the time, and test nothing of ours.
settings=(--config 'profile.release.package."*".opt-level=0')
for library in "${dependencies[@]}"; do
    settings+=(--config "patch.crates-io.$library.path='$outside/$library-$version'")
    settings+=(--config "profile.release.package.$library.opt-level=3")
done
cd "$outside"
cargo install --quiet --path "k12-cli-$version" --root . "${settings[@]}"

# RFC 9861, section 5: KT128 of the empty message.
: >empty
echo '1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5  empty' | bin/k12sum --check
bin/k12sum --version

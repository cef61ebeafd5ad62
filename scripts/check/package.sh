#!/usr/bin/env bash
# Builds the .crate files in target/package. Then it installs k12sum from them alone, outside the
# checkout, and runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

libraries=(keccak-p turboshake kangarootwelve)
crates=("${libraries[@]}" k12-cli)
version=$(cargo pkgid --package k12-cli)
version=${version##*[#@]}

# The install below builds every crate from its archive, so cargo need not do that first.
cargo package --quiet --locked --allow-dirty --no-verify "${crates[@]/#/--package=}"

outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT
for crate in "${crates[@]}"; do
    tar -xzf "target/package/$crate-$version.crate" -C "$outside"
    for file in README.md LICENSE-MIT LICENSE-APACHE; do
        if [[ ! -s $outside/$crate-$version/$file ]]; then
            echo "$0: $crate-$version.crate lacks $file" >&2
            exit 1
        fi
    done
done

patches=()
for library in "${libraries[@]}"; do
    patches+=(--config "patch.crates-io.$library.path='$outside/$library-$version'")
done
cd "$outside"
cargo install --quiet --path "k12-cli-$version" --root . "${patches[@]}"

# RFC 9861, section 5: KT128 of the empty message.
: >empty
echo '1ac2d450fc3b4205d19da7bfca1b37513c0803577ac7167f06fe2ce1f0ef39e5  empty' | bin/k12sum --check
bin/k12sum --version

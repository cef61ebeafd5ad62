#!/usr/bin/env bash
# Builds each library with no features, with each alone and with all, and the same without `std` and
# `rayon` for a target that has no std. Then it runs the tests without `alloc`.
set -euo pipefail
source "$(dirname "$0")/../common.sh"
cd "$(dirname "$0")/../.."

# The names in a crate's [features] table.
features_of() {
    sed -n '/^\[features\]/,/^\[/ s/^\([a-z]*\) = .*/\1/p' "crates/$1/Cargo.toml" | grep -vx default
}

for crate in "${LIBRARIES[@]}"; do
    all=$(features_of "$crate")
    without_std=$(grep -vxE 'std|rayon' <<<"$all")
    for features in '' $all "${without_std//$'\n'/,}" "${all//$'\n'/,}"; do
        echo "$crate: ${features:-no features}"
        flags=(--quiet -p "$crate" --no-default-features --features "$features")
        cargo clippy --locked "${flags[@]}" -- -D warnings
        [[ $features =~ std|rayon ]] || cargo_for thumbv7em-none-eabihf build "${flags[@]}"
    done
done

cargo test --locked --quiet -p k12-workspace --no-default-features \
    --features digest,serde,zeroize --test library --test memory

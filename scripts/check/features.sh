#!/usr/bin/env bash
# Usage: scripts/check/features.sh [PART...]
# Checks that each feature works alone, and that the libraries work with none.
set -euo pipefail
source "$(dirname "$0")/../platforms/targets.sh"
cd "$(dirname "$0")/../.."

# The names in a package's [features] table, but for `default`.
features_of() {
    sed -n '/^\[features\]/,/^\[/ s/^\([a-z0-9_-]*\) = .*/\1/p' "$1/Cargo.toml" | grep -vx default
}

# Each library with no features, with each alone and with all, and the same without `std` and
# `rayon` for a target that has no std.
part_matrix() {
    local library all without_std features flags
    for library in "${LIBRARIES[@]}"; do
        all=$(features_of "crates/$library")
        without_std=$(grep -vxE 'std|rayon' <<<"$all")
        for features in '' $all "${without_std//$'\n'/,}" "${all//$'\n'/,}"; do
            echo "$library: ${features:-no features}"
            flags=(--quiet --package "$library" --no-default-features --features "$features")
            cargo clippy --locked "${flags[@]}" -- -D warnings
            [[ $features =~ std|rayon ]] || cargo_for riscv32imac-unknown-none-elf build "${flags[@]}"
        done
    done
}

# Each public item of the release is still there, and needs no further feature.
part_released() {
    local all features
    all=$(features_of tests/released)
    # The sets of features that some items need together.
    local together=(
        {alloc,rand_core,zeroize,'alloc,zeroize'}',digest'
        {'aead,','zeroize,','aead,zeroize,'}{ketje,keyak}
    )
    for features in '' default $all "${together[@]}" "default,${all//$'\n'/,}"; do
        echo "the released API: ${features:-no features}"
        cargo clippy --locked --quiet --package k12-released --no-default-features \
            --features "$features" -- -D warnings
    done
}

# The tests without `alloc`. This is also the build that has keccak-p's debug assertions, and so
# its rolled rounds, and std's checks of what unsafe code hands it.
part_no_alloc() {
    cargo test --locked --package k12-workspace --no-default-features \
        --features aead,digest,rand_core,serde,zeroize \
        --config profile.test.package.keccak-p.debug-assertions=true \
        --test={library,memory,properties,vectors,modes} | expect_tests 170
}

run_parts "matrix released no_alloc" "$@"

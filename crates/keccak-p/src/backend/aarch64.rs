//! The AArch64 back ends: which vectors each one uses, and which CPU features that takes.

mod neon;
#[cfg(target_os = "linux")]
pub(super) mod neoverse;
mod sha3;

use super::Code;
use super::portable::PORTABLE;
use crate::kernel::{hash_group, single, wide};

cpufeatures::new!(has_sha3, "sha3");

/// Plain NEON beats the integer registers on the cores from before SHA3, and loses on some that have
/// it. So it is offered only where `cpufeatures` can tell the two apart. Windows could tell too, through
/// `IsProcessorFeaturePresent`, but that crate does not ask it.
pub(super) const NEON: Code = Code {
    name: "neon",
    // This module is compiled only for targets that always have NEON.
    is_supported: || cfg!(any(target_os = "linux", target_os = "android", target_vendor = "apple")),
    single: PORTABLE.single,
    wide: &[wide!(neon::X2, 2, "neon")],
    hash_group: hash_group!(neon::X2, 2, "neon"),
    has_sliced: false,
};

/// Arm's cores run the SHA3 instructions on one vector unit only. So this leaves the logic to the
/// other units, and a lone state to the integer registers, where the cores' models run it 1.7 to 3 times as fast.
const SHA3: Code = Code {
    name: "sha3",
    is_supported: has_sha3::get,
    single: PORTABLE.single,
    wide: &[wide!(sha3::X2<false>, 2, "sha3")],
    hash_group: hash_group!(sha3::X2<false>, 2, "sha3"),
    has_sliced: false,
};

/// Apple's cores run them on every vector unit, which makes them best even for one state. This rests on
/// others' reports, and not on a measurement of ours.
const SHA3_APPLE: Code = Code {
    name: "sha3-apple",
    is_supported: has_sha3::get,
    single: single!(sha3::X2<true>, "sha3"),
    wide: &[wide!(sha3::X2<true>, 2, "sha3")],
    hash_group: hash_group!(sha3::X2<true>, 2, "sha3"),
    has_sliced: false,
};

/// The two, the better for this target first. Every target has both, so any of them can test both.
pub(super) const WITH_SHA3: [Code; 2] =
    if cfg!(target_vendor = "apple") { [SHA3_APPLE, SHA3] } else { [SHA3, SHA3_APPLE] };

//! One state in plain 64-bit integers.

use super::Code;
use super::complemented::Complemented;
use crate::kernel::{Single, single};
use crate::vector::Vector;

/// Lane complementing is used only where it has been measured to win.
const LACKS_AND_NOT: bool = cfg!(all(target_arch = "x86_64", not(target_feature = "bmi1")));

#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
const SHARED: Single = if LACKS_AND_NOT { single!(Complemented) } else { single!(u64) };

pub(super) const PORTABLE: Code = Code {
    name: "portable",
    is_supported: || true,
    #[cfg(not(target_arch = "wasm32"))]
    single: SHARED,
    #[cfg(target_arch = "wasm32")]
    single: super::wasm::one_way::KERNEL,
    wide: &[],
    hash_group: None,
    has_sliced: false,
};

impl Vector<1> for u64 {
    #[inline(always)]
    unsafe fn from_lanes([lane]: [u64; 1]) -> Self {
        lane
    }

    #[inline(always)]
    fn to_lanes(self) -> [u64; 1] {
        [self]
    }
}

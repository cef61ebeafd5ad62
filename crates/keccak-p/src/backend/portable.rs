//! One state in plain 64-bit integers.

use super::Code;
use crate::kernel::{Vector, single};

pub(super) const PORTABLE: Code =
    Code { name: "portable", is_supported: || true, single: single!(u64), wide: &[] };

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

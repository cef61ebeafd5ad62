//! The back ends for Arm's Neoverse cores, which are in most Arm servers.
//!
//! These cores rotate an operand of an integer instruction at no cost, which [`lagging`] puts to use.
//! That makes their integer units about as fast at Keccak as their vector units, so [`hybrid`] keeps
//! both busy. On Cortex-A72, AmpereOne and Apple's cores such an operand is slow. No CPU feature tells
//! the two kinds apart, so we ask the core for its name.

mod hybrid;
mod in_place;
mod lagging;
mod lone;
mod ordered;

use core::arch::asm;
use core::sync::atomic::{AtomicU32, Ordering::Relaxed};

use self::hybrid::X4;
use super::{Code, SHA3, has_sha3, neon, sha3};
use crate::kernel::{Wide, hash_group, wide};
use crate::optimisation::is_optimised;

/// Without SHA3, two states are faster one after the other than in a vector.
pub(in crate::backend) const NEON_HYBRID: Code = Code {
    name: "neon-hybrid",
    is_supported: || series().is_some(),
    single: lone::KERNEL,
    wide: &[Wide { fewest: 3, ..wide!(X4<neon::X2>, 4, "neon") }],
    hash_group: hash_group!(X4<neon::X2>, 4, "neon"),
    has_sliced: false,
};

const FOUR_WITH_SHA3: Wide = wide!(X4<sha3::X2<false>>, 4, "sha3");

pub(in crate::backend) const SHA3_HYBRID_ON_V: Code = Code {
    name: "sha3-hybrid",
    is_supported: || series() == Some(Series::V) && has_sha3::get(),
    single: lone::KERNEL,
    wide: &[SHA3.wide[0], FOUR_WITH_SHA3],
    hash_group: hash_group!(X4<sha3::X2<false>>, 4, "sha3"),
    has_sliced: false,
};

/// The N cores have half the vector units, so there too a pair is faster one after the other.
pub(in crate::backend) const SHA3_HYBRID_ON_N: Code = Code {
    is_supported: || series() == Some(Series::N) && has_sha3::get(),
    wide: &[Wide { fewest: 3, ..FOUR_WITH_SHA3 }],
    ..SHA3_HYBRID_ON_V
};

#[derive(PartialEq)]
enum Series {
    N,
    V,
}

/// Which kind of Neoverse core this is. A debug build that is not optimised gets `None`, since there
/// these kernels would be the slowest of all, and would need a vast stack.
#[inline]
fn series() -> Option<Series> {
    const ARM: u32 = 0x41;
    const MICROSOFT: u32 = 0x6D;
    const N1: u32 = 0xD0C;
    const N2: u32 = 0xD49;
    const N3: u32 = 0xD8E;
    const V1: u32 = 0xD40;
    const V2: u32 = 0xD4F;
    const V3: u32 = 0xD84;

    let id = main_id();
    let (implementer, part) = (id >> 24, id >> 4 & 0xFFF);
    match (implementer, part) {
        _ if !is_optimised() => None,
        // Microsoft's Cobalt 100 is an N2.
        (ARM, N1 | N2 | N3) | (MICROSOFT, N2) => Some(Series::N),
        (ARM, V1 | V2 | V3) => Some(Series::V),
        _ => None,
    }
}

/// The core's Main ID Register, `MIDR_EL1`, or zero if we may not read it.
#[inline]
fn main_id() -> u32 {
    const NOT_YET_READ: u32 = u32::MAX;
    static ID: AtomicU32 = AtomicU32::new(NOT_YET_READ);

    if ID.load(Relaxed) == NOT_YET_READ {
        ID.store(read_main_id(), Relaxed);
    }
    ID.load(Relaxed)
}

/// Only the kernel may read the register. Linux catches the attempt and answers it, if it says so with
/// `HWCAP_CPUID`, as it has since 4.11.
#[cold]
fn read_main_id() -> u32 {
    // SAFETY: `getauxval` takes any key.
    if cfg!(miri) || unsafe { libc::getauxval(libc::AT_HWCAP) } & libc::HWCAP_CPUID == 0 {
        return 0;
    }
    let id: u64;
    // SAFETY: the kernel has said that it answers this instruction, which writes only its operand.
    unsafe { asm!("mrs {}, midr_el1", out(reg) id, options(nomem, nostack, preserves_flags)) };
    id as u32
}

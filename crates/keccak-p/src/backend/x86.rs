//! The x86-64 back ends: which vectors each one uses, and which CPU features that takes.

mod avx2;
mod avx512;
mod bmi;
pub(super) mod sliced;
mod sse2;
mod transpose;

use super::Code;
use super::portable::PORTABLE;
use crate::kernel::{hash_group, single, wide};

cpufeatures::new!(has_bmi, "bmi1", "bmi2");
cpufeatures::new!(has_avx2, "bmi1", "bmi2", "avx2");
cpufeatures::new!(has_avx512, "avx2", "avx512f", "avx512vl");

pub(super) const SSE2: Code = Code {
    name: "sse2",
    // This module is compiled only for targets that always have SSE2.
    is_supported: || true,
    single: PORTABLE.single,
    wide: &[wide!(sse2::X2<1>, 2, "sse2")],
    hash_group: hash_group!(sse2::X2<1>, 2, "sse2"),
    has_sliced: false,
};

/// A build that is not optimised chooses a back end without SIMD, and this one's assembly is by far the
/// best. So with debug assertions it has no SIMD kernels, which gain less than a tenth anyway.
pub(super) const BMI: Code = Code {
    name: "bmi",
    is_supported: has_bmi::get,
    single: bmi::KERNEL,
    wide: if cfg!(debug_assertions) { &[] } else { SSE2.wide },
    hash_group: if cfg!(debug_assertions) { None } else { SSE2.hash_group },
    has_sliced: false,
};

pub(super) const AVX2: Code = Code {
    name: "avx2",
    is_supported: has_avx2::get,
    single: BMI.single,
    wide: &[wide!(sse2::X2<2>, 2, "avx2"), wide!(avx2::X4, 4, "avx2")],
    hash_group: hash_group!(avx2::X4, 4, "avx2"),
    has_sliced: true,
};

/// Even one state is faster in vector registers here, since all 25 lanes fit.
pub(super) const AVX512: Code = Code {
    name: "avx512",
    is_supported: has_avx512::get,
    single: single!(avx512::X2, "avx512f,avx512vl"),
    wide: &[
        wide!(avx512::X2, 2, "avx512f,avx512vl"),
        wide!(avx512::X4, 4, "avx512f,avx512vl"),
        wide!(avx512::X8, 8, "avx512f,avx512vl"),
    ],
    hash_group: hash_group!(avx512::X8, 8, "avx512f,avx512vl"),
    has_sliced: false,
};

/// A pointer as a whole register. In the x32 ABI it would leave the upper half undefined.
#[inline(always)]
fn address<T>(pointer: *const T) -> u64 {
    pointer.expose_provenance() as u64
}

//! Moving lanes between states and vectors, which depends only on the vector's width.
//!
//! Wide loads and shuffles do this; the gather instructions are several times slower.

use core::arch::x86_64::*;

/// Implements `Vector<$width>` for a wrapper of a register, given this module's two functions for it,
/// and any method that the wrapper replaces.
macro_rules! vector {
    ($vector:ty, $width:literal, $load_four:ident, $transpose_four:ident $(, $method:item)?) => {
        impl $crate::vector::Vector<$width> for $vector {
            $($method)?

            #[inline(always)]
            unsafe fn from_lanes(lanes: [u64; $width]) -> Self {
                // SAFETY: the two types have one size, and every bit pattern is valid for both.
                unsafe { core::mem::transmute::<[u64; $width], Self>(lanes) }
            }

            #[inline(always)]
            fn to_lanes(self) -> [u64; $width] {
                // SAFETY: as in `from_lanes`.
                unsafe { core::mem::transmute::<Self, [u64; $width]>(self) }
            }

            #[inline(always)]
            unsafe fn load_four(sources: [*const u8; $width]) -> [Self; 4] {
                // SAFETY: the caller vouches for the CPU and for 32 bytes at each pointer.
                let [a, b, c, d] = unsafe { super::transpose::$load_four(sources) };
                [Self(a), Self(b), Self(c), Self(d)]
            }

            #[inline(always)]
            fn transpose_four([a, b, c, d]: [Self; 4]) -> [[u64; 4]; $width] {
                // SAFETY: the vectors prove the features that this function needs at their width.
                unsafe { super::transpose::$transpose_four([a.0, b.0, c.0, d.0]) }
            }

            #[inline(always)]
            fn prefetch(address: *const u8) {
                // SAFETY: every x86-64 CPU has this instruction, and it faults on no address.
                unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
            }
        }
    };
}
pub(super) use vector;

/// # Safety
///
/// Each pointer must be valid for reading 32 bytes.
#[inline(always)]
pub(super) unsafe fn load_x2([p, q]: [*const u8; 2]) -> [__m128i; 4] {
    // SAFETY: the target has SSE2, and the caller vouches for the bytes.
    unsafe {
        let (p01, q01) = (_mm_loadu_si128(p.cast()), _mm_loadu_si128(q.cast()));
        let (p23, q23) = (_mm_loadu_si128(p.add(16).cast()), _mm_loadu_si128(q.add(16).cast()));
        [
            _mm_unpacklo_epi64(p01, q01),
            _mm_unpackhi_epi64(p01, q01),
            _mm_unpacklo_epi64(p23, q23),
            _mm_unpackhi_epi64(p23, q23),
        ]
    }
}

/// # Safety
///
/// There is no condition. It is unsafe only so that the macro can treat it as its wider twins.
#[inline(always)]
pub(super) unsafe fn rows_x2([a, b, c, d]: [__m128i; 4]) -> [[u64; 4]; 2] {
    // SAFETY: the target has SSE2, and any bits are valid integers.
    unsafe {
        core::mem::transmute([
            _mm_unpacklo_epi64(a, b),
            _mm_unpacklo_epi64(c, d),
            _mm_unpackhi_epi64(a, b),
            _mm_unpackhi_epi64(c, d),
        ])
    }
}

/// # Safety
///
/// The CPU must have AVX2, and each pointer must be valid for reading 32 bytes.
#[inline(always)]
pub(super) unsafe fn load_x4([p, q, r, s]: [*const u8; 4]) -> [__m256i; 4] {
    // SAFETY: the caller vouches for the CPU and the bytes.
    unsafe {
        let pr01 = _mm256_loadu2_m128i(r.cast(), p.cast());
        let qs01 = _mm256_loadu2_m128i(s.cast(), q.cast());
        let pr23 = _mm256_loadu2_m128i(r.add(16).cast(), p.add(16).cast());
        let qs23 = _mm256_loadu2_m128i(s.add(16).cast(), q.add(16).cast());
        [
            _mm256_unpacklo_epi64(pr01, qs01),
            _mm256_unpackhi_epi64(pr01, qs01),
            _mm256_unpacklo_epi64(pr23, qs23),
            _mm256_unpackhi_epi64(pr23, qs23),
        ]
    }
}

/// # Safety
///
/// The CPU must have AVX2.
#[inline(always)]
pub(super) unsafe fn rows_x4([a, b, c, d]: [__m256i; 4]) -> [[u64; 4]; 4] {
    // SAFETY: the caller vouches for the CPU, and any bits are valid integers.
    unsafe {
        let (pr01, qs01) = (_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b));
        let (pr23, qs23) = (_mm256_unpacklo_epi64(c, d), _mm256_unpackhi_epi64(c, d));
        core::mem::transmute([
            _mm256_permute2x128_si256::<0x20>(pr01, pr23),
            _mm256_permute2x128_si256::<0x20>(qs01, qs23),
            _mm256_permute2x128_si256::<0x31>(pr01, pr23),
            _mm256_permute2x128_si256::<0x31>(qs01, qs23),
        ])
    }
}

/// `_mm512_shuffle_i64x2` selectors: quarters 0 and 2 of each source, and quarters 1 and 3.
const EVEN_QUARTERS: i32 = 0b10_00_10_00;
const ODD_QUARTERS: i32 = 0b11_01_11_01;

/// # Safety
///
/// The CPU must have AVX-512F, and each pointer must be valid for reading 32 bytes.
#[inline(always)]
pub(super) unsafe fn load_x8(sources: [*const u8; 8]) -> [__m512i; 4] {
    // SAFETY: the caller vouches for the CPU and the bytes.
    unsafe {
        macro_rules! halves {
            ($low:literal, $high:literal) => {
                _mm512_inserti64x4::<1>(
                    _mm512_castsi256_si512(_mm256_loadu_si256(sources[$low].cast())),
                    _mm256_loadu_si256(sources[$high].cast()),
                )
            };
        }
        // Digits before the underscore name states, and those after it lanes.
        let (s02, s13, s46, s57) = (halves!(0, 2), halves!(1, 3), halves!(4, 6), halves!(5, 7));
        let (s0123_02, s0123_13) =
            (_mm512_unpacklo_epi64(s02, s13), _mm512_unpackhi_epi64(s02, s13));
        let (s4567_02, s4567_13) =
            (_mm512_unpacklo_epi64(s46, s57), _mm512_unpackhi_epi64(s46, s57));
        [
            _mm512_shuffle_i64x2::<EVEN_QUARTERS>(s0123_02, s4567_02),
            _mm512_shuffle_i64x2::<EVEN_QUARTERS>(s0123_13, s4567_13),
            _mm512_shuffle_i64x2::<ODD_QUARTERS>(s0123_02, s4567_02),
            _mm512_shuffle_i64x2::<ODD_QUARTERS>(s0123_13, s4567_13),
        ]
    }
}

/// # Safety
///
/// The CPU must have AVX-512F.
#[inline(always)]
pub(super) unsafe fn rows_x8([a, b, c, d]: [__m512i; 4]) -> [[u64; 4]; 8] {
    // SAFETY: the caller vouches for the CPU, AVX-512F implies AVX2, and a 512-bit register is two
    // 256-bit ones, the low half first.
    unsafe {
        let [a, b, c, d] = core::mem::transmute::<[__m512i; 4], [[__m256i; 2]; 4]>([a, b, c, d]);
        let [s0, s1, s2, s3] = rows_x4([a[0], b[0], c[0], d[0]]);
        let [s4, s5, s6, s7] = rows_x4([a[1], b[1], c[1], d[1]]);
        [s0, s1, s2, s3, s4, s5, s6, s7]
    }
}

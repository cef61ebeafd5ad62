//! WebAssembly. Without SIMD, `portable` takes the one-way kernel from here.
//!
//! Here the engine, not LLVM, allocates registers and orders instructions, and every copy of a
//! round is more to download. So this back end has rounds of its own, each compiled once. In V8
//! they are about a quarter faster than the shared one.
//!
//! Eight sliced states do not pay here: in V8 on a Zen 3 they are an eighth slower than two plain ones.

/// `[body(0), …, body(4)]`, with the index a constant at every level of optimisation.
macro_rules! five {
    ($index:ident => $body:expr) => {
        five!($index => $body; 0 1 2 3 4)
    };
    ($index:ident => $body:expr; $($value:literal)+) => {
        [$({
            let $index: usize = $value;
            $body
        }),+]
    };
}

pub(super) mod one_way;
#[cfg(target_feature = "simd128")]
mod two_way;

#[cfg(target_feature = "simd128")]
pub(super) use self::two_way::hash_group;

#[cfg(target_feature = "simd128")]
pub(super) const SIMD128: super::Code = super::Code {
    name: "simd128",
    // An engine without SIMD refuses the whole module, so there is nothing to detect.
    is_supported: || true,
    single: one_way::KERNEL,
    wide: &[two_way::KERNEL],
    // It is called by name, so that a program with no batches need not download it.
    hash_group: None,
    has_sliced: false,
};

/// π: lane (x, y) of its result comes from this column of plane x.
#[inline(always)]
const fn source_column(x: usize, y: usize) -> usize {
    (x + 3 * y) % 5
}

//! Which code runs the permutation, and the only calls into it.

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod aarch64;
mod bit_interleaved;
mod complemented;
mod portable;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86;

use core::fmt;

use crate::bit_interleaving;
use crate::kernel::sliced::Sliced;
use crate::kernel::{Blocks, Group, HashGroup, Single, Wide};
use crate::optimisation::is_optimised;
use crate::rate::Rate;
use crate::storage::Lanes;

/// The back ends compiled for this target, the fastest first. The last runs everywhere.
const CANDIDATES: &[&Code] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &x86::AVX512,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &x86::AVX2,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &x86::BMI,
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    &x86::SSE2,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    &wasm::SIMD128,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    #[cfg(target_os = "linux")]
    &aarch64::neoverse::SHA3_HYBRID_ON_V,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    #[cfg(target_os = "linux")]
    &aarch64::neoverse::SHA3_HYBRID_ON_N,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    &aarch64::WITH_SHA3[0],
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    &aarch64::WITH_SHA3[1],
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    #[cfg(target_os = "linux")]
    &aarch64::neoverse::NEON_HYBRID,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    &aarch64::NEON,
    // A target's states are either all bit-interleaved or all plain, so it gets only one of these.
    if bit_interleaving::ENABLED { &bit_interleaved::BIT_INTERLEAVED } else { &portable::PORTABLE },
];

/// The target's sliced kernel. It is not part of a [`Code`], so that a program which gives it no work
/// need not contain it.
const SLICED: &[Sliced] = &[
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    x86::sliced::KERNEL,
];

/// The most states that a vector of any back end of this target holds side by side.
pub const MAX_WIDTH: usize = {
    let (mut most, mut index) = (1, 0);
    while index < CANDIDATES.len() {
        if CANDIDATES[index].width() > most {
            most = CANDIDATES[index].width();
        }
        index += 1;
    }
    most
};

/// The most messages in a group, on any back end of this target.
pub const MAX_GROUP: usize = if let [kernel] = SLICED { kernel.width } else { MAX_WIDTH };

/// What a back end consists of.
struct Code {
    name: &'static str,
    /// Whether to offer it. That must imply every CPU feature that its kernels need.
    is_supported: fn() -> bool,
    single: Single,
    /// Narrowest first. A part-filled kernel must be cheaper than any set of narrower ones.
    wide: &'static [Wide],
    /// For as many messages as the widest of those holds.
    hash_group: Option<HashGroup>,
    /// Whether it gives more states than those hold to [`SLICED`].
    has_sliced: bool,
}

impl Code {
    const fn width(&self) -> usize {
        match self.wide.last() {
            Some(widest) => widest.width,
            None => 1,
        }
    }
}

/// An implementation of Keccak-p\[1600\] that this CPU can run.
///
/// Everything uses [`Backend::detect`] unless it is given another. All back ends compute the same
/// results, so choose one only to test or to measure it.
///
/// ```
/// use keccak_p::{Backend, State};
///
/// println!("using {}", Backend::detect().name());
/// for backend in Backend::available() {
///     State::with_backend(backend).permute(12);
/// }
/// ```
#[derive(Clone, Copy)]
pub struct Backend(
    // Only `detect` and `available` set this, and only to code that the CPU supports.
    &'static Code,
);

impl Backend {
    /// The fastest back end for this CPU. The CPU is asked once; later calls are cheap.
    ///
    /// In a debug build that is not optimised, the fastest is one without SIMD.
    #[must_use]
    #[inline]
    pub fn detect() -> Self {
        // WebAssembly has nothing to detect, and this keeps the other code out of its download.
        if cfg!(target_arch = "wasm32") {
            return Self(CANDIDATES[0]);
        }
        Self::available().next().expect("the last back end runs everywhere")
    }

    /// Every back end that this CPU can run, starting with the one that [`detect`](Self::detect)
    /// gives. One that is made for particular cores is left out on the others.
    #[inline]
    pub fn available() -> impl Iterator<Item = Self> + Clone {
        // Without optimisation SIMD is slow, so the back ends that use it come last. WebAssembly keeps
        // its order, which `detect` relies on.
        let is_slow = |code: &&&Code| {
            !cfg!(target_arch = "wasm32") && !code.wide.is_empty() && !is_optimised()
        };
        let fast = CANDIDATES.iter().filter(move |code| !is_slow(code));
        let codes = fast.chain(CANDIDATES.iter().filter(is_slow));
        codes.filter(|code| (code.is_supported)()).map(|&code| Self(code))
    }

    /// A short lower-case name, such as `avx2` or `portable`.
    #[must_use]
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The most states that this back end permutes at once.
    #[inline]
    pub(crate) fn width(self) -> usize {
        self.0.width()
    }

    #[inline(always)]
    pub(crate) fn sliced_width_for(self, count: usize) -> Option<usize> {
        self.sliced().filter(|kernel| count >= kernel.fewest).map(|kernel| kernel.width)
    }

    #[inline(always)]
    fn sliced(self) -> Option<Sliced> {
        const { SLICED.first().copied() }.filter(|_| self.0.has_sliced)
    }

    #[inline]
    pub(crate) fn hash_sliced(self, group: &Group, outputs: &mut [&mut [u8]]) {
        let kernel = self.sliced().expect("only a back end with a sliced kernel is given its work");
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { (kernel.hash)(group, outputs) }
    }

    #[inline]
    pub(crate) fn absorb_sliced(self, states: &mut [&mut [u8]], blocks: &Blocks, rounds: usize) {
        let kernel = self.sliced().expect("only a back end with a sliced kernel is given its work");
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { (kernel.absorb)(states, blocks, rounds) }
    }

    #[inline]
    pub(crate) fn permute(self, state: &mut [u64; 25], rounds: usize) {
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { (self.0.single.permute)(state, rounds) }
    }

    #[inline]
    pub(crate) fn first_plane(self, state: &mut [u64; 25], rounds: usize) {
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { (self.0.single.first_plane)(state, rounds) }
    }

    #[inline]
    pub(crate) fn permuted(self, lanes: &Lanes<1>, rounds: usize) -> Lanes<1> {
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { (self.0.single.permuted)(lanes, rounds) }
    }

    #[inline]
    pub(crate) fn absorb(
        self,
        state: &mut [u64; 25],
        input: &[u8],
        rate: Rate,
        rounds: usize,
    ) -> usize {
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { (self.0.single.absorb)(state, input, rate, rounds) }
    }

    #[inline]
    pub(crate) fn hash_group(self, group: &Group, outputs: &mut [&mut [u8]]) {
        let kernel = self.0.hash_group;
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        let kernel = kernel.or(Some(wasm::hash_group));
        let kernel = kernel.expect("only a back end with vectors is given groups");
        // SAFETY: a `Backend` holds only code that the CPU supports.
        unsafe { kernel(group, outputs) }
    }

    /// Permutes states of plain lanes that lie one after another.
    pub(crate) fn permute_separate(self, mut states: &mut [[u64; 25]], rounds: usize) {
        while let Some(kernel) = self.kernel_for(states.len()) {
            let group;
            (group, states) = states.split_at_mut(kernel.width.min(states.len()));
            // SAFETY: a `Backend` holds only code that the CPU supports.
            unsafe { (kernel.permute_separate)(group, rounds) }
        }
        for state in states {
            bit_interleaving::with_stored_form(state, |state| self.permute(state, rounds));
        }
    }

    /// Permutes the first `count` of `N` interleaved states. It may scramble the others.
    #[inline]
    pub(crate) fn permute_interleaved<const N: usize>(
        self,
        lanes: &mut [[u64; N]; 25],
        count: usize,
        rounds: usize,
    ) {
        let mut first = 0;
        while let Some(kernel) = self.kernel_for(count.saturating_sub(first)) {
            // SAFETY: a `Backend` holds only code that the CPU supports.
            unsafe { (kernel.permute)(&mut lanes.as_flattened_mut()[first..], N, rounds) };
            first += kernel.width;
        }
        for index in first..count {
            with_one(lanes, index, |state| self.permute(state, rounds));
        }
    }

    /// Absorbs each input into the interleaved state with its index. It may scramble the others.
    #[inline]
    pub(crate) fn absorb_interleaved<const N: usize>(
        self,
        lanes: &mut [[u64; N]; 25],
        blocks: &Blocks,
        rounds: usize,
    ) {
        let count = blocks.inputs.len();
        let mut first = 0;
        while let Some(kernel) = self.kernel_for(count.saturating_sub(first)) {
            let group = Blocks { inputs: &blocks.inputs[first..], ..*blocks };
            // SAFETY: a `Backend` holds only code that the CPU supports.
            unsafe { (kernel.absorb)(&mut lanes.as_flattened_mut()[first..], N, &group, rounds) };
            first += kernel.width;
        }
        for index in first..count {
            let input = &blocks.inputs[index][..blocks.len];
            with_one(lanes, index, |state| {
                self.absorb(state, input, blocks.rate, rounds);
            });
        }
    }

    /// The narrowest kernel that holds `count` states, or else the widest. There is none if so few are
    /// faster one at a time.
    #[inline]
    fn kernel_for(self, count: usize) -> Option<&'static Wide> {
        let wide = if count > 1 { self.0.wide } else { &[] };
        let kernel = wide.iter().find(|kernel| kernel.width >= count).or(wide.last());
        kernel.filter(|kernel| count >= kernel.fewest)
    }
}

/// Lends one of `N` interleaved states to single-state code.
pub(crate) fn with_one<const N: usize>(
    lanes: &mut [[u64; N]; 25],
    index: usize,
    action: impl FnOnce(&mut [u64; 25]),
) {
    let mut state = core::array::from_fn(|lane| lanes[lane][index]);
    action(&mut state);
    for (row, lane) in lanes.iter_mut().zip(state) {
        row[index] = lane;
    }
}

impl Default for Backend {
    fn default() -> Self {
        Self::detect()
    }
}

impl PartialEq for Backend {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Backend {}

impl fmt::Debug for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Backend").field(&self.name()).finish()
    }
}

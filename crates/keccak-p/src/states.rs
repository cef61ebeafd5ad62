//! Several opaque states, permuted together.

use core::fmt;

use crate::Backend;
use crate::backend::with_one;
use crate::bytes;
use crate::permutations::check_rounds;
use crate::storage::{Lanes, check_range, is_width};

/// `N` Keccak-p\[1600\] states that are permuted together: the designers' PlSnP interface.
///
/// Use it to run one mode on several independent inputs. `N` is 2, 4 or 8, on every CPU: where the
/// vectors are narrower, the states take turns. The byte methods are those of
/// [`State`](crate::State), with the index of a state first.
///
/// ```
/// use keccak_p::States;
///
/// // SHAKE128 of four short seeds.
/// let mut states = States::<4>::new();
/// for (index, seed) in [&b""[..], b"a", b"b", b"c"].into_iter().enumerate() {
///     states.add_bytes(index, 0, seed);
///     states.add_byte(index, seed.len(), 0x1F);
///     states.add_byte(index, 167, 0x80);
/// }
/// states.permute_all(24);
///
/// let mut output = [0; 4];
/// states.extract_bytes(0, 0, &mut output);
/// assert_eq!(output, [0x7F, 0x9C, 0x2B, 0xA4]);
/// ```
///
/// Other sizes do not compile:
///
/// ```compile_fail,E0080
/// keccak_p::States::<3>::new();
/// ```
///
/// # Panics
///
/// A method panics, and changes nothing, if `index` is not below `N`, if the bytes that it is given
/// reach past byte 200 of a state, or if `rounds` is not in `1..=24`.
#[derive(Clone)]
// No vector straddles two cache lines.
#[repr(C, align(64))]
pub struct States<const N: usize> {
    pub(crate) lanes: Lanes<N>,
    pub(crate) backend: Backend,
}

impl<const N: usize> States<N> {
    /// `N` states of zeros, on the fastest back end.
    #[must_use]
    #[inline]
    pub fn new() -> Self {
        Self::with_backend(Backend::detect())
    }

    /// `N` states of zeros, on a chosen back end.
    #[must_use]
    #[inline]
    pub fn with_backend(backend: Backend) -> Self {
        const { assert!(N > 1 && is_width(N), "States<N> needs N of 2, 4 or 8") };
        Self { lanes: [[0; N]; 25], backend }
    }

    /// The back end that permutes these states.
    #[must_use]
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// Sets one state to zero.
    #[track_caller]
    #[inline]
    pub fn reset(&mut self, index: usize) {
        Self::check_index(index);
        for row in &mut self.lanes {
            row[index] = 0;
        }
    }

    /// Sets every state to zero.
    #[inline]
    pub fn reset_all(&mut self) {
        self.lanes = [[0; N]; 25];
    }

    /// XORs `byte` into one state at `offset`.
    #[track_caller]
    #[inline]
    pub fn add_byte(&mut self, index: usize, offset: usize, byte: u8) {
        bytes::add_byte(&mut self.lanes, Self::check_index(index), offset, byte);
    }

    /// XORs `bytes` into one state from `offset` on.
    #[track_caller]
    #[inline]
    pub fn add_bytes(&mut self, index: usize, offset: usize, bytes: &[u8]) {
        bytes::add(&mut self.lanes, Self::check_index(index), offset, bytes);
    }

    /// Replaces one state's bytes from `offset` on.
    #[track_caller]
    pub fn overwrite_bytes(&mut self, index: usize, offset: usize, bytes: &[u8]) {
        bytes::overwrite(&mut self.lanes, Self::check_index(index), offset, bytes);
    }

    /// Sets `len` bytes of one state, from `offset` on, to zero.
    #[track_caller]
    pub fn overwrite_with_zeros(&mut self, index: usize, offset: usize, len: usize) {
        bytes::clear(&mut self.lanes, Self::check_index(index), offset, len);
    }

    /// Fills `output` with one state's bytes from `offset` on.
    #[track_caller]
    #[inline]
    pub fn extract_bytes(&self, index: usize, offset: usize, output: &mut [u8]) {
        bytes::extract(&self.lanes, Self::check_index(index), offset, output);
    }

    /// XORs one state's bytes from `offset` on into `data`.
    #[track_caller]
    pub fn extract_and_add_bytes(&self, index: usize, offset: usize, data: &mut [u8]) {
        bytes::extract_and_add(&self.lanes, Self::check_index(index), offset, data);
    }

    /// [`add_bytes`](Self::add_bytes) on every state, each with its own bytes.
    #[track_caller]
    pub fn add_bytes_all(&mut self, offset: usize, inputs: [&[u8]; N]) {
        Self::check_ranges(offset, &inputs);
        for (index, bytes) in inputs.into_iter().enumerate() {
            self.add_bytes(index, offset, bytes);
        }
    }

    /// [`overwrite_bytes`](Self::overwrite_bytes) on every state, each with its own bytes.
    #[track_caller]
    pub fn overwrite_bytes_all(&mut self, offset: usize, inputs: [&[u8]; N]) {
        Self::check_ranges(offset, &inputs);
        for (index, bytes) in inputs.into_iter().enumerate() {
            self.overwrite_bytes(index, offset, bytes);
        }
    }

    /// [`extract_bytes`](Self::extract_bytes) on every state, each to its own output.
    #[track_caller]
    pub fn extract_bytes_all(&self, offset: usize, outputs: [&mut [u8]; N]) {
        Self::check_ranges(offset, &outputs);
        for (index, output) in outputs.into_iter().enumerate() {
            self.extract_bytes(index, offset, output);
        }
    }

    /// [`extract_and_add_bytes`](Self::extract_and_add_bytes) on every state, each with its own data.
    #[track_caller]
    pub fn extract_and_add_bytes_all(&self, offset: usize, data: [&mut [u8]; N]) {
        Self::check_ranges(offset, &data);
        for (index, data) in data.into_iter().enumerate() {
            self.extract_and_add_bytes(index, offset, data);
        }
    }

    /// Applies Keccak-p\[1600, `rounds`\] to one state.
    #[track_caller]
    pub fn permute(&mut self, index: usize, rounds: usize) {
        check_rounds(rounds, 24);
        let backend = self.backend;
        with_one(&mut self.lanes, Self::check_index(index), |state| {
            backend.permute(state, rounds);
        });
    }

    /// Applies Keccak-p\[1600, `rounds`\] to every state, as many at once as the CPU can.
    #[track_caller]
    #[inline]
    pub fn permute_all(&mut self, rounds: usize) {
        check_rounds(rounds, 24);
        self.backend.permute_interleaved(&mut self.lanes, N, rounds);
    }

    #[track_caller]
    #[inline]
    fn check_index(index: usize) -> usize {
        assert!(index < N, "there are {N} states, so none has index {index}");
        index
    }

    #[track_caller]
    fn check_ranges(offset: usize, slices: &[impl AsRef<[u8]>; N]) {
        for slice in slices {
            check_range(offset, slice.as_ref().len());
        }
    }
}

impl<const N: usize> Default for States<N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<const N: usize> fmt::Debug for States<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "States<{N}> {{ .. }}")
    }
}

impl<const N: usize> Drop for States<N> {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.lanes);
    }
}

#[cfg(feature = "zeroize")]
impl<const N: usize> zeroize::ZeroizeOnDrop for States<N> {}

//! One opaque state.

use core::fmt;

use crate::permutations::check_rounds;
use crate::storage::{Lanes, STATE_BYTES, check_range};
use crate::{Backend, bit_interleaving, bytes};

/// Whether a state's memory is its bytes in the standard's order, and a plain copy is the fastest way to
/// read a few of them. In WebAssembly a copy is a call out of the module.
///
/// Such a copy leaves nothing on the stack, whereas any other way of reading may leave a whole lane there.
pub const LIES_AS_BYTES: bool =
    cfg!(all(target_endian = "little", not(target_arch = "wasm32"))) && !bit_interleaving::ENABLED;

/// A Keccak-p\[1600\] state of 200 bytes, to build a mode on: the designers' SnP interface.
///
/// Prefer it to [`p1600`](crate::p1600) when your data is bytes. It takes care of byte order, and
/// keeps its lanes in the form that the back end permutes fastest.
///
/// ```
/// use keccak_p::State;
///
/// // SHA3-256 of a message shorter than its rate of 136 bytes.
/// let mut state = State::new();
/// state.add_bytes(0, b"abc");
/// state.add_byte(3, 0x06);
/// state.add_byte(135, 0x80);
/// state.permute(24);
///
/// let mut digest = [0; 32];
/// state.extract_bytes(0, &mut digest);
/// assert_eq!(digest[..4], [0x3A, 0x98, 0x5D, 0xA7]);
/// ```
///
/// # Panics
///
/// A method panics, and changes nothing, if the bytes that it is given reach past byte 200.
#[derive(Clone)]
pub struct State {
    pub(crate) lanes: Lanes<1>,
    pub(crate) backend: Backend,
}

impl State {
    /// A state of zeros, on the fastest back end.
    #[must_use]
    #[inline]
    pub fn new() -> Self {
        Self::with_backend(Backend::detect())
    }

    /// A state of zeros, on a chosen back end.
    #[must_use]
    #[inline]
    pub fn with_backend(backend: Backend) -> Self {
        Self { lanes: [[0]; 25], backend }
    }

    /// The back end that permutes this state.
    #[must_use]
    #[inline]
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// Sets every byte to zero.
    #[inline]
    pub fn reset(&mut self) {
        self.lanes = [[0]; 25];
    }

    /// XORs `byte` into the state at `offset`, as padding does.
    #[track_caller]
    #[inline]
    pub fn add_byte(&mut self, offset: usize, byte: u8) {
        bytes::add_byte(&mut self.lanes, 0, offset, byte);
    }

    /// XORs `bytes` into the state from `offset` on, as a sponge absorbs.
    #[track_caller]
    #[inline]
    pub fn add_bytes(&mut self, offset: usize, bytes: &[u8]) {
        bytes::add(&mut self.lanes, 0, offset, bytes);
    }

    /// Replaces the state's bytes from `offset` on, as a duplex does to decrypt.
    #[track_caller]
    pub fn overwrite_bytes(&mut self, offset: usize, bytes: &[u8]) {
        bytes::overwrite(&mut self.lanes, 0, offset, bytes);
    }

    /// Sets `len` bytes from `offset` on to zero, as a mode does to make a step irreversible.
    #[track_caller]
    pub fn overwrite_with_zeros(&mut self, offset: usize, len: usize) {
        bytes::clear(&mut self.lanes, 0, offset, len);
    }

    /// Fills `output` with the state's bytes from `offset` on, as a sponge squeezes.
    #[track_caller]
    #[inline]
    pub fn extract_bytes(&self, offset: usize, output: &mut [u8]) {
        if !LIES_AS_BYTES {
            return bytes::extract(&self.lanes, 0, offset, output);
        }
        check_range(offset, output.len());
        output.copy_from_slice(&self.as_bytes()[offset..][..output.len()]);
    }

    /// XORs the state's bytes from `offset` on into `data`, as a stream cipher does.
    #[track_caller]
    pub fn extract_and_add_bytes(&self, offset: usize, data: &mut [u8]) {
        bytes::extract_and_add(&self.lanes, 0, offset, data);
    }

    /// Applies Keccak-p\[1600, `rounds`\].
    ///
    /// # Panics
    ///
    /// If `rounds` is not in `1..=24`.
    #[track_caller]
    #[inline]
    pub fn permute(&mut self, rounds: usize) {
        check_rounds(rounds, 24);
        self.backend.permute(self.lanes_mut(), rounds);
    }

    #[inline]
    pub(crate) fn lanes_mut(&mut self) -> &mut [u64; 25] {
        self.lanes.as_flattened_mut().try_into().expect("25 rows of one lane")
    }
}

/// For code that takes a state as bytes. It is on little-endian targets with plain lanes.
#[allow(dead_code, reason = "some targets have no such kernel")]
impl State {
    #[inline(always)]
    pub(crate) fn as_bytes(&self) -> &[u8; STATE_BYTES] {
        // SAFETY: the lanes are this many bytes, with no padding.
        unsafe { &*(&raw const self.lanes).cast() }
    }

    #[inline(always)]
    pub(crate) fn as_bytes_mut(&mut self) -> &mut [u8; STATE_BYTES] {
        // SAFETY: as above, and any bytes are valid lanes.
        unsafe { &mut *(&raw mut self.lanes).cast() }
    }
}

impl Default for State {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("State").finish_non_exhaustive()
    }
}

impl Drop for State {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.lanes);
    }
}

#[cfg(feature = "zeroize")]
impl zeroize::ZeroizeOnDrop for State {}

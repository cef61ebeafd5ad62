//! One hash on many machines. For experts: most programs want [`Kt::update`].
//!
//! KangarooTwelve hashes each chunk of 8192 bytes but the first to a short chaining value. So
//! workers can each [`hash`] a run of whole chunks, and send 1/256 of the data (1/128 for KT256 and
//! M14) to one hasher, which [`absorb`]s it in place of the bytes. The first chunk and the ragged
//! tail travel as bytes, and go to [`Kt::update`].
//!
//! ```
//! use kangarootwelve::leaves::{self, CHUNK_LEN};
//! use kangarootwelve::{Kt128, kt128};
//!
//! let object = vec![7; 100 * CHUNK_LEN + 123];
//! let (start, end) = (CHUNK_LEN, 100 * CHUNK_LEN);
//!
//! // On a worker:
//! let mut values = vec![0; 99 * 32];
//! leaves::hash::<Kt128>(start as u64, &object[start..end], &mut values)?;
//!
//! // On the machine that finishes:
//! let mut hasher = Kt128::new();
//! hasher.update(&object[..start]);
//! leaves::absorb(&mut hasher, start as u64, &values)?;
//! hasher.update(&object[end..]);
//! assert_eq!(hasher.finalize(), kt128(&object));
//! # Ok::<(), leaves::Error>(())
//! ```
//!
//! A worker needs no Rust. A chaining value is the first 32 bytes of TurboSHAKE128 (for KT256, 64 of
//! TurboSHAKE256) of the chunk, with the domain byte `0x0B`.
//!
//! **The finisher trusts its workers.** It cannot tell wrong values, or those of another
//! algorithm, from right ones: it gets the digest of some other message.

pub(crate) mod check;

use core::fmt;

use crate::{HopMac, Kt, tree};

/// The size of a chunk in bytes.
pub const CHUNK_LEN: usize = tree::CHUNK_LEN;

/// [`Kt128`](crate::Kt128), [`Kt256`](crate::Kt256) or [`M14`](crate::M14); or a [`HopMac`], whose
/// chaining values are those of its hash, so that only the machine that finishes needs the key.
pub trait Algorithm: sealed::Sealed {
    /// The size of a chaining value in bytes.
    const VALUE_LEN: usize;
}

impl<const N: usize, const ROUNDS: usize> Algorithm for Kt<N, ROUNDS> {
    const VALUE_LEN: usize = N;
}

impl<const N: usize> Algorithm for HopMac<N> {
    const VALUE_LEN: usize = N;
}

mod sealed {
    use keccak_sponge::internal::Tree as _;

    use crate::{Backend, HopMac, Kt, tree};

    /// The work itself, on arguments that have been checked.
    #[doc(hidden)]
    pub trait Sealed {
        fn hash_leaves(chunks: &[u8], values: &mut [u8]);
        fn offset(&self) -> u64;
        fn absorb_values(&mut self, values: &[u8]);
    }

    impl<const N: usize, const ROUNDS: usize> Sealed for Kt<N, ROUNDS> {
        fn hash_leaves(chunks: &[u8], values: &mut [u8]) {
            tree::leaves(Self::PARAMS, Backend::detect()).hash(chunks, values);
        }

        fn offset(&self) -> u64 {
            self.count()
        }

        fn absorb_values(&mut self, values: &[u8]) {
            self.flush(&[]).absorb_values(values);
        }
    }

    impl<const N: usize> Sealed for HopMac<N> {
        fn hash_leaves(chunks: &[u8], values: &mut [u8]) {
            Kt::<N, 12>::hash_leaves(chunks, values);
        }

        fn offset(&self) -> u64 {
            self.count()
        }

        fn absorb_values(&mut self, values: &[u8]) {
            self.message.absorb_values(values);
        }
    }
}

/// Fills `values` with the chaining values of `chunks`, which lie at `offset` in the message.
///
/// # Errors
///
/// If `offset` is 0 or not a multiple of [`CHUNK_LEN`], if `chunks` is not whole chunks, or if
/// `values` is not one chaining value for each. `values` is then unchanged.
pub fn hash<A: Algorithm>(offset: u64, chunks: &[u8], values: &mut [u8]) -> Result<(), Error> {
    check::to_hash(A::VALUE_LEN, offset, chunks.len(), values.len())?;
    A::hash_leaves(chunks, values);
    Ok(())
}

/// Appends to `hasher`'s message the chunks at `offset`, given their chaining values.
///
/// # Errors
///
/// If `offset` is 0, not a multiple of [`CHUNK_LEN`] or not the hasher's [`count`](Kt::count), or if
/// `values` is not whole chaining values. The hasher is then unchanged.
pub fn absorb<A: Algorithm>(hasher: &mut A, offset: u64, values: &[u8]) -> Result<(), Error> {
    check::to_absorb(A::VALUE_LEN, hasher.offset(), offset, values.len())?;
    hasher.absorb_values(values);
    Ok(())
}

/// Why [`hash`] or [`absorb`] refused its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The offset is 0, but the first chunk has no chaining value.
    FirstChunk,
    /// The offset is inside a chunk.
    Misaligned {
        /// The offset given.
        offset: u64,
    },
    /// The values do not follow what the hasher has taken.
    OutOfOrder {
        /// The offset given.
        offset: u64,
        /// The hasher's count.
        count: u64,
    },
    /// The input ends inside a chunk.
    PartialChunk {
        /// The input's length.
        len: usize,
    },
    /// The values end inside a chaining value.
    PartialValue {
        /// Their length.
        len: usize,
    },
    /// The output is not one chaining value for each chunk.
    WrongOutputLength {
        /// The output's length.
        found: usize,
        /// The length that it needs.
        expected: usize,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FirstChunk => {
                f.write_str("the first chunk has no chaining value: pass it as bytes")
            }
            Self::Misaligned { offset } => {
                write!(f, "offset {offset} is not a multiple of {CHUNK_LEN}")
            }
            Self::OutOfOrder { offset, count } => {
                write!(f, "the values are for offset {offset}, but the hasher is at {count}")
            }
            Self::PartialChunk { len } => {
                write!(f, "{len} bytes are not whole chunks of {CHUNK_LEN}: pass the tail as bytes")
            }
            Self::PartialValue { len } => write!(f, "{len} bytes are not whole chaining values"),
            Self::WrongOutputLength { found, expected } => {
                write!(f, "the chaining values take {expected} bytes, but the output has {found}")
            }
        }
    }
}

impl core::error::Error for Error {}

//! The envelope of an exported state: a header, the hasher's sponges, and a checksum.
//! docs/saved-states.md specifies it. Each hasher says which sponges it has, and each sponge writes
//! its own bytes.

use core::fmt;

use keccak_sponge::internal::{Absorber, Params, Rate, STATE_BYTES};

use crate::{Backend, Domain};

const MAGIC: [u8; 5] = *b"K12st";
const VERSION: u8 = 1;
const HEADER_LEN: usize = 16;
const CHECKSUM_LEN: usize = 16;

/// A [`SavedState`] has room for two sponges.
const MAX_LEN: usize = saved_len(2);

/// Every count is below this, so that no update can overflow it. To hash as much would take decades.
const COUNT_LIMIT: u64 = 3 << 62;

/// A count after `len` more bytes.
///
/// Only a made-up state comes near the limit. Its count then steps back, by a multiple of the chunk
/// size and of both rates, so that every sponge keeps its place and what exports still imports.
#[inline]
pub const fn count_after(count: u64, len: u64) -> u64 {
    const STEP_BACK: u64 = (8192 * 21 * 17) << 40;
    let count = count + len;
    if count < COUNT_LIMIT { count } else { count - STEP_BACK }
}

/// The algorithms, with their codes in the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Algorithm {
    TurboShake128 = 1,
    TurboShake256 = 2,
    Kt128 = 3,
    Kt256 = 4,
    M14 = 5,
}

impl Algorithm {
    /// The name that the RFC or the paper uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TurboShake128 => "TurboSHAKE128",
            Self::TurboShake256 => "TurboSHAKE256",
            Self::Kt128 => "KT128",
            Self::Kt256 => "KT256",
            Self::M14 => "M14",
        }
    }

    fn from_code(code: u8) -> Option<Self> {
        [Self::TurboShake128, Self::TurboShake256, Self::Kt128, Self::Kt256, Self::M14]
            .into_iter()
            .find(|&algorithm| algorithm as u8 == code)
    }
}

/// A hasher as bytes, from `export_state`. Get them with [`AsRef`].
///
/// The bytes depend only on the algorithm and the input: not on the target, the back end or how
/// the input was sliced. Every later release will import them.
///
/// **Guard a state as you would the message.** It holds the latest input in the clear, or in a form
/// that is easily undone. Its checksum detects accidents, not forgery: whoever can change a state
/// controls the digest.
#[derive(Clone)]
pub struct SavedState {
    bytes: [u8; MAX_LEN],
    len: usize,
}

/// What a saved state says besides its algorithm and its sponges.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    /// TurboSHAKE's domain byte, which opening does not check. Other hashers write zero.
    pub domain: u8,
    /// The length of the message so far.
    pub count: u64,
}

impl Header {
    /// Saves a hasher that consists of these sponges.
    pub fn seal(self, algorithm: Algorithm, sponges: &[&Absorber]) -> SavedState {
        let mut saved = SavedState { bytes: [0; MAX_LEN], len: saved_len(sponges.len()) };
        let (body, checksum) = saved.bytes[..saved.len].split_at_mut(saved.len - CHECKSUM_LEN);
        body[..5].copy_from_slice(&MAGIC);
        body[5..8].copy_from_slice(&[VERSION, algorithm as u8, self.domain]);
        body[8..HEADER_LEN].copy_from_slice(&self.count.to_le_bytes());
        for (bytes, sponge) in body[HEADER_LEN..].as_chunks_mut().0.iter_mut().zip(sponges) {
            sponge.save(bytes);
        }
        checksum.copy_from_slice(&checksum_of(body));
        saved
    }

    /// Checks the envelope of a hasher that has `N` sponges, and gives their bytes.
    ///
    /// # Errors
    ///
    /// If `saved` is not a sound state of the `expected` algorithm.
    #[inline]
    pub fn open<const N: usize>(
        saved: &[u8],
        expected: Algorithm,
    ) -> Result<(Self, &[[u8; STATE_BYTES]; N]), ImportError> {
        let header = Self::check(saved, expected, saved_len(N))?;
        let sponges = saved[HEADER_LEN..].as_chunks().0.first_chunk();
        sponges.map(|sponges| (header, sponges)).ok_or(ImportError::Inconsistent)
    }

    fn check(saved: &[u8], expected: Algorithm, expected_len: usize) -> Result<Self, ImportError> {
        if saved.iter().zip(MAGIC).any(|(&byte, magic)| byte != magic) {
            return Err(ImportError::NotAState);
        }
        let (body, checksum) = saved.split_last_chunk().ok_or(ImportError::TooShort)?;
        let header = body.first_chunk::<HEADER_LEN>().ok_or(ImportError::TooShort)?;
        let [_, _, _, _, _, version, code, domain, count @ ..] = *header;
        let algorithm = Algorithm::from_code(code);

        // Every version ends in this checksum, so damage is never mistaken for a newer format.
        if u128::from_le_bytes(*checksum) != u128::from_le_bytes(checksum_of(body)) {
            // The caller may expect the wrong algorithm, and TurboSHAKE's states are the shortest.
            let is_short = saved.len()
                < match algorithm {
                    Some(Algorithm::TurboShake128 | Algorithm::TurboShake256) => saved_len(1),
                    _ => expected_len,
                };
            return Err(if is_short { ImportError::TooShort } else { ImportError::Damaged });
        }
        if version > VERSION {
            return Err(ImportError::NewerVersion { version });
        }
        if algorithm != Some(expected) {
            let found = algorithm.map_or("an unknown algorithm", Algorithm::name);
            return Err(ImportError::OtherAlgorithm { found, expected: expected.name() });
        }
        let count = u64::from_le_bytes(count);
        if version != VERSION || saved.len() != expected_len || count >= COUNT_LIMIT {
            return Err(ImportError::Inconsistent);
        }
        Ok(Self { domain, count })
    }
}

const fn saved_len(sponges: usize) -> usize {
    HEADER_LEN + sponges * STATE_BYTES + CHECKSUM_LEN
}

/// `TurboSHAKE128(body, 0x1F, 16)`
fn checksum_of(body: &[u8]) -> [u8; CHECKSUM_LEN] {
    let mut checksum = [0; CHECKSUM_LEN];
    let mut sponge = Absorber::new(Params::new(Rate::Bytes168, 12), Backend::detect());
    sponge.absorb(body);
    sponge.finish_into(Domain::DEFAULT.0, &mut checksum);
    checksum
}

impl AsRef<[u8]> for SavedState {
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

impl fmt::Debug for SavedState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SavedState").finish_non_exhaustive()
    }
}

impl Drop for SavedState {
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.bytes);
    }
}

#[cfg(feature = "zeroize")]
impl zeroize::ZeroizeOnDrop for SavedState {}

/// Why `import_state` refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImportError {
    /// The bytes do not begin as a saved state does.
    NotAState,
    /// The end of the state is missing.
    TooShort,
    /// The checksum does not match: bytes were changed or added.
    Damaged,
    /// The checksum matches, but no hasher can be in this state, or its count could overflow.
    Inconsistent,
    /// A later release wrote the state.
    NewerVersion {
        /// The state's format version.
        version: u8,
    },
    /// The state is sound, but belongs to another kind of hasher.
    OtherAlgorithm {
        /// The name of the algorithm that saved it.
        found: &'static str,
        /// The name of the algorithm that tried to import it.
        expected: &'static str,
    },
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAState => f.write_str("this is not a saved state, or its start is damaged"),
            Self::TooShort => f.write_str("the saved state is too short: its end is missing"),
            Self::Damaged => f.write_str("the saved state is damaged: its checksum does not match"),
            Self::Inconsistent => f.write_str(
                "the saved state is inconsistent: its fields disagree, or its count could overflow",
            ),
            Self::NewerVersion { version } => write!(
                f,
                "the saved state has the newer format {version}; this release reads up to {VERSION}"
            ),
            Self::OtherAlgorithm { found, expected } => {
                write!(f, "the saved state is for {found}, not {expected}")
            }
        }
    }
}

impl core::error::Error for ImportError {}

//! The format of exported states, shared with the tree hashers. docs/saved-states.md specifies it.

use core::fmt;

use crate::sponge::{Params, Sponge};
use crate::{Backend, TurboShake128};

const MAGIC: [u8; 5] = *b"K12st";
const VERSION: u8 = 1;
const HEADER_LEN: usize = 16;
const SPONGE_LEN: usize = 200;
const CHECKSUM_LEN: usize = 16;
const MAX_LEN: usize = HEADER_LEN + 2 * SPONGE_LEN + CHECKSUM_LEN;

/// No real message is longer, and from here no real input can overflow a 64-bit count.
const MAX_COUNT: u64 = u64::MAX / 2;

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

    fn saved_len(self) -> usize {
        match self {
            Self::TurboShake128 | Self::TurboShake256 => MAX_LEN - SPONGE_LEN,
            Self::Kt128 | Self::Kt256 | Self::M14 => MAX_LEN,
        }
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

impl SavedState {
    pub(crate) fn new(algorithm: Algorithm, domain: u8, count: u64, sponges: &[&Sponge]) -> Self {
        let mut saved = Self { bytes: [0; MAX_LEN], len: algorithm.saved_len() };
        let (body, checksum) = saved.bytes[..saved.len].split_at_mut(saved.len - CHECKSUM_LEN);
        body[..5].copy_from_slice(&MAGIC);
        body[5..8].copy_from_slice(&[VERSION, algorithm as u8, domain]);
        body[8..HEADER_LEN].copy_from_slice(&count.to_le_bytes());
        for (bytes, sponge) in body[HEADER_LEN..].chunks_mut(SPONGE_LEN).zip(sponges) {
            sponge.state.extract_bytes(0, bytes);
        }
        checksum.copy_from_slice(&checksum_of(body));
        saved
    }
}

/// Saves a tree hasher's final node and open leaf.
pub fn save_tree(algorithm: Algorithm, count: u64, sponges: [&Sponge; 2]) -> SavedState {
    SavedState::new(algorithm, 0, count, &sponges)
}

fn checksum_of(body: &[u8]) -> [u8; CHECKSUM_LEN] {
    let mut checksum = [0; CHECKSUM_LEN];
    TurboShake128::new().update(body).finalize_xof().squeeze(&mut checksum);
    checksum
}

/// The fields of a state whose envelope is sound.
#[derive(Debug)]
pub struct Contents<'a> {
    /// TurboSHAKE's domain byte, unchecked. Zero for a tree.
    pub domain: u8,
    /// The length of the message so far.
    pub count: u64,
    sponges: &'a [u8],
}

impl<'a> Contents<'a> {
    /// Checks everything but the domain byte and the sponges.
    ///
    /// # Errors
    ///
    /// If `saved` is not a sound state of the `expected` algorithm.
    pub fn open(saved: &'a [u8], expected: Algorithm) -> Result<Self, ImportError> {
        if saved.iter().zip(MAGIC).any(|(&byte, magic)| byte != magic) {
            return Err(ImportError::NotAState);
        }
        let (body, checksum) = saved.split_last_chunk().ok_or(ImportError::TooShort)?;
        let (header, sponges) =
            body.split_first_chunk::<HEADER_LEN>().ok_or(ImportError::TooShort)?;
        let [_, _, _, _, _, version, code, domain, count @ ..] = *header;
        let algorithm = Algorithm::from_code(code);

        // Every version ends in this checksum, so damage is never mistaken for a newer format.
        if u128::from_le_bytes(*checksum) != u128::from_le_bytes(checksum_of(body)) {
            // The algorithm's code may be the damaged byte, or the caller may expect the wrong one.
            let is_short = saved.len() < expected.saved_len()
                && algorithm.is_none_or(|algorithm| saved.len() < algorithm.saved_len());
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
        if version != VERSION || saved.len() != expected.saved_len() || count > MAX_COUNT {
            return Err(ImportError::Inconsistent);
        }
        Ok(Self { domain, count, sponges })
    }

    /// Restores the sponge with this index, given how many bytes it has absorbed.
    ///
    /// # Errors
    ///
    /// If the sponge is in its first block, and yet has bytes beyond those absorbed.
    pub fn sponge(
        &self,
        index: usize,
        params: Params,
        absorbed: u64,
    ) -> Result<Sponge, ImportError> {
        let bytes = &self.sponges[index * SPONGE_LEN..][..SPONGE_LEN];
        let position = (absorbed % params.rate() as u64) as usize;
        if absorbed == position as u64 && bytes[position..].iter().any(|&byte| byte != 0) {
            return Err(ImportError::Inconsistent);
        }
        let mut sponge = Sponge::new(params, Backend::detect());
        sponge.state.add_bytes(0, bytes);
        sponge.position = position as u8;
        Ok(sponge)
    }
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

//! A part's header: which range of which file it is for.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::ops::Range;

#[cfg(feature = "alloc")]
use super::VERSION;
use super::malformed::Defect;
use super::{CHECKSUM_LEN, Fraction};
use crate::Algorithm;
use crate::tree::CHUNK;

const MAGIC: &[u8] = b"K12pt";

/// The magic, the version and the header's length, which every version will keep.
pub(super) const PREAMBLE_LEN: usize = 8;

/// The codes are those of saved states.
const ALGORITHMS: [(u8, Algorithm); 3] =
    [(3, Algorithm::Kt128), (4, Algorithm::Kt256), (5, Algorithm::M14)];

const KEYED: u8 = 1;
const CUSTOMIZED: u8 = 2;

/// The longest name of a file. It leaves room for the other fields within the header's 16-bit length.
pub const MAX_NAME_LEN: usize = 65_000;

/// Which copy of the file was read, and in what state. A field that is unknown is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The file's inode number.
    pub inode: u64,
    /// When it was made, in nanoseconds since 1970.
    pub created: u64,
    /// When it was last written, in the same unit.
    pub modified: u64,
}

/// All that a header holds, except for the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// One of the tree hashes.
    pub algorithm: Algorithm,
    /// Whether the join must be given a key. The key itself leaves no trace in a part.
    pub is_keyed: bool,
    /// Whether the join must be given a customization string.
    pub is_customized: bool,
    /// Which part this is.
    pub fraction: Fraction,
    /// The length of the whole file.
    pub file_len: u64,
    /// Where the bytes were read.
    pub origin: Origin,
}

impl Header {
    /// An index's header. It says nothing of the file but its length, so equal files have equal indexes.
    pub fn of_index(algorithm: Algorithm, file_len: u64) -> Self {
        let (fraction, origin) = (Fraction::WHOLE, Origin::default());
        Self { algorithm, is_keyed: false, is_customized: false, fraction, file_len, origin }
    }

    /// The part's bytes of the file. The parts share the chunks as evenly as they can.
    pub fn range(&self) -> Range<u64> {
        let Fraction { index, count } = self.fraction;
        let chunks = u128::from(self.file_len.div_ceil(CHUNK));
        let boundary = |parts: u64| {
            let chunk = (chunks * u128::from(parts) / u128::from(count)) as u64;
            chunk.saturating_mul(CHUNK).min(self.file_len)
        };
        boundary(index - 1)..boundary(index)
    }

    /// The header as it is stored, with its checksum.
    ///
    /// # Panics
    ///
    /// If the algorithm has no tree, or the name is too long.
    #[cfg(feature = "alloc")]
    pub fn to_bytes(&self, name: &[u8]) -> Vec<u8> {
        let known = ALGORITHMS.iter().find(|(_, algorithm)| *algorithm == self.algorithm);
        let (code, _) = known.expect("only a tree hash has parts");
        let flags = u8::from(self.is_keyed) * KEYED + u8::from(self.is_customized) * CUSTOMIZED;
        let (Fraction { index, count }, Range { start, end }) = (self.fraction, self.range());
        let Origin { inode, created, modified } = self.origin;
        let numbers = [index, count, self.file_len, start, end, inode, created, modified];
        let numbers = numbers.map(u64::to_le_bytes);
        let fields = [&[*code, flags], numbers.as_flattened(), name].concat();

        let len = u16::try_from(PREAMBLE_LEN + fields.len() + CHECKSUM_LEN).expect("the name fits");
        let mut bytes = [MAGIC, &[VERSION], &len.to_le_bytes(), &fields].concat();
        bytes.extend(crate::kt128(&bytes).as_bytes());
        bytes
    }

    /// Reads what lies between the preamble and the checksum, and gives the file's name too. It
    /// refuses whatever [`to_bytes`](Self::to_bytes) would not write, such as another range.
    pub(super) fn from_fields(fields: &[u8]) -> Option<(Self, &[u8])> {
        let ([code, flags], fields) = fields.split_first_chunk()?;
        let (numbers, name) = fields.split_first_chunk::<64>()?;
        let [index, count, file_len, start, end, inode, created, modified] =
            core::array::from_fn(|at| u64::from_le_bytes(numbers.as_chunks().0[at]));
        let header = Self {
            algorithm: ALGORITHMS.iter().find(|(known, _)| known == code)?.1,
            is_keyed: flags & KEYED != 0,
            is_customized: flags & CUSTOMIZED != 0,
            fraction: Fraction::new(index, count)?,
            file_len,
            origin: Origin { inode, created, modified },
        };
        let is_sound = flags & !(KEYED | CUSTOMIZED) == 0 && header.range() == (start..end);
        is_sound.then_some((header, name))
    }
}

/// Gives the version, and how many bytes of the header follow the preamble. `start` is the preamble, or
/// as much of it as there is.
pub(super) fn read_preamble(start: &[u8]) -> Result<(u8, usize), Defect> {
    match start {
        [] => Err(Defect::Empty),
        [0xFF, 0xFE, b'K', 0, ..] | [0xEF, 0xBB, 0xBF, b'K', ..] => Err(Defect::SavedAsText),
        _ if start.iter().zip(MAGIC).any(|(byte, magic)| byte != magic) => Err(Defect::Foreign),
        &[_, _, _, _, _, version, low, high] => {
            let len = usize::from(u16::from_le_bytes([low, high]));
            Ok((version, len.saturating_sub(PREAMBLE_LEN).max(CHECKSUM_LEN)))
        }
        _ => Err(Defect::CutShort),
    }
}

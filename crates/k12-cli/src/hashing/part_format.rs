//! The bytes of a part: a header, a body and a checksum. docs/distributed.md specifies them.

use std::fmt;
use std::fs::Metadata;
use std::io::{self, ErrorKind, Read};
use std::ops::Range;
use std::time::SystemTime;

use kangarootwelve::leaves::CHUNK_LEN;
use kangarootwelve::{Algorithm, kt128};

pub(crate) const CHUNK: u64 = CHUNK_LEN as u64;
pub(crate) const CHECKSUM_LEN: usize = 32;

const MAGIC: &[u8] = b"K12pt";
const VERSION: u8 = 1;

/// The magic, the version and the header's length, which every version will keep.
const PREAMBLE_LEN: usize = 8;

/// The codes are those of saved states.
const ALGORITHMS: [(u8, Algorithm); 3] =
    [(3, Algorithm::Kt128), (4, Algorithm::Kt256), (5, Algorithm::M14)];

const KEYED: u8 = 1;
const CUSTOMIZED: u8 = 2;

/// Leaves room for the other fields within the header's 16-bit length.
pub(crate) const MAX_NAME_LEN: usize = 65_000;

/// Part `index` of `count`, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fraction {
    pub(crate) index: u64,
    pub(crate) count: u64,
}

impl Fraction {
    pub(crate) fn new(index: u64, count: u64) -> Option<Self> {
        (1..=count).contains(&index).then_some(Self { index, count })
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) algorithm: Algorithm,
    /// Whether the join must be given a key. The key itself leaves no trace in a part.
    pub(crate) is_keyed: bool,
    /// Whether the join must be given a customization string.
    pub(crate) is_customized: bool,
    pub(crate) fraction: Fraction,
    pub(crate) file_len: u64,
    pub(crate) origin: Origin,
    pub(crate) name: Vec<u8>,
}

/// Which copy of the file was read, and in what state. A field that is unknown is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) inode: u64,
    pub(crate) created: u64,
    pub(crate) modified: u64,
}

impl Origin {
    pub(crate) fn of(metadata: &Metadata) -> Self {
        // A device's times are those of its node, and say nothing of its bytes.
        if !metadata.is_file() {
            return Self::default();
        }
        let nanoseconds = |time: io::Result<SystemTime>| {
            let since_1970 = time.ok()?.duration_since(SystemTime::UNIX_EPOCH).ok()?;
            u64::try_from(since_1970.as_nanos()).ok()
        };
        Self {
            #[cfg(unix)]
            inode: std::os::unix::fs::MetadataExt::ino(metadata),
            #[cfg(not(unix))]
            inode: 0,
            // Apple's systems move a creation time back when an older modification time is set, and
            // the changed file would then pass for another copy.
            created: nanoseconds(metadata.created())
                .filter(|_| !cfg!(target_vendor = "apple"))
                .unwrap_or(0),
            modified: nanoseconds(metadata.modified()).unwrap_or(0),
        }
    }

    /// What tells this copy from others, if anything does.
    pub(crate) fn identity(self) -> Option<(u64, u64)> {
        Some((self.inode, self.created)).filter(|&identity| identity != (0, 0))
    }
}

/// What a part holds for its range, in this order.
pub(crate) struct Body {
    /// Bytes of the file's first chunk, which has no chaining value.
    pub(crate) head_len: u64,
    /// Whole chunks, each as its chaining value.
    pub(crate) leaves: u64,
    /// Bytes of a last chunk that is not whole.
    pub(crate) tail_len: u64,
}

impl Header {
    /// The parts share the file's chunks as evenly as they can.
    pub(crate) fn range(&self) -> Range<u64> {
        let Fraction { index, count } = self.fraction;
        let chunks = u128::from(self.file_len.div_ceil(CHUNK));
        let boundary = |parts: u64| {
            let chunk = (chunks * u128::from(parts) / u128::from(count)) as u64;
            chunk.saturating_mul(CHUNK).min(self.file_len)
        };
        boundary(index - 1)..boundary(index)
    }

    pub(crate) fn body(&self) -> Body {
        let Range { start, end } = self.range();
        let head_len = if start == 0 { end.min(CHUNK) } else { 0 };
        let rest = end - start - head_len;
        Body { head_len, leaves: rest / CHUNK, tail_len: rest % CHUNK }
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let known = ALGORITHMS.iter().find(|(_, algorithm)| *algorithm == self.algorithm);
        let (code, _) = known.expect("only a tree hash has parts");
        let flags = u8::from(self.is_keyed) * KEYED + u8::from(self.is_customized) * CUSTOMIZED;
        let (Fraction { index, count }, Range { start, end }) = (self.fraction, self.range());
        let Origin { inode, created, modified } = self.origin;
        let numbers = [index, count, self.file_len, start, end, inode, created, modified];
        let numbers = numbers.map(u64::to_le_bytes);
        let fields = [&[*code, flags], numbers.as_flattened(), &self.name].concat();

        let len = u16::try_from(PREAMBLE_LEN + fields.len() + CHECKSUM_LEN).expect("the name fits");
        let mut bytes = [MAGIC, &[VERSION], &len.to_le_bytes(), &fields].concat();
        bytes.extend(kt128(&bytes).as_bytes());
        bytes
    }

    /// Reads a header, and nothing after it.
    pub(crate) fn read(part: &mut impl Read) -> io::Result<Self> {
        let mut bytes = Vec::new();
        part.take(PREAMBLE_LEN as u64).read_to_end(&mut bytes)?;
        check_magic(&bytes)?;
        let [.., version, low, high] =
            *bytes.first_chunk::<PREAMBLE_LEN>().ok_or_else(cut_short)?;
        let len = usize::from(u16::from_le_bytes([low, high]));
        bytes.resize(len.max(PREAMBLE_LEN + CHECKSUM_LEN), 0);
        read_exact(part, &mut bytes[PREAMBLE_LEN..])?;

        // The checksum comes first, so that damage is never mistaken for anything else.
        let (checked, checksum) = bytes.split_at(bytes.len() - CHECKSUM_LEN);
        if kt128(checked) != *checksum {
            return Err(damaged());
        }
        if version > VERSION {
            return Err(invalid(format!(
                "the part has the newer format {version}; this k12sum reads up to {VERSION}"
            )));
        }
        let header = Self::from_fields(&checked[PREAMBLE_LEN..]);
        // Whatever is not exactly as k12sum would write it, such as another range, is refused.
        let header = header.filter(|header| header.to_bytes() == bytes);
        header.ok_or_else(|| invalid("the part is inconsistent: no k12sum writes such a header"))
    }

    fn from_fields(fields: &[u8]) -> Option<Self> {
        let ([code, flags], fields) = fields.split_first_chunk()?;
        let (numbers, name) = fields.split_first_chunk::<64>()?;
        let [index, count, file_len, _start, _end, inode, created, modified] =
            std::array::from_fn(|at| u64::from_le_bytes(numbers.as_chunks().0[at]));
        Some(Self {
            algorithm: ALGORITHMS.iter().find(|(known, _)| known == code)?.1,
            is_keyed: flags & KEYED != 0,
            is_customized: flags & CUSTOMIZED != 0,
            fraction: Fraction::new(index, count)?,
            file_len,
            origin: Origin { inode, created, modified },
            name: name.to_vec(),
        })
    }
}

fn check_magic(start: &[u8]) -> io::Result<()> {
    let cause = match start {
        [] => "the part is empty: the --part that wrote it may have failed",
        _ if start.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) => return Ok(()),
        [0xFF, 0xFE, b'K', 0, ..] | [0xEF, 0xBB, 0xBF, b'K', ..] => {
            "the part was saved as text, as Windows PowerShell's > does: write it through cmd"
        }
        _ => "not a part that k12sum --part wrote, or its start is damaged",
    };
    Err(invalid(cause))
}

pub(crate) fn read_exact(part: &mut impl Read, buffer: &mut [u8]) -> io::Result<()> {
    part.read_exact(buffer).map_err(|error| match error.kind() {
        ErrorKind::UnexpectedEof => cut_short(),
        _ => error,
    })
}

fn cut_short() -> io::Error {
    invalid("the part is cut short, or damaged")
}

pub(crate) fn damaged() -> io::Error {
    invalid("the part is damaged: its checksum does not match")
}

pub(crate) fn invalid(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

//! Why an index or some bytes were refused.

use core::fmt;
use core::ops::Range;
#[cfg(feature = "std")]
use std::io;

use super::Malformed;
use crate::{Algorithm, Unsupported};

/// The least length of a digest. A search could find a forgery that matches a shorter one.
pub const MIN_DIGEST_LEN: usize = 16;

/// Why [`Index::open`](super::Index::open) refused an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OpenError {
    /// The algorithm is TurboSHAKE, which has no index.
    NoTree,
    /// The digest has fewer than 16 bytes.
    ShortDigest,
    /// The bytes are not a whole, sound index.
    Malformed(Malformed),
    /// The index says that it is for another algorithm.
    OtherAlgorithm {
        /// The one that the index names.
        found: Algorithm,
        /// The one that the caller named.
        expected: Algorithm,
    },
    /// The index is well formed, but does not lead to this digest with this customization string.
    WrongDigest,
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTree => Unsupported::Index.fmt(f),
            Self::ShortDigest => {
                write!(
                    f,
                    "a digest under {MIN_DIGEST_LEN} bytes is too short to rule out a forgery"
                )
            }
            Self::Malformed(cause) => cause.fmt(f),
            Self::OtherAlgorithm { found, expected } => {
                let (found, expected) = (found.standard_name(), expected.standard_name());
                write!(f, "the index is for {found}, not {expected}")
            }
            Self::WrongDigest => f.write_str(
                "the index does not lead to this digest: it is forged or another file's, \
                 or the customization string differs",
            ),
        }
    }
}

impl core::error::Error for OpenError {}

/// The kind is `InvalidData`.
#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl From<OpenError> for io::Error {
    fn from(error: OpenError) -> Self {
        Self::new(io::ErrorKind::InvalidData, error)
    }
}

/// Why bytes of a file were refused.
///
/// Each range is of offsets in the file, and excludes its end. The messages count both ends, as HTTP does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyError {
    /// Each of these chunks differs from the file's.
    Damaged {
        /// The run of chunks.
        range: Range<u64>,
    },
    /// A reader's source ended before the file does.
    Missing {
        /// The chunks that did not arrive whole.
        range: Range<u64>,
    },
    /// The bytes start or end inside a chunk.
    NotWholeChunks {
        /// The whole chunks that hold them.
        cover: Range<u64>,
    },
    /// The bytes go past the file's end.
    PastEnd {
        /// The file's length.
        file_len: u64,
    },
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Damaged { range } => write!(f, "bytes {} are damaged", BothEnds(range)),
            Self::Missing { range } => {
                write!(f, "bytes {} are missing: the source ended early", BothEnds(range))
            }
            Self::NotWholeChunks { cover } if cover.is_empty() => {
                write!(f, "the offset is inside a chunk, which starts at {}", cover.start)
            }
            Self::NotWholeChunks { cover } => {
                write!(f, "only whole chunks will do: take bytes {}", BothEnds(cover))
            }
            Self::PastEnd { file_len } => {
                write!(f, "the bytes go past the end of the file, whose length is {file_len}")
            }
        }
    }
}

impl core::error::Error for VerifyError {}

/// The kind is `UnexpectedEof` for missing bytes, `InvalidInput` for a part of a chunk, and otherwise
/// `InvalidData`.
#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl From<VerifyError> for io::Error {
    fn from(error: VerifyError) -> Self {
        let kind = match error {
            VerifyError::Missing { .. } => io::ErrorKind::UnexpectedEof,
            VerifyError::NotWholeChunks { .. } => io::ErrorKind::InvalidInput,
            _ => io::ErrorKind::InvalidData,
        };
        Self::new(kind, error)
    }
}

struct BothEnds<'a>(&'a Range<u64>);

impl fmt::Display for BothEnds<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0.start, self.0.end.saturating_sub(1))
    }
}

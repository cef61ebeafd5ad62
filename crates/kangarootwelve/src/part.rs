//! The stored form of a stretch of the tree: a *part*. docs/distributed.md specifies its bytes.
//!
//! A part is a header, a body and a checksum. The body has one *entry* for each chunk of the part's
//! range, which is what a hasher needs in place of that chunk:
//!
//! ```text
//! file:  |   first chunk   |      leaf       |      leaf       |  tail  |
//! body:  |   first chunk   |CV|CV|  tail  |
//! ```
//!
//! The first chunk has no chaining value. That of a short last chunk would depend on the customization
//! string, which follows it. So those two are their own entries.
//!
//! An [index](crate::index) is the part that covers a whole file. `k12sum` writes and reads parts and
//! indexes that do not fit in memory, so the code here works on streams, and `index` uses it on slices.

mod chunks;
mod decoder;
#[cfg(feature = "alloc")]
mod encoder;
#[cfg(feature = "rayon")]
mod feed;
mod fraction;
mod header;
mod malformed;

pub(crate) use self::chunks::encode;
pub use self::chunks::{Layout, Run};
#[cfg(feature = "std")]
pub use self::decoder::Stream;
#[cfg(feature = "alloc")]
pub(crate) use self::decoder::absorb_body;
pub use self::decoder::{CheckedIndex, Decoder, Finisher, PartSource, check_index};
#[cfg(feature = "alloc")]
pub use self::encoder::Encoder;
#[cfg(feature = "rayon")]
pub use self::feed::Feed;
pub use self::fraction::Fraction;
pub use self::header::{Header, MAX_NAME_LEN, Origin};
pub use self::malformed::{InPart, Malformed};
pub use crate::index::error::MIN_DIGEST_LEN;

/// The version of the format that this release writes, and the newest that it reads.
const VERSION: u8 = 1;

/// The size of each of a part's two checksums, which are KT128 digests.
pub(crate) const CHECKSUM_LEN: usize = 32;

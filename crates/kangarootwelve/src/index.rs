//! Verifies any range of a file against the file's one digest.
//!
//! An *index* holds a file's first chunk of 8192 bytes, the chaining value of each later one, and its
//! tail. That is 1/256 of the file (1/128 for KT256 and M14), and at most 17 KB more. The ordinary
//! digest can be computed from the index alone. Once it matches, each chunk can be checked by itself.
//! So only the digest must come from someone you trust, and the index and the data can come from anyone.
//!
//! ```
//! # #[cfg(feature = "alloc")] {
//! use kangarootwelve::index::{Index, IndexBuilder};
//! use kangarootwelve::{Algorithm, kt128};
//!
//! // The publisher:
//! let file = vec![7; 100_000];
//! let digest = kt128(&file);
//! let stored = IndexBuilder::new(Algorithm::Kt128)?.update(&file).finish();
//!
//! // A client that has the digest, and wants bytes 10,000 to 19,999:
//! let index = Index::open(&stored, Algorithm::Kt128, digest.as_bytes(), b"")?;
//! let range = index.cover(10_000..20_000);
//! assert_eq!(range, 8192..24_576);
//! let fetched = &file[range.start as usize..range.end as usize];
//! index.verify(range.start, fetched)?;
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `k12sum --index` writes the same bytes. A client needs the whole index before it can check anything,
//! because KangarooTwelve's tree is flat.
//!
//! **An index is as secret as its file.** It has the first chunk and the tail in the clear, and lets
//! anyone test a guess at any other chunk. The `zeroize` feature does not wipe it.

#[cfg(feature = "alloc")]
pub(crate) mod builder;
pub(crate) mod damage;
pub(crate) mod error;
#[cfg(feature = "std")]
mod reader;

#[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
use alloc::sync::Arc;
use core::fmt;
use core::ops::Range;

use keccak_sponge::internal::{Leaves, Upcoming};

#[cfg(feature = "alloc")]
pub use self::builder::IndexBuilder;
use self::damage::DamagedRun;
pub use self::error::{OpenError, VerifyError};
#[cfg(feature = "std")]
pub use self::reader::VerifiedReader;
use crate::Algorithm;
pub use crate::part::Malformed;
use crate::part::{self, CHECKSUM_LEN, CheckedIndex, Layout};

/// An index that has been checked against a digest. It borrows the stored bytes, and allocates nothing.
#[derive(Clone)]
pub struct Index<'a> {
    layout: Layout,
    leaves: Leaves,
    body: Body<'a>,
}

#[derive(Clone)]
enum Body<'a> {
    Borrowed(&'a [u8]),
    #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
    Shared(Arc<[u8]>),
}

impl Body<'_> {
    fn bytes(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
            Self::Shared(bytes) => bytes,
        }
    }
}

impl<'a> Index<'a> {
    /// Checks that `stored` is the index of a file with this digest.
    ///
    /// `digest` may have any length from 16 bytes up. Give all that you have: with 16 bytes, whoever
    /// made the file could find a second one with the same digest. The algorithm and the customization
    /// string must come from where the digest does, and never from the index.
    ///
    /// It takes about as long as hashing `stored` without SIMD. No input makes it panic.
    ///
    /// # Errors
    ///
    /// If the index is damaged, forged or another file's, if the digest is too short, or if the
    /// algorithm is TurboSHAKE.
    #[inline]
    pub fn open(
        stored: &'a [u8],
        algorithm: Algorithm,
        digest: &[u8],
        customization: &[u8],
    ) -> Result<Self, OpenError> {
        let leaves = algorithm.leaves().ok_or(OpenError::NoTree)?;
        let CheckedIndex { layout, body_start } =
            part::check_index(stored, algorithm, digest, customization, |_| Ok(()), |_| {})?;
        let body = Body::Borrowed(&stored[body_start..stored.len() - CHECKSUM_LEN]);
        Ok(Self { layout, leaves, body })
    }

    /// The same index with its own copy of the bytes, to keep in a struct or to give to a thread. Its
    /// clones and readers share that copy.
    #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
    #[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
    #[must_use]
    #[inline]
    pub fn into_owned(self) -> Index<'static> {
        let body = match self.body {
            Body::Borrowed(bytes) => bytes.into(),
            Body::Shared(bytes) => bytes,
        };
        Index { layout: self.layout, leaves: self.leaves, body: Body::Shared(body) }
    }

    /// The length of the file. The digest vouches for it too.
    #[must_use]
    pub fn file_len(&self) -> u64 {
        self.layout.file_len
    }

    /// The whole chunks to fetch, in order to verify the bytes in `range`.
    ///
    /// The result ends at the file's end at the latest. It is empty if the file has no byte in `range`.
    #[must_use]
    pub fn cover(&self, range: Range<u64>) -> Range<u64> {
        self.layout.cover(range)
    }

    /// Checks that the file has `bytes` at `offset`. They must be whole chunks, as
    /// [`cover`](Self::cover) gives them; the file's last chunk may be short.
    ///
    /// It vouches for the bytes that it is given, and cannot know how many you asked for. So check their
    /// length too: a mirror may send fewer chunks, or none.
    ///
    /// For full speed, give it 128 KiB or more at a time. Several threads can share one index.
    ///
    /// # Errors
    ///
    /// [`VerifyError::Damaged`] names the first run of wrong chunks. All before it are right; to find
    /// any more, go on from its end. The other errors say that nothing was checked.
    #[inline]
    pub fn verify(&self, offset: u64, bytes: &[u8]) -> Result<(), VerifyError> {
        self.layout.whole_chunks(offset, bytes.len() as u64)?;
        let mut run = DamagedRun::default();
        let damaged = self.find_damage(offset, bytes, &mut run).or_else(|| run.end());
        damaged.map_or(Ok(()), |range| Err(VerifyError::Damaged { range }))
    }

    /// Adds these whole chunks to `run` until one of them ends it, and then gives its range. The front
    /// ends verify a slice at a time, and pass the same run with each.
    #[doc(hidden)]
    pub fn find_damage(
        &self,
        offset: u64,
        bytes: &[u8],
        run: &mut DamagedRun,
    ) -> Option<Range<u64>> {
        let outcome = part::encode(&self.leaves, offset, bytes, Upcoming::NONE, |hashed| {
            let mut verdicts = hashed.compare(self.entries(&hashed.range));
            // An error ends the hashing early.
            verdicts.find_map(|(chunk, is_right)| run.add(chunk, is_right)).map_or(Ok(()), Err)
        });
        outcome.err()
    }

    /// The entries of these whole chunks.
    fn entries(&self, chunks: &Range<u64>) -> &[u8] {
        let Range { start, end } = self.layout.entries(chunks);
        &self.body.bytes()[start as usize..end as usize]
    }
}

impl fmt::Debug for Index<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Layout { algorithm, file_len } = &self.layout;
        let mut fields = f.debug_struct("Index");
        fields.field("algorithm", algorithm).field("file_len", file_len).finish_non_exhaustive()
    }
}

//! Making an index, and keeping it up to date.

#[cfg(feature = "rayon")]
pub(crate) mod fallible;
#[cfg(feature = "std")]
mod io;
#[cfg(feature = "rayon")]
mod threads;

use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;

use keccak_sponge::internal::Upcoming;

use super::{Index, VerifyError};
use crate::part::{self, CHECKSUM_LEN, Encoder, Header, Layout, Run};
use crate::tree::{CHUNK, CHUNK_LEN, Tree};
use crate::{Algorithm, Unsupported, kt128};

/// Makes a file's index. It takes the file as a hasher does, and as fast.
///
/// It keeps the index in memory. For a file of terabytes use `k12sum --index`, which does not.
#[derive(Clone)]
#[cfg_attr(docsrs, doc(cfg(feature = "alloc")))]
pub struct IndexBuilder {
    algorithm: Algorithm,
    encoder: Encoder,
    /// The entries of all the chunks that the encoder has emitted.
    body: Vec<u8>,
}

impl IndexBuilder {
    /// A builder for a file that is empty so far.
    ///
    /// # Errors
    ///
    /// If the algorithm is TurboSHAKE.
    pub fn new(algorithm: Algorithm) -> Result<Self, Unsupported> {
        Ok(Self { algorithm, encoder: Encoder::new(algorithm, 0)?, body: Vec::new() })
    }

    /// Appends `input` to the file.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        let Ok(()) = self.encoder.update(input, append_to::<Infallible>(&mut self.body));
        self
    }

    /// The length of the file so far.
    #[must_use]
    pub fn count(&self) -> u64 {
        self.encoder.end()
    }

    /// Puts `bytes` in place of as many at `offset`, and needs none of the rest of the file. They must be
    /// whole chunks, as for [`Index::verify`]. To make the file longer, use [`update`](Self::update).
    ///
    /// ```
    /// use kangarootwelve::index::{Index, IndexBuilder};
    /// use kangarootwelve::{Algorithm, kt128};
    ///
    /// let mut file = vec![7; 100_000];
    /// let stored = IndexBuilder::new(Algorithm::Kt128)?.update(&file).finish();
    /// let index = Index::open(&stored, Algorithm::Kt128, kt128(&file).as_bytes(), b"")?;
    ///
    /// file[50_000] = 8;
    /// let range = index.cover(50_000..50_001);
    /// let mut builder = IndexBuilder::from(&index);
    /// builder.rewrite(range.start, &file[range.start as usize..range.end as usize])?;
    ///
    /// let (stored, digest) = (builder.finish(), builder.digest(b""));
    /// assert_eq!(kt128(&file), digest[..]);
    /// # Index::open(&stored, Algorithm::Kt128, &digest, b"")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the bytes are not whole chunks of the file so far. The index is then unchanged.
    #[inline]
    pub fn rewrite(&mut self, offset: u64, bytes: &[u8]) -> Result<&mut Self, VerifyError> {
        let layout = Layout { algorithm: self.algorithm, file_len: self.count() };
        layout.whole_chunks(offset, bytes.len() as u64)?;

        // After this, only a short last chunk is staged.
        let Ok(()) = self.encoder.flush(append_to::<Infallible>(&mut self.body));
        let (whole, short) = bytes.split_at(bytes.len() - bytes.len() % CHUNK_LEN);
        self.encoder.staged[..short.len()].copy_from_slice(short);
        let Ok(()) = part::encode(&self.encoder.leaves, offset, whole, Upcoming::NONE, |run| {
            let place = layout.entries(&run.range);
            self.body[place.start as usize..place.end as usize].copy_from_slice(run.entries);
            Ok::<(), Infallible>(())
        });
        Ok(self)
    }

    /// The index of the file so far, to store or to send. The builder can go on afterwards.
    ///
    /// It depends only on the algorithm and the file's bytes, and serves every customization string.
    #[must_use]
    #[inline]
    pub fn finish(&self) -> Vec<u8> {
        self.finish_after(self.header())
    }

    #[inline]
    fn header(&self) -> Vec<u8> {
        Header::of_index(self.algorithm, self.count()).to_bytes(&[])
    }

    fn max_len_after_header(&self) -> usize {
        self.body.len() + self.encoder.staged.len() + CHECKSUM_LEN
    }

    /// `stored` has the header.
    #[inline]
    fn finish_after(&self, mut stored: Vec<u8>) -> Vec<u8> {
        stored.reserve_exact(self.max_len_after_header());
        stored.extend_from_slice(&self.body);
        let Ok(()) = self.encoder.finish(append_to::<Infallible>(&mut stored));
        stored.extend(kt128(&stored).as_bytes());
        stored
    }

    /// The digest of the file so far, of [`Algorithm::digest_len`] bytes. It is computed from the index.
    #[must_use]
    #[inline]
    pub fn digest(&self, customization: &[u8]) -> Vec<u8> {
        let Encoder { leaves, staged, .. } = &self.encoder;
        let mut tree = Tree::new(leaves.params, leaves.backend);
        let emitted = Header::of_index(self.algorithm, self.count() - staged.len() as u64);
        part::absorb_body(&emitted, &mut &self.body[..], &mut tree, |_| {})
            .expect("the body has an entry for each chunk that was emitted");
        let mut digest = alloc::vec![0; self.algorithm.digest_len()];
        tree.digest(staged, customization, &mut digest);
        digest
    }

    /// `body` is empty, and may have room already.
    #[inline]
    fn from_index_in(index: &Index, mut body: Vec<u8>) -> Self {
        let Layout { algorithm, file_len } = index.layout;
        let whole_len = file_len - file_len % CHUNK;
        let mut encoder =
            Encoder::new(algorithm, whole_len).expect("an index's algorithm has a tree");
        encoder.staged = index.entries(&(whole_len..file_len)).into();
        body.extend_from_slice(index.entries(&(0..whole_len)));
        Self { algorithm, encoder, body }
    }
}

/// What the builder does with each run of chunks. It never fails.
fn append_to<E>(body: &mut Vec<u8>) -> impl FnMut(Run) -> Result<(), E> {
    |run| {
        body.extend_from_slice(run.entries);
        Ok(())
    }
}

/// A builder that has taken the index's file, ready to rewrite some of it or to append to it.
impl<'a> From<&Index<'a>> for IndexBuilder {
    #[inline]
    fn from(index: &Index<'a>) -> Self {
        Self::from_index_in(index, Vec::new())
    }
}

impl fmt::Debug for IndexBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IndexBuilder").field("algorithm", &self.algorithm).finish_non_exhaustive()
    }
}

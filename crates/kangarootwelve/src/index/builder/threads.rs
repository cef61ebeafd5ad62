//! The builder's methods that use threads.

use core::convert::Infallible;
use std::fs::File;
use std::io::{self, Read};

use keccak_sponge::internal::threads::hash_pieces;

use super::{IndexBuilder, append_to};
use crate::file::never_stopping;
use crate::part::Feed;
use crate::tree::{CHUNK, CHUNK_LEN};

/// Less of a slice would not repay the time that it takes to wake a thread.
const MIN_THREADED_LEN: usize = 1 << 20;

/// What one thread takes of a slice at a time.
const PIECE_LEN: usize = 32 * CHUNK_LEN;

#[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
impl IndexBuilder {
    /// [`update`](Self::update) on the rayon pool that it is called in, or else the global one. Input under
    /// 1 MiB starts no thread. Called from outside the pool, it cannot return until one of the pool's
    /// threads is free.
    ///
    /// # Panics
    ///
    /// As rayon does, if it needs the global pool and cannot start its threads.
    pub fn update_rayon(&mut self, input: &[u8]) -> &mut Self {
        if input.len() < MIN_THREADED_LEN {
            return self.update(input);
        }
        // The head ends with a chunk, and every chunk after it is a leaf.
        let (head, rest) = input.split_at(CHUNK_LEN - (self.count() % CHUNK) as usize);
        self.update(head);
        let (mut pieces, threads) =
            (rest.chunks_exact(PIECE_LEN), rayon_core::current_num_threads());
        let Ok(()) = hash_pieces(
            self.encoder.leaves,
            threads,
            4 * threads,
            |_| pieces.next(),
            |chunks, values| {
                self.encoder.take_values(chunks, values, append_to::<Infallible>(&mut self.body))
            },
        );
        self.update(pieces.remainder())
    }

    /// Appends all that `reader` gives, on several threads.
    ///
    /// # Errors
    ///
    /// As for [`Kt::update_reader_rayon`](crate::Kt::update_reader_rayon).
    pub fn update_reader_rayon(&mut self, mut reader: impl Read) -> io::Result<&mut Self> {
        self.feed(|feed| feed.reader_rayon(&mut reader))
    }

    /// Appends the rest of `file`, on several threads.
    ///
    /// # Errors
    ///
    /// As for [`Kt::update_file_rayon`](crate::Kt::update_file_rayon). If the file changed, start again
    /// with a new builder.
    pub fn update_file_rayon(&mut self, file: &File) -> io::Result<&mut Self> {
        self.update_file_rayon_with_progress(file, |_| {})
    }

    /// [`update_file_rayon`](Self::update_file_rayon) that tells `progress` how far it is.
    ///
    /// # Errors
    ///
    /// As for [`Kt::update_file_rayon_with_progress`](crate::Kt::update_file_rayon_with_progress).
    pub fn update_file_rayon_with_progress(
        &mut self,
        file: &File,
        progress: impl FnMut(u64) + Send,
    ) -> io::Result<&mut Self> {
        self.feed(|feed| feed.file_rayon(file, u64::MAX, &mut never_stopping(progress)))
    }

    fn feed(&mut self, read: impl FnOnce(&mut Feed) -> io::Result<()>) -> io::Result<&mut Self> {
        let Self { encoder, body, .. } = self;
        read(&mut Feed { encoder, emit: &mut append_to(body), needs_bytes: false })?;
        Ok(self)
    }
}

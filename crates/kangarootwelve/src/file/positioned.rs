//! Hashing a source that several threads can read at once, such as a file in the kernel's cache.
//!
//! One reader cannot keep up with two cores. Here each thread copies its own piece, and hashes it
//! while it is still in that core's cache.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::vec::Vec;

use keccak_sponge::internal::threads::in_order;

use crate::io::ReadBuffer;
use crate::sink::Sink;
use crate::tree::{CHUNK, CHUNK_LEN};

/// It fits in any core's L2 cache. It is two groups for the widest kernel.
pub(super) const PIECE_LEN: usize = 256 * 1024;

/// More would only wait for memory. It also caps the buffers at 8 MiB.
const MAX_THREADS: usize = 32;

/// The most pieces under way if each keeps its buffer until its turn, which also makes 8 MiB.
const MAX_KEPT_PIECES: usize = 32;

/// Gives `sink` pieces of a source, hashed on the rayon pool, up to the first that cannot be had whole.
///
/// `read_at` says whether it has filled a buffer from this offset in the message. The caller then
/// reads the rest, from the sink's offset on, and so meets the end or any error itself.
///
/// # Panics
///
/// If the sink is not at the start of a chunk.
pub(super) fn read_pieces(
    sink: &mut dyn Sink,
    read_at: impl Fn(u64, &mut [u8]) -> bool + Sync,
) -> io::Result<()> {
    let (start, leaves, keeps_bytes) = (sink.offset(), sink.leaves(), sink.needs_bytes());
    assert!(start.is_multiple_of(CHUNK), "the sink is inside a chunk");

    // The first piece may hold S₀. It also shows whether the source is worth any thread.
    let mut buffer = ReadBuffer::new(PIECE_LEN);
    let Some(first) = buffer.fill_with(|space| read_at(start, space)) else { return Ok(()) };
    sink.take_bytes(first)?;

    let mut offset = start;
    let next = |spare: Option<Piece>| {
        offset += PIECE_LEN as u64;
        let new_cvs = || std::vec![0; PIECE_LEN / CHUNK_LEN * leaves.value_len];
        let cvs = spare.map_or_else(new_cvs, |piece| piece.cvs);
        Some(Piece { offset, cvs, is_read: false, kept: None })
    };

    // A stack, so that a thread mostly gets back the buffer that it has just used.
    let buffers = Mutex::new(std::vec![buffer]);
    let buffers = || buffers.lock().unwrap_or_else(PoisonError::into_inner);
    let read_and_hash = |piece: &mut Piece| {
        let spare = buffers().pop();
        let mut buffer = spare.unwrap_or_else(|| ReadBuffer::new(PIECE_LEN));
        if let Some(chunks) = buffer.fill_with(|space| read_at(piece.offset, space)) {
            leaves.hash(chunks, &mut piece.cvs);
            piece.is_read = true;
        }
        if keeps_bytes { piece.kept = Some(buffer) } else { buffers().push(buffer) }
    };

    let finish = |piece: &mut Piece| {
        if !piece.is_read {
            return Err(Stop::Gap);
        }
        let chunks = piece.kept.as_ref().map_or(&[][..], AsRef::as_ref);
        sink.take_values(chunks, &piece.cvs).map_err(Stop::Sink)?;
        if let Some(buffer) = piece.kept.take() {
            buffers().push(buffer);
        }
        Ok(())
    };

    let threads = rayon_core::current_num_threads().min(MAX_THREADS);
    let window = (8 * threads).min(if keeps_bytes { MAX_KEPT_PIECES } else { usize::MAX });
    match in_order(threads, window, next, read_and_hash, finish) {
        Err(Stop::Sink(error)) => Err(error),
        Err(Stop::Gap) | Ok(()) => Ok(()),
    }
}

struct Piece {
    offset: u64,
    cvs: Vec<u8>,
    is_read: bool,
    /// The chunks themselves, for a sink that needs them.
    kept: Option<ReadBuffer>,
}

/// Why the pieces end.
enum Stop {
    Gap,
    Sink(io::Error),
}

//! `--part`: hashes one range of a file, for `--join` to finish. docs/distributed.md is the manual.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use kangarootwelve::leaves::{self, CHUNK_LEN};
use kangarootwelve::{Algorithm, Kt128, Kt256, M14};

use crate::files::{Accept, FileError, Input, name};
use crate::hashing::Scheduler;
use crate::hashing::part_format::{Body, CHUNK, Fraction, Header, MAX_NAME_LEN, Origin};
use crate::report::{Failure, Output, Progress};

/// A thread reads this many chunks at a time, and hashes them while they are in its core's cache. To
/// have one thread read for all was a third slower.
const PIECE_CHUNKS: usize = 32;

/// The threads meet after this many chunks, 256 MiB, and their chaining values are written.
const STRETCH_CHUNKS: u64 = 32 * 1024;

/// The threads read in turn, so more would only wait.
const MAX_THREADS: usize = 16;

pub(crate) struct Part {
    pub(crate) path: PathBuf,
    pub(crate) fraction: Fraction,
    pub(crate) algorithm: Algorithm,
}

impl Part {
    /// After any failure the part has no checksum at its end, so no join will take it.
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<(), Failure> {
        let unreadable = |error| Failure::File(FileError(self.path.clone(), explain(error)));
        let mut input = Input::open(&self.path, Accept::Anything).map_err(unreadable)?;
        input.wake();
        let (mut file, confirm_unchanged) = (input.file(), input.watch());
        let mut name = name::to_bytes(&self.path).into_owned();
        name.truncate(MAX_NAME_LEN);
        let header = Header {
            algorithm: self.algorithm,
            is_keyed: scheduler.parameters.key.is_some(),
            is_customized: !scheduler.parameters.customization().is_empty(),
            fraction: self.fraction,
            // A device's metadata has no length.
            file_len: file.seek(SeekFrom::End(0)).map_err(unreadable)?,
            origin: input.metadata.as_ref().map(Origin::of).unwrap_or_default(),
            name,
        };
        let (range, Body { head_len, leaves, tail_len }) = (header.range(), header.body());
        file.seek(SeekFrom::Start(range.start)).map_err(unreadable)?;

        let mut checksum = Kt128::new();
        let mut emit = |bytes: &[u8]| {
            checksum.update(bytes);
            output.copy(bytes)
        };
        let read = |len: u64| {
            let mut bytes = vec![0; len as usize];
            (&input).read_exact(&mut bytes).map(|()| bytes).map_err(unreadable)
        };
        output.progress.begin_input(&self.path, Some(range.end - range.start));
        emit(&header.to_bytes())?;
        emit(&read(head_len)?)?;
        for first in (0..leaves).step_by(STRETCH_CHUNKS as usize) {
            let offset = range.start + head_len + first * CHUNK;
            let chunks = (leaves - first).min(STRETCH_CHUNKS) as usize;
            let values = self.chaining_values(&input, offset, chunks, scheduler, &output.progress);
            emit(&values.map_err(unreadable)?)?;
        }
        emit(&read(tail_len)?)?;
        output.progress.end_input();

        // Files in /proc, and some devices, go on past the end that they state.
        let is_last = self.fraction.index == self.fraction.count;
        let has_more = is_last && file.read(&mut [0]).map_err(unreadable)? > 0;
        confirm_unchanged().map_err(unreadable)?;
        if has_more {
            return Err(unreadable(io::Error::other("the file is longer than its stated size")));
        }
        output.copy(&checksum.finalize().as_bytes()[..])
    }

    /// Hashes the input's next `chunks` chunks. The input's position is `offset`.
    fn chaining_values(
        &self,
        input: &Input,
        offset: u64,
        chunks: usize,
        scheduler: &Scheduler,
        progress: &Progress,
    ) -> io::Result<Vec<u8>> {
        let hash = match self.algorithm {
            Algorithm::Kt128 => leaves::hash::<Kt128>,
            Algorithm::Kt256 => leaves::hash::<Kt256>,
            Algorithm::M14 => leaves::hash::<M14>,
            other => unreachable!("{other} has no leaves"),
        };
        let value_len = self.algorithm.digest_len();
        let mut values = vec![0; chunks * value_len];
        let offsets = (offset..).step_by(PIECE_CHUNKS * CHUNK_LEN);
        // Each piece is read under this lock, so the disk sees one reader that goes front to back.
        let pieces = Mutex::new(offsets.zip(values.chunks_mut(PIECE_CHUNKS * value_len)));
        scheduler.on_each_thread(MAX_THREADS, || {
            let (mut input, mut buffer) = (input, vec![0; PIECE_CHUNKS * CHUNK_LEN]);
            loop {
                let mut pieces = pieces.lock().unwrap_or_else(PoisonError::into_inner);
                let Some((offset, values)) = pieces.next() else { return Ok(()) };
                let piece = &mut buffer[..values.len() / value_len * CHUNK_LEN];
                // After a failure the other threads should read no more.
                input.read_exact(piece).inspect_err(|_| pieces.by_ref().for_each(drop))?;
                drop(pieces);
                hash(offset, piece, values).expect("a piece is whole chunks, and never the first");
                progress.advance(piece.len() as u64);
            }
        })?;
        Ok(values)
    }
}

fn explain(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::NotSeekable => "--part needs a file that it can seek in, not a pipe",
        ErrorKind::UnexpectedEof => "the file shrank while it was read, or misstates its size",
        _ => return error,
    })
}

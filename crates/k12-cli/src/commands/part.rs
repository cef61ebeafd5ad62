//! `--part`: hashes one range of a file, for `--join` to finish. docs/distributed.md is the manual.

use std::cell::RefCell;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;

use kangarootwelve::leaves::{self, CHUNK_LEN};
use kangarootwelve::{Algorithm, Kt128, Kt256, M14};

use crate::files::{Accept, FileError, Input, name};
use crate::hashing::Scheduler;
use crate::hashing::part_format::{Body, CHUNK, Fraction, Header, MAX_NAME_LEN, Origin};
use crate::report::{Failure, Output};

/// The file is read and hashed in pieces of this many chunks, which fit in a core's cache.
const PIECE_CHUNKS: u64 = 32;

/// Only one thread reads, so that a disk is read front to back. It cannot keep more than this busy.
const MAX_THREADS: usize = 16;

pub(crate) struct Part {
    pub(crate) path: PathBuf,
    pub(crate) fraction: Fraction,
    pub(crate) algorithm: Algorithm,
}

/// Whole chunks, the offset that they come from, and then their chaining values.
struct Piece {
    offset: u64,
    chunks: Vec<u8>,
    values: Vec<u8>,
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
        let read = |len: u64, mut buffer: Vec<u8>| {
            buffer.resize(len as usize, 0);
            (&input).read_exact(&mut buffer).map(|()| buffer)
        };
        output.progress.begin_input(&self.path, Some(range.end - range.start));
        emit(&header.to_bytes())?;
        emit(&read(head_len, Vec::new()).map_err(unreadable)?)?;

        let (spare_buffers, mut has_failed) = (RefCell::new(Vec::new()), false);
        let pieces = (0..leaves).step_by(PIECE_CHUNKS as usize).map_while(|first| {
            let buffer =
                (!has_failed).then(|| spare_buffers.borrow_mut().pop().unwrap_or_default())?;
            let chunks = read((leaves - first).min(PIECE_CHUNKS) * CHUNK, buffer);
            has_failed = chunks.is_err();
            let offset = range.start + head_len + first * CHUNK;
            Some(chunks.map(|chunks| Piece { offset, chunks, values: Vec::new() }))
        });
        let hash =
            |piece: &mut io::Result<Piece>| piece.iter_mut().for_each(|piece| self.hash(piece));
        scheduler.in_order(MAX_THREADS, pieces, hash, |piece| {
            let Piece { chunks, values, .. } = piece.map_err(unreadable)?;
            output.progress.advance(chunks.len() as u64);
            spare_buffers.borrow_mut().push(chunks);
            emit(&values)
        })?;
        emit(&read(tail_len, Vec::new()).map_err(unreadable)?)?;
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

    fn hash(&self, Piece { offset, chunks, values }: &mut Piece) {
        let hash = match self.algorithm {
            Algorithm::Kt128 => leaves::hash::<Kt128>,
            Algorithm::Kt256 => leaves::hash::<Kt256>,
            Algorithm::M14 => leaves::hash::<M14>,
            other => unreachable!("{other} has no leaves"),
        };
        values.resize(chunks.len() / CHUNK_LEN * self.algorithm.digest_len(), 0);
        hash(*offset, chunks, values).expect("a piece is whole chunks, and never the first");
    }
}

fn explain(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::NotSeekable => "--part needs a file that it can seek in, not a pipe",
        ErrorKind::UnexpectedEof => "the file shrank while it was read, or misstates its size",
        _ => return error,
    })
}

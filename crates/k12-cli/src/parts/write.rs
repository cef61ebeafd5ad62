//! `--part`: hashes one range of a file.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::{iter, thread};

use kangarootwelve::leaves::{self, CHUNK_LEN};
use kangarootwelve::{Algorithm, FileWatch, Kt128, Kt256, M14};

use super::format::{Body, CHUNK, Header, MAX_NAME_LEN, Origin};
use super::{Failure, Fraction, Function};
use crate::input::Input;
use crate::name;
use crate::output::Output;
use crate::progress::Progress;

/// A thread reads this many chunks at a time, and hashes them while they are in its cache.
const PIECE_CHUNKS: usize = 32;

/// The threads meet after this many chunks, 256 MiB, to write their chaining values.
const ROUND_CHUNKS: u64 = 32 * 1024;

/// They read in turn, so more would only wait.
const MAX_THREADS: usize = 16;

type HashLeaves = fn(u64, &[u8], &mut [u8]) -> Result<(), leaves::Error>;

/// Writes the part. After any failure it has no checksum, so no join will take it.
pub(super) fn write(
    path: &Path,
    fraction: Fraction,
    function: &Function,
    threads: usize,
    output: &mut Output,
) -> Result<(), Failure> {
    let unreadable = |error| Failure::Input(path.into(), explain(error));
    let input = Input::open(path).map_err(unreadable)?;
    let mut file = input.file();
    let metadata = file.metadata().map_err(unreadable)?;
    let watch = FileWatch::start(file, &metadata);
    let mut name = name::to_bytes(path).into_owned();
    name.truncate(MAX_NAME_LEN);
    let header = Header {
        algorithm: function.algorithm.unwrap_or_default(),
        is_keyed: function.key.is_some(),
        is_customized: function.customization.is_some_and(|string| !string.is_empty()),
        fraction,
        // A device's metadata has no length.
        file_len: file.seek(SeekFrom::End(0)).map_err(unreadable)?,
        origin: Origin::of(&metadata),
        name,
    };
    let (range, Body { head_len, leaves, tail_len }) = (header.range(), header.body());
    file.seek(SeekFrom::Start(range.start)).map_err(unreadable)?;

    let progress = output.progress();
    progress.begin_input(path, Some(range.end - range.start));
    let mut checksum = Kt128::new();
    let mut emit = |bytes: &[u8]| {
        checksum.update(bytes);
        output.write(bytes).map_err(Failure::Output)
    };
    emit(&header.to_bytes())?;
    emit(&read_bytes(file, head_len).map_err(unreadable)?)?;
    for first in (0..leaves).step_by(ROUND_CHUNKS as usize) {
        let offset = range.start + head_len + first * CHUNK;
        let chunks = (leaves - first).min(ROUND_CHUNKS) as usize;
        let round = Round { file, algorithm: header.algorithm, offset, progress: &progress };
        emit(&round.hash(chunks, threads).map_err(unreadable)?)?;
    }
    emit(&read_bytes(file, tail_len).map_err(unreadable)?)?;
    progress.end_input();

    // Files in /proc, and some devices, go on past the end that they state.
    let has_more = fraction.index == fraction.count && file.read(&mut [0]).map_err(unreadable)? > 0;
    watch.confirm_unchanged().map_err(unreadable)?;
    if has_more {
        return Err(unreadable(io::Error::other("the file is longer than its stated size")));
    }
    output.write(checksum.finalize().as_bytes()).map_err(Failure::Output)
}

fn explain(error: io::Error) -> io::Error {
    io::Error::other(match error.kind() {
        ErrorKind::NotSeekable => "--part needs a file that it can seek in, not a pipe",
        ErrorKind::UnexpectedEof => "the file shrank while it was read, or misstates its size",
        _ => return error,
    })
}

fn read_bytes(mut file: &File, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; len as usize];
    file.read_exact(&mut bytes).map(|()| bytes)
}

/// A run of whole chunks that starts at the file's position, which is `offset`.
struct Round<'a> {
    file: &'a File,
    algorithm: Algorithm,
    offset: u64,
    progress: &'a Progress,
}

impl Round<'_> {
    /// The chaining values of the next `chunks` chunks.
    fn hash(&self, chunks: usize, threads: usize) -> io::Result<Vec<u8>> {
        let value_len = self.algorithm.digest_len();
        let mut values = vec![0; chunks * value_len];
        let pieces = values.chunks_mut(PIECE_CHUNKS * value_len);
        let helpers = threads.min(pieces.len()).clamp(1, MAX_THREADS) - 1;
        let offsets = (self.offset..).step_by(PIECE_CHUNKS * CHUNK_LEN);
        let pieces = Mutex::new(iter::zip(offsets, pieces));

        let work = || self.work(&pieces);
        thread::scope(|scope| {
            // If no thread can be started, this one does everything.
            let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
            let helpers: Vec<_> = (0..helpers).map_while(start).collect();
            work()?;
            helpers.into_iter().try_for_each(|helper| helper.join().expect("no helper panics"))
        })?;
        Ok(values)
    }

    /// Takes pieces until none is left. Each is read under the lock, so the disk sees one reader
    /// that goes front to back.
    fn work<'v>(
        &self,
        pieces: &Mutex<impl Iterator<Item = (u64, &'v mut [u8])>>,
    ) -> io::Result<()> {
        let hash: HashLeaves = match self.algorithm {
            Algorithm::Kt128 => leaves::hash::<Kt128>,
            Algorithm::Kt256 => leaves::hash::<Kt256>,
            Algorithm::M14 => leaves::hash::<M14>,
            other => unreachable!("{other} has no leaves"),
        };
        let (mut file, mut buffer) = (self.file, vec![0; PIECE_CHUNKS * CHUNK_LEN]);
        loop {
            let mut turn = pieces.lock().unwrap_or_else(PoisonError::into_inner);
            let Some((offset, values)) = turn.next() else { return Ok(()) };
            let chunks = &mut buffer[..values.len() / self.algorithm.digest_len() * CHUNK_LEN];
            // After a failure the other threads should read no more.
            file.read_exact(chunks).inspect_err(|_| turn.by_ref().for_each(drop))?;
            drop(turn);
            hash(offset, chunks, values).expect("a piece is whole chunks, after the first");
            self.progress.advance(chunks.len() as u64);
        }
    }
}

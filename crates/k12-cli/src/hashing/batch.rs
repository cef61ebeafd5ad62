//! Hashes a batch of small files on one thread, side by side in the SIMD lanes.

use std::cell::RefCell;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;

use super::{Digest, Hashing, LARGE_LEN, Request, Source, function};
use crate::input::{self, Input};

/// A longer file fills the lanes alone.
const MAX_GATHERED_LEN: u64 = 128 * 1024;

/// Files wait here to be hashed, so it should fit in a core's own cache.
const ARENA_LEN: usize = 384 * 1024;

/// The kernel copies faster to the start of a cache line.
const ALIGNMENT: usize = 64;

thread_local! {
    static ARENA: RefCell<Vec<u8>> = RefCell::new(vec![0; ARENA_LEN]);
}

type Slot<'a> = &'a mut Option<Digest>;

/// Fills the slot of each small regular file that reads without trouble.
pub(super) fn hash<'a>(hashing: &Hashing, files: impl Iterator<Item = (&'a Request, Slot<'a>)>) {
    ARENA.with_borrow_mut(|arena| {
        let mut group = Group { hashing, arena, files: Vec::new() };
        for (request, slot) in files {
            match small_len(hashing, request) {
                Some(len @ ..=MAX_GATHERED_LEN) => group.add(request, len as usize, slot),
                Some(len) => *slot = hash_one(hashing, request, len),
                None => {}
            }
        }
        group.hash();
    });
}

/// The size of a file that may be read ahead of its turn. Merely to open a pipe or a device has
/// effects, so this goes by the name.
fn small_len(hashing: &Hashing, request: &Request) -> Option<u64> {
    let path = &request.path;
    if input::is_stdin(path) || request.length > Digest::BLOCK_LEN as u64 {
        return None;
    }
    let metadata = fs::metadata(path).ok().filter(|at| at.is_file() && at.len() < LARGE_LEN)?;
    let is_output = hashing.output_file.as_ref().is_some_and(|file| file.is(path, &metadata));
    (!is_output).then_some(metadata.len())
}

fn hash_one(hashing: &Hashing, request: &Request, len: u64) -> Option<Digest> {
    let mut input = Input::open(&request.path).ok()?;
    let source = Source { input: &mut input, progress: None, use_threads: false };
    let stream = function::hash(hashing.parameters, request.algorithm, source).ok()?;
    input.confirm_unchanged().ok()?;
    hashing.progress.count_files(1, len);
    Some(Digest::Streamed(Box::new(stream), request.length))
}

/// Files of one algorithm that are in the arena.
struct Group<'a, 'b> {
    hashing: &'b Hashing<'b>,
    arena: &'b mut [u8],
    files: Vec<(&'a Request, Range<usize>, Slot<'a>)>,
}

impl<'a> Group<'a, '_> {
    fn add(&mut self, request: &'a Request, len: usize, slot: Slot<'a>) {
        let is_other = self.files.first().is_some_and(|file| file.0.algorithm != request.algorithm);
        if is_other || self.next_start() + len >= ARENA_LEN {
            self.hash();
        }
        let start = self.next_start();
        // The spare byte shows a file that is longer than it claims.
        if read_whole(request, &mut self.arena[start..=start + len]) == Some(len) {
            self.files.push((request, start..start + len, slot));
        }
    }

    fn next_start(&self) -> usize {
        let base = self.arena.as_ptr().addr();
        let end = self.files.last().map_or(0, |(_, range, _)| range.end);
        (base + end).next_multiple_of(ALIGNMENT) - base
    }

    fn hash(&mut self) {
        let Some((first, ..)) = self.files.first() else { return };
        let (messages, mut digests): (Vec<_>, Vec<_>) = (self.files.iter())
            .map(|(request, range, _)| {
                (&self.arena[range.clone()], vec![0; request.length as usize])
            })
            .unzip();
        function::hash_many(self.hashing.parameters, first.algorithm, &messages, &mut digests);

        let bytes = messages.iter().map(|message| message.len() as u64).sum();
        self.hashing.progress.count_files(messages.len() as u64, bytes);
        for ((.., slot), digest) in self.files.drain(..).zip(digests) {
            *slot = Some(Digest::Whole(digest));
        }
    }
}

/// The file's length, if it ends before `buffer` is full.
fn read_whole(request: &Request, buffer: &mut [u8]) -> Option<usize> {
    let mut file = File::open(&request.path).ok()?;
    let mut len = 0;
    while len < buffer.len() {
        match file.read(&mut buffer[len..]).ok()? {
            0 => return Some(len),
            count => len += count,
        }
    }
    None
}

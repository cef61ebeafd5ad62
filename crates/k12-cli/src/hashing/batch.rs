//! Hashes a batch of small files on one thread, side by side in the SIMD vectors.

use std::cell::RefCell;
use std::fs::{self, File, Metadata};
use std::io::Read;
use std::ops::Range;

use kangarootwelve::FileWatch;

use super::{Digest, Hashing, LARGE_LEN, Request, Source, function};
use crate::input::Input;
use crate::streams;

/// A longer file fills the vectors alone.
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
            match small_file(hashing, request) {
                Some(file) if file.len() <= MAX_GATHERED_LEN => group.add(request, &file, slot),
                Some(_) => *slot = hash_one(hashing, request),
                None => {}
            }
        }
        group.hash();
    });
}

/// The metadata of a file that may be read ahead of its turn. Merely to open a pipe or a device has
/// effects, so this goes by the name.
fn small_file(hashing: &Hashing, request: &Request) -> Option<Metadata> {
    let path = &request.path;
    let output_len = request.length.saturating_add(hashing.parameters.seek);
    if streams::is_dash(path) || output_len > Digest::BLOCK_LEN as u64 {
        return None;
    }
    let metadata = fs::metadata(path).ok().filter(|at| at.is_file() && at.len() < LARGE_LEN)?;
    let is_output = hashing.output_file.as_ref().is_some_and(|file| file.is(path, &metadata));
    (!is_output).then_some(metadata)
}

fn hash_one(hashing: &Hashing, request: &Request) -> Option<Digest> {
    let input = Input::open(&request.path).ok()?;
    let source = Source { input: &input, progress: None, uses_pool: false };
    let digest = function::hash(hashing.parameters, request, source).ok()?;
    hashing.progress.count_files(1, input.stated_len().unwrap_or(0));
    Some(digest)
}

/// Files of one algorithm that are in the arena.
struct Group<'a, 'b> {
    hashing: &'b Hashing<'b>,
    arena: &'b mut [u8],
    files: Vec<(&'a Request, Range<usize>, Slot<'a>)>,
}

impl<'a> Group<'a, '_> {
    fn add(&mut self, request: &'a Request, metadata: &Metadata, slot: Slot<'a>) {
        let len = metadata.len() as usize;
        let is_other = self.files.first().is_some_and(|file| file.0.algorithm != request.algorithm);
        if is_other || self.next_start() + len >= ARENA_LEN {
            self.hash();
        }
        let start = self.next_start();
        if read_whole(request, metadata, &mut self.arena[start..=start + len]).is_some() {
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
        let seek = self.hashing.parameters.seek as usize;
        let (messages, mut digests): (Vec<_>, Vec<_>) = (self.files.iter())
            .map(|(request, range, _)| {
                (&self.arena[range.clone()], vec![0; seek + request.length as usize])
            })
            .unzip();
        function::hash_many(self.hashing.parameters, first.algorithm, &messages, &mut digests);

        let bytes = messages.iter().map(|message| message.len() as u64).sum();
        self.hashing.progress.count_files(messages.len() as u64, bytes);
        for ((.., slot), mut digest) in self.files.drain(..).zip(digests) {
            digest.drain(..seek);
            *slot = Some(Digest::Whole(digest));
        }
    }
}

/// Reads a file that has its stated length and does not change. The buffer has a byte to spare,
/// which shows a file that is longer than it claims.
fn read_whole(request: &Request, metadata: &Metadata, buffer: &mut [u8]) -> Option<()> {
    let mut file = &File::open(&request.path).ok()?;
    let watch = FileWatch::start(file, metadata);
    let len = file.read(buffer).ok()?;
    watch.confirm_unchanged().ok().filter(|()| len as u64 == metadata.len())
}

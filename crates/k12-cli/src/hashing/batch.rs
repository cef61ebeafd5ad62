//! Hashes a batch of small files on one thread, side by side in the SIMD vectors.

use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::ops::Range;

use k12_list::Stamp;

use super::compute::{self, TrackedInput};
use super::pace::Pace;
use super::prefetch::{self, Opened, Slot};
use super::{Digest, Parameters, Request};
use crate::files::Input;
use crate::report::Progress;

/// A longer file has enough chunks to fill the vectors by itself.
const MAX_GATHERED_LEN: u64 = 128 * 1024;

/// A batch holds each file's whole output, so a longer one waits for its turn.
const MAX_OUTPUT_LEN: u64 = 1024;

/// Files are read into the arena and then hashed, so it should fit in a core's own cache.
const ARENA_LEN: usize = 384 * 1024;

/// There are dozens of readers, so each uses only enough of its arena for the longest file.
const READER_ARENA_LEN: usize = MAX_GATHERED_LEN as usize + ALIGNMENT;

/// The kernel copies faster to the start of a cache line.
const ALIGNMENT: usize = 64;

thread_local! {
    static ARENA: RefCell<Vec<u8>> = RefCell::new(vec![0; ARENA_LEN]);
}

/// Fills the slot of each small regular file that reads without trouble, and of each that is gone.
///
/// While reads are slow, `most_open` says how many files it may hold open to prefetch them.
pub(super) fn hash<'a>(
    parameters: &Parameters,
    progress: &Progress,
    pace: &Pace,
    most_open: Option<usize>,
    is_reader: bool,
    files: impl Iterator<Item = (&'a Request, &'a mut Slot)>,
) {
    let files = files
        .filter(|(request, _)| request.length.saturating_add(parameters.seek) <= MAX_OUTPUT_LEN);
    ARENA.with_borrow_mut(|arena| {
        let arena = &mut arena[..if is_reader { READER_ARENA_LEN } else { ARENA_LEN }];
        let mut group = Group { parameters, progress, arena, files: Vec::new() };
        for Opened { request, slot, input, len } in prefetch::open_all(files, most_open, pace) {
            if len <= MAX_GATHERED_LEN {
                group.add(request, &input, len as usize, slot);
            } else {
                let source = TrackedInput { input: &input, progress: None, uses_pool: false };
                if let Ok(digest) = compute::hash(parameters, request, source) {
                    *slot = Some(Ok(digest));
                    progress.count_files(1, len);
                }
            }
        }
        group.hash();
    });
}

/// Files that are in the arena, all for one function.
struct Group<'a, 'b> {
    parameters: &'b Parameters,
    progress: &'b Progress,
    arena: &'b mut [u8],
    files: Vec<(&'a Request, Range<usize>, &'a mut Slot, Option<Stamp>)>,
}

impl<'a> Group<'a, '_> {
    /// Takes the file if it has its stated length, and does not change while it is read.
    fn add(&mut self, request: &'a Request, input: &Input, len: usize, slot: &'a mut Slot) {
        let is_other = self.files.first().is_some_and(|file| file.0.function != request.function);
        if is_other || self.next_start() + len >= self.arena.len() {
            self.hash();
        }
        let (start, confirm_unchanged) = (self.next_start(), input.watch());
        // Asking for one byte more shows a file that is longer than it claims.
        let read = input.file().read(&mut self.arena[start..=start + len]);
        if read.is_ok_and(|read| read == len) && confirm_unchanged().is_ok() {
            self.files.push((request, start..start + len, slot, input.stamp()));
        }
    }

    fn next_start(&self) -> usize {
        let base = self.arena.as_ptr().addr();
        let end = self.files.last().map_or(0, |(_, range, ..)| range.end);
        (base + end).next_multiple_of(ALIGNMENT) - base
    }

    fn hash(&mut self) {
        let Some((first, ..)) = self.files.first() else { return };
        let seek = self.parameters.seek;
        let (messages, mut outputs): (Vec<_>, Vec<_>) = (self.files.iter())
            .map(|(request, range, ..)| {
                (&self.arena[range.clone()], vec![0; (seek + request.length) as usize])
            })
            .unzip();
        compute::hash_many(self.parameters, first.function, &messages, &mut outputs);

        let bytes = messages.iter().map(|message| message.len() as u64).sum();
        self.progress.count_files(messages.len() as u64, bytes);
        for ((request, _, slot, stamp), output) in self.files.drain(..).zip(outputs) {
            *slot =
                Some(Ok(Digest::new(Cursor::new(output), seek, request.length).with_stamp(stamp)));
        }
    }
}

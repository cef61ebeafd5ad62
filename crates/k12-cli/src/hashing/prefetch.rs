//! Opens a batch's small files, some way ahead of their reading if the disk is slow.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::iter;
use std::time::Instant;

use super::pace::Pace;
use super::{Digest, Request};
use crate::files::Input;

/// A thread opens no further file while this much is on its way. With more, a machine that is short
/// of memory might drop the pages again before they are read.
const MAX_LEN_AHEAD: u64 = 2 << 20;

/// From this size a file is worth all the threads, and worth having the disk to itself.
pub(super) const LARGE_LEN: u64 = 2 << 20;

/// A file's result. It stays empty if the file must wait for its turn.
pub(super) type Slot = Option<io::Result<Digest>>;

/// A small regular file that is open.
pub(super) struct Opened<'a> {
    pub(super) request: &'a Request,
    pub(super) slot: &'a mut Slot,
    pub(super) input: Input,
    pub(super) len: u64,
}

/// Gives the small regular files in order, and fills the slot of each file that is gone.
///
/// With `most_open`, it holds up to that many open, and the kernel starts to read each at once.
/// Otherwise it opens a file only when that is asked for.
pub(super) fn open_all<'a>(
    files: impl Iterator<Item = (&'a Request, &'a mut Slot)>,
    most_open: Option<usize>,
    pace: &Pace,
) -> impl Iterator<Item = Opened<'a>> {
    let mut is_timed = false;
    let mut opened = files.filter_map(move |(request, slot)| {
        // The first file stands for the batch. The others may seem quick only for being prefetched.
        let started = (!is_timed).then(Instant::now);
        let file = open(request, slot)?;
        let timing = started.map(|started| (started, started.elapsed()));
        if most_open.is_some() {
            prefetch(&file);
        }
        if let Some((started, open_time)) = timing {
            // A file that is empty, or that cannot go back, is judged by its opening alone.
            if let Some(start) = file.input.position() {
                file.input.peek(start, |mut file| file.read(&mut [0])).ok()?;
            }
            pace.record(open_time, started.elapsed() - open_time);
            is_timed = true;
        }
        Some(file)
    });

    let (mut ahead, mut len_ahead) = (VecDeque::new(), 0);
    iter::from_fn(move || {
        let Some(most_open) = most_open else { return opened.next() };
        while ahead.len() < most_open
            && len_ahead < MAX_LEN_AHEAD
            && let Some(file) = opened.next()
        {
            len_ahead += file.len;
            ahead.push_back(file);
        }
        ahead.pop_front().inspect(|file| len_ahead -= file.len)
    })
}

fn open<'a>(request: &'a Request, slot: &'a mut Slot) -> Option<Opened<'a>> {
    match Input::open_if_shorter(&request.path, request.accept, LARGE_LEN) {
        Ok(found) => found.map(|(input, len)| Opened { request, slot, input, len }),
        Err(error) => {
            *slot = (error.kind() == ErrorKind::NotFound).then_some(Err(error));
            None
        }
    }
}

/// Has the kernel start to read a file, and does not wait. It asks for the whole file at once, so
/// that a spinning disk need not seek to and fro between the pieces of many.
#[cfg(target_os = "linux")]
fn prefetch(file: &Opened) {
    use rustix::fs::{Advice, fadvise};

    // Linux may cut one such request down to the disk's read-ahead, which is this long by default.
    const PIECE_LEN: u64 = 128 * 1024;

    for offset in (0..file.len).step_by(PIECE_LEN as usize) {
        let _ = fadvise(file.input.file(), offset, PIECE_LEN.try_into().ok(), Advice::WillNeed);
    }
}

#[cfg(not(target_os = "linux"))]
fn prefetch(_: &Opened) {}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::files::Accept;
    use crate::hashing::Function;

    /// The most files that are open at once, of a hundred that have this length.
    fn most_at_once(len: u64, most_open: Option<usize>) -> usize {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len(len).unwrap();
        let (accept, function) = (Accept::RegularFile, Function::Sha3_256);
        let request = Request { path: file.path().into(), accept, function, length: 32 };
        let mut slots: Vec<Slot> = iter::repeat_with(|| None).take(100).collect();
        let (taken, pace) = (Cell::new(0), Pace::default());
        let files = iter::repeat(&request).zip(&mut slots).inspect(|_| taken.set(taken.get() + 1));
        let opened = open_all(files, most_open, &pace).enumerate();
        opened.map(|(closed, _)| taken.get() - closed).max().unwrap()
    }

    #[test]
    fn files_are_opened_ahead_up_to_a_count_and_a_length() {
        assert_eq!(most_at_once(1000, None), 1);
        assert_eq!(most_at_once(1000, Some(40)), 40);
        assert_eq!(most_at_once(MAX_LEN_AHEAD / 4, Some(40)), 4);
    }
}

//! What differs between operating systems.

use std::fs::{File, Metadata};
use std::io;
use std::time::{Duration, SystemTime};

#[cfg(target_os = "linux")]
pub(crate) use linux::{await_running_write, expect_long_read, file_clock};
#[cfg(not(target_os = "linux"))]
pub(crate) use not_linux::{await_running_write, expect_long_read, file_clock};

/// Windows serves the reads of one handle in turn, so threads would gain nothing there.
pub(super) const READS_AT_OFFSETS: bool = cfg!(unix);

#[cfg(unix)]
pub(super) fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, buffer, offset)
}

#[cfg(not(unix))]
pub(super) fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// All that the metadata says of which bytes a file holds.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Version {
    len: u64,
    modified: Option<SystemTime>,
    /// The time of the last change, since 1970. On Unix no writer can set it back.
    pub(super) changed: Option<Duration>,
    #[cfg(unix)]
    device_and_inode: (u64, u64),
}

impl Version {
    #[cfg(unix)]
    pub(super) fn of(metadata: &Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;

        Self {
            len: metadata.len(),
            modified: metadata.modified().ok(),
            changed: (metadata.ctime().try_into().ok())
                .map(|seconds| Duration::new(seconds, metadata.ctime_nsec() as u32)),
            device_and_inode: (metadata.dev(), metadata.ino()),
        }
    }

    #[cfg(not(unix))]
    pub(super) fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().ok();
        let changed = modified.and_then(|time| time.duration_since(SystemTime::UNIX_EPOCH).ok());
        Self { len: metadata.len(), modified, changed }
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use rustix::fs::{Advice, SeekFrom, fadvise, seek};
    use rustix::io::Result;
    use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
    use rustix::time::{ClockId, clock_gettime};

    use super::{Duration, File};

    /// The most that Linux grants without privilege.
    const PIPE_LEN: usize = 1 << 20;

    /// Asks the kernel, or a pipe's writer, to run further ahead. A refusal is no error.
    ///
    /// To read through a second pipe, which spares the writer the wait for this one's lock, gains at most 4%.
    pub(crate) fn expect_long_read(file: &File) {
        let _ = fadvise(file, 0, None, Advice::Sequential);
        if fcntl_getpipe_size(file).is_ok_and(|len| len < PIPE_LEN) {
            let _ = fcntl_setpipe_size(file, PIPE_LEN);
        }
    }

    /// The earliest time that a write could now be stamped with. It moves once in a timer tick.
    pub(crate) fn file_clock() -> Duration {
        clock_gettime(ClockId::RealtimeCoarse).try_into().unwrap_or_default()
    }

    /// No file has a byte at this offset.
    const PAST_ANY_END: u64 = i64::MAX as u64;

    /// A write holds the inode's lock until its last byte is in place. On ext4, Btrfs and tmpfs a
    /// read ignores that lock, but a search for data takes it.
    pub(crate) fn await_running_write(file: &File) {
        search_past_the_end(|target| seek(file, target));
    }

    /// The search should fail, and so leave the position alone. But some FUSE servers claim to find
    /// data at any offset, and the kernel then moves there. The position need not have been 0, since
    /// the descriptor may be shared, as standard input is with the shell.
    fn search_past_the_end(mut seek: impl FnMut(SeekFrom) -> Result<u64>) {
        // If the position is already there, another thread has just done this search and is about
        // to move back. To save and restore what we see now would undo that.
        if let Ok(position @ ..PAST_ANY_END) = seek(SeekFrom::Current(0))
            && seek(SeekFrom::Data(PAST_ANY_END)).is_ok()
        {
            let _ = seek(SeekFrom::Start(position));
        }
    }

    #[cfg(test)]
    mod tests {
        use rustix::io::Errno;

        use super::{PAST_ANY_END, Result, SeekFrom, search_past_the_end};

        /// Searches a file whose system gives `answer`. Gives each position that it is moved to.
        fn moves(mut position: u64, answer: Result<u64>) -> std::vec::Vec<u64> {
            let mut moves = std::vec::Vec::new();
            search_past_the_end(|target| {
                position = match target {
                    SeekFrom::Current(0) => return Ok(position),
                    SeekFrom::Start(offset) => offset,
                    SeekFrom::Data(_) => answer?,
                    _ => unreachable!("{target:?}"),
                };
                moves.push(position);
                Ok(position)
            });
            moves
        }

        #[test]
        fn a_search_that_succeeds_is_undone() {
            assert_eq!(moves(0, Ok(PAST_ANY_END)), [PAST_ANY_END, 0]);
            assert_eq!(moves(7, Ok(PAST_ANY_END)), [PAST_ANY_END, 7]);
            assert_eq!(moves(7, Ok(0)), [0, 7]);
        }

        #[test]
        fn a_position_that_another_thread_may_be_changing_is_not_set() {
            assert_eq!(moves(7, Err(Errno::NXIO)), []);
            assert_eq!(moves(PAST_ANY_END, Ok(PAST_ANY_END)), []);
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod not_linux {
    use super::{Duration, File, SystemTime};

    /// Windows stamps files from a clock that moves 64 times a second.
    const MAX_TICK: Duration = Duration::from_millis(16);

    pub(crate) fn expect_long_read(_: &File) {}

    /// The earliest time that a write could now be stamped with.
    pub(crate) fn file_clock() -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(MAX_TICK)
    }

    pub(crate) fn await_running_write(_: &File) {}
}

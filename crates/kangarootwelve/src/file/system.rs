//! What differs between operating systems.

use std::fs::{File, Metadata};
use std::io;
use std::time::{Duration, SystemTime};

#[cfg(target_os = "linux")]
pub(super) use linux::{await_running_write, expect_long_read, file_clock};
#[cfg(not(target_os = "linux"))]
pub(super) use not_linux::{await_running_write, expect_long_read, file_clock};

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
    use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};
    use rustix::time::{ClockId, clock_gettime};

    use super::{Duration, File};

    /// The most that Linux grants without privilege.
    const PIPE_LEN: usize = 1 << 20;

    /// Asks the kernel, or a pipe's writer, to run further ahead. A refusal is no error.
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

    /// A write holds the inode's lock until its last byte is in place. On ext4, Btrfs and tmpfs a
    /// read ignores that lock, but a search for data takes it. One that starts past the end then
    /// fails, and leaves the position alone.
    pub(crate) fn await_running_write(file: &File) {
        let _ = seek(file, SeekFrom::Data(i64::MAX as u64));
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

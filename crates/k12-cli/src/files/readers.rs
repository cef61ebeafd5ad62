//! The extra threads for a slow file system. They mostly wait, so there are more of them than cores.
//!
//! Like rayon's global pool, they belong to the whole process. The scheduler decides whether they
//! start, and a walk uses them if they are there.

use std::sync::{LazyLock, OnceLock, RwLock};
use std::{io, iter};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use super::streams;

const MAX_READERS: usize = 32;

/// More would gain little. Linux stalls a process for milliseconds each time that its table of
/// descriptors doubles, and a file server may have a limit of its own.
const MAX_OPEN_FILES: usize = 112;

/// The first thread must still be able to open a folder, a list or a temporary file.
const SPARE_DESCRIPTORS: usize = 8;

static READERS: OnceLock<Option<ThreadPool>> = OnceLock::new();

/// Each thread holds a share of this while it has files or folders open ahead of their turn.
static READING_AHEAD: RwLock<()> = RwLock::new(());

/// Starts the readers once, unless the system allows no more of them than we have `threads`.
pub(crate) fn start(threads: usize) -> Option<&'static ThreadPool> {
    let count = count();
    let build = || ThreadPoolBuilder::new().num_threads(count).build().ok();
    READERS.get_or_init(|| (count > threads).then(build)?).as_ref()
}

pub(super) fn if_started() -> Option<&'static ThreadPool> {
    READERS.get()?.as_ref()
}

/// How many files all threads together may hold open to prefetch them.
pub(crate) fn open_files_allowed() -> usize {
    // Each reader may have a folder open, even while other threads take the files.
    free_descriptors() - count()
}

/// Runs `work`, which opens things ahead of their turn and closes them again.
pub(crate) fn ahead<T>(work: impl FnOnce() -> T) -> T {
    let _share = READING_AHEAD.read();
    work()
}

/// If `open` fails, tries it again while nothing is open [`ahead`]. A file server may have refused it
/// only because we hold too many files, and each server has its own error for that.
pub(super) fn retry_alone<T>(mut open: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    open().or_else(|_| {
        let _alone = READING_AHEAD.write();
        open()
    })
}

fn count() -> usize {
    MAX_READERS.min(free_descriptors() / 2).min(threads_that_fit().unwrap_or(MAX_READERS))
}

/// Under `ulimit -v` or `-d`, as on many clusters, a thread may start and leave no room for the next
/// allocation, which aborts the run. glibc sets aside up to 128 MiB of addresses for each thread's
/// heap, so this keeps about half of the limit free.
#[cfg(target_os = "linux")]
fn threads_that_fit() -> Option<usize> {
    use rustix::process::{Resource, getrlimit};

    const ROOM_PER_THREAD: u64 = 256 << 20;

    let limits = [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current);
    (limits.into_iter().flatten().min()? / ROOM_PER_THREAD).try_into().ok()
}

#[cfg(not(target_os = "linux"))]
fn threads_that_fit() -> Option<usize> {
    None
}

fn free_descriptors() -> usize {
    // The system's limit would not tell, since we may have inherited any number of open files.
    static FREE: LazyLock<usize> = LazyLock::new(|| {
        let copies = iter::repeat_with(|| streams::duplicate(io::stdin())).map_while(Result::ok);
        let open_at_once: Vec<_> = copies.take(MAX_OPEN_FILES + SPARE_DESCRIPTORS).collect();
        open_at_once.len()
    });
    FREE.saturating_sub(SPARE_DESCRIPTORS)
}

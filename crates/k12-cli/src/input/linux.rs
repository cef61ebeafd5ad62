//! What makes reading faster on Linux.

use std::fs::File;
use std::io::{IoSliceMut, Seek};

use rustix::fs::{Advice, FsWord, fadvise, fstatfs};
use rustix::io::{ReadWriteFlags, preadv2};
use rustix::pipe::{fcntl_getpipe_size, fcntl_setpipe_size};

const TMPFS_MAGIC: FsWord = 0x0102_1994;

/// The most that Linux grants without privilege.
const PIPE_LEN: usize = 1 << 20;

/// These are only hints, so a refusal is no error.
pub(super) fn expect_long_read(file: &File) {
    let _ = fadvise(file, 0, None, Advice::Sequential);
    if fcntl_getpipe_size(file).is_ok_and(|len| len < PIPE_LEN) {
        let _ = fcntl_setpipe_size(file, PIPE_LEN);
    }
}

pub(super) fn cached(mut file: &File) -> Option<impl Fn(u64, &mut [u8]) -> bool + Sync> {
    let start = file.stream_position().ok()?;
    // tmpfs refuses NOWAIT, but has no disk to wait for.
    let flags = match fstatfs(file).ok()?.f_type {
        TMPFS_MAGIC => ReadWriteFlags::empty(),
        _ => ReadWriteFlags::NOWAIT,
    };
    Some(move |offset, buffer: &mut [u8]| {
        let len = buffer.len();
        preadv2(file, &mut [IoSliceMut::new(buffer)], start + offset, flags) == Ok(len)
    })
}

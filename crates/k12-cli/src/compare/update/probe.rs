//! What a name holds now, as the line that a list would have for it.

use std::io;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::SystemTime;

use k12_list::{Checksum, Details};

use super::times;
use crate::files::{Accept, Link, Unfit, shows_no_file};
use crate::hashing::{Digest, Function, Request, Scheduler};

#[derive(Clone, Copy)]
pub(super) struct Probe<'a> {
    pub(super) scheduler: &'a Scheduler<'a>,
    pub(super) function: Function,
    pub(super) length: u64,
    /// No file was read before this.
    pub(super) start: SystemTime,
}

impl Probe<'_> {
    pub(super) fn request(self, path: PathBuf) -> Request {
        Request { path, accept: Accept::RegularFile, function: self.function, length: self.length }
    }

    /// Takes what came of a request. Gives `None` if neither a file nor a link is there.
    pub(super) fn line(
        self,
        name: Vec<u8>,
        request: &Request,
        mut hashed: io::Result<Digest>,
    ) -> io::Result<Option<Checksum>> {
        let stamp = hashed.as_ref().ok().and_then(|digest| digest.stamp);
        if let Some(wait) = stamp.and_then(|stamp| times::time_to_settle(stamp.time, self.start)) {
            thread::sleep(wait);
            hashed = self.scheduler.hash(request);
        }
        let (digest, stamp, link) = match hashed {
            Ok(digest) => {
                let stamp = digest.stamp;
                (digest.into_vec(), stamp, None)
            }
            Err(error) if Unfit::of(&error) == Some(Unfit::Link) => {
                let Link { target, stamp } = Link::read(&request.path)?.ok_or(error)?;
                let parameters = &self.scheduler.parameters;
                (parameters.hash_link(self.function, &target, self.length), stamp, Some(target))
            }
            Err(error) if means_gone(&error) => return Ok(None),
            Err(error) => return Err(error),
        };
        let details = Details { link, stamp, ..Details::default() };
        Ok(Some(Checksum { tag: None, digest, name, details }))
    }
}

/// Whether it is certain that no file or link has this name. It reads no file.
pub(super) fn is_gone(path: &Path) -> bool {
    match path.symlink_metadata() {
        Ok(metadata) => !metadata.is_file() && !metadata.is_symlink(),
        Err(error) => means_gone(&error),
    }
}

/// A pipe or a device that has taken the file's name does not count either.
fn means_gone(error: &io::Error) -> bool {
    shows_no_file(error) || Unfit::of(error) == Some(Unfit::Special)
}

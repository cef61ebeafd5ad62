//! What a name holds now, as the line that a list would have for it.

use std::fs::Metadata;
use std::io;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use k12_list::{Checksum, Details};
use kangarootwelve::internal::wait_out;

use crate::compare::update::observations::State;
use crate::compare::update::storage::Line;
use crate::compare::update::time::Time;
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

    /// Turns what came of a request into a line with no name, or `None` if no file or link is there.
    pub(super) fn finish(
        self,
        request: &Request,
        mut hashed: io::Result<Digest>,
    ) -> io::Result<Option<Checksum>> {
        let stamp = hashed.as_ref().ok().and_then(|digest| digest.stamp);
        if stamp.is_some_and(|stamp| self.wait_out_coarse_time(stamp.time)) {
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
        Ok(Some(Checksum { tag: None, digest, name: Vec::new(), details }))
    }

    /// Where times are whole seconds, an edit just after our read could leave the time as it was. It
    /// would later pass for rot, or be missed by `--quick`. If that can have happened, this waits until
    /// it no longer can, and says that the file must be read again.
    ///
    /// The hasher already waits in this way for a file's change time. But Windows has none, and some
    /// file systems keep the modification time more coarsely.
    fn wait_out_coarse_time(self, time: SystemTime) -> bool {
        let [time, start] =
            [time, self.start].map(|at| at.duration_since(UNIX_EPOCH).unwrap_or_default());
        time.subsec_nanos() == 0 && wait_out(time, start)
    }
}

/// What a file's size and time say of it, or `None` if it is certain that no file or link is there.
pub(super) fn state_unread(line: Line, metadata: &io::Result<Metadata>) -> Option<State> {
    let found = match metadata {
        Ok(found) if found.is_file() || found.is_symlink() => found,
        Err(error) if !means_gone(error) => return Some(State::Unknown),
        _ => return None,
    };
    let has_size = line.size == Some(found.len()) && line.link.is_some() == found.is_symlink();
    let time = found.modified().ok().map(Time::from);
    // Only reading shows whether a file that was corrupt or missing has been restored.
    Some(if !has_size || line.damage.is_some() || line.is_missing {
        State::Unknown
    } else if line.has_time_of(Line { time, ..line }) {
        State::Sound
    } else {
        State::Retimed { was_read: false }
    })
}

/// A pipe or a device that has taken the file's name does not count either.
fn means_gone(error: &io::Error) -> bool {
    shows_no_file(error) || Unfit::of(error) == Some(Unfit::Special)
}

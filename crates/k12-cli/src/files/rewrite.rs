//! What it takes to rewrite a list safely.
//!
//! The new list is written beside the old one, forced to the disk, and then renamed over it. So at
//! every moment the name leads to one whole list.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use k12_list::Stamp;

use super::{FileError, ListFiles, access, durable, error_in};

/// Saves a list. Take its [`Lock`](super::Lock) first.
pub(crate) struct Rewriter<'a> {
    files: &'a ListFiles,
    /// The list as we found it, or last wrote it.
    state: Option<Metadata>,
    /// The list must be copied to `LIST.old` before it is first replaced.
    pub(crate) owes_old_copy: bool,
    /// What the user should be told of the access and the attributes that the list has lost.
    pub(crate) losses: Vec<String>,
}

impl<'a> Rewriter<'a> {
    /// Tries all of a save that can be tried without effect, so that no one waits hours for a failure.
    pub(crate) fn new(files: &'a ListFiles) -> io::Result<Self> {
        let state = files.metadata()?;
        if let Some(cause) = state.as_ref().and_then(|list| why_irreplaceable(&files.real, list)) {
            return Err(io::Error::other(cause));
        }
        let rewriter = Self { files, state, owes_old_copy: false, losses: Vec::new() };
        // A run that was killed may have left this.
        let _ = fs::remove_file(&files.temporary);
        let trial = rewriter.write_temporary(|_| Ok(()));
        let removed = fs::remove_file(&files.temporary);
        trial.and(removed).map(|()| rewriter)
    }

    /// Replaces the list with what `write` writes. After an error, the list is still whole.
    pub(crate) fn replace(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let ListFiles { real, old, .. } = self.files;
        if self.owes_old_copy {
            self.files.confirm_room_for_old()?;
            let copy = |output: &mut dyn Write| io::copy(&mut File::open(real)?, output).map(drop);
            self.put(old, copy).map_err(error_in(old))?;
            durable::finish_rename(old).map_err(error_in(old))?;
            self.owes_old_copy = false;
        }
        let losses = self.put(real, write).map_err(error_in(real))?;
        self.losses.extend(losses);
        self.state = self.files.metadata().map_err(error_in(real))?;
        durable::finish_rename(real).map_err(error_in(real))
    }

    fn put(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Vec<String>> {
        let temporary = &self.files.temporary;
        let written = self.write_temporary(write).and_then(|losses| {
            self.confirm_list_unchanged()?;
            fs::rename(temporary, path).map(|()| losses)
        });
        written.inspect_err(|_| _ = fs::remove_file(temporary))
    }

    /// Says what the file lacks of the list's access.
    fn write_temporary(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<Vec<String>> {
        let explain = |error: io::Error| match error.kind() {
            ErrorKind::AlreadyExists => {
                io::Error::other("its .k12sum-new file is in the way, and cannot be removed")
            }
            _ => error,
        };
        let ListFiles { real, temporary, .. } = self.files;
        let (file, losses) = access::create_like(real, temporary).map_err(explain)?;
        let mut output = BufWriter::with_capacity(1 << 16, file);
        write(&mut output)?;
        durable::finish_file(output.into_inner()?).map(|()| losses)
    }

    /// An editor does not take our lock.
    fn confirm_list_unchanged(&self) -> io::Result<()> {
        if self.files.metadata()?.as_ref().map(Stamp::of) == self.state.as_ref().map(Stamp::of) {
            Ok(())
        } else {
            Err(io::Error::other("another program has changed it, so it is left as it is"))
        }
    }
}

/// Why rename(2) would not replace this file, even in a folder that we may write to.
#[cfg(unix)]
fn why_irreplaceable(path: &Path, file: &Metadata) -> Option<&'static str> {
    use std::os::unix::fs::MetadataExt;

    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, StatxAttributes, StatxFlags, statx};

        let attributes = statx(CWD, path, AtFlags::empty(), StatxFlags::empty())
            .map_or(StatxAttributes::empty(), |status| status.stx_attributes);
        if attributes.contains(StatxAttributes::MOUNT_ROOT) {
            return Some(
                "it is a mount point, which cannot be replaced, so mount its folder instead",
            );
        }
        if attributes.intersects(StatxAttributes::IMMUTABLE | StatxAttributes::APPEND) {
            return Some("it is immutable or append-only, as lsattr shows");
        }
    }
    const STICKY: u32 = 0o1000;
    let (folder, user) = (path.parent()?.metadata().ok()?, rustix::process::geteuid().as_raw());
    let is_protected =
        folder.mode() & STICKY != 0 && ![0, file.uid(), folder.uid()].contains(&user);
    is_protected.then_some("it is another user's, in a folder with the sticky bit")
}

#[cfg(windows)]
fn why_irreplaceable(_: &Path, _: &Metadata) -> Option<&'static str> {
    None
}

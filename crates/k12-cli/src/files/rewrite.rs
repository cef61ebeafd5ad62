//! What it takes to rewrite a list safely.
//!
//! The new list is written beside the old one, forced to the disk, and then renamed over it. So at
//! every moment one whole list is on the disk. Its history is only added to, and goes to the disk first.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;

use kangarootwelve::Hash;

use super::list_files::{digest, with_random_suffix};
use super::{FileError, ListFiles, access, durable, error_in};

const BUFFER_LEN: usize = 1 << 16;

/// Saves a list. Take its [`Lock`](super::Lock) first.
pub(crate) struct Rewriter<'a> {
    files: &'a ListFiles,
    /// The digest of the list as we found it, or last wrote it. Its time would not do, since a
    /// network mount shows its own at first, and later the server's.
    content: Option<Hash<32>>,
    /// The list must be copied to `LIST.old` before it is first replaced.
    pub(crate) owes_old_copy: bool,
    /// What the user should be told of the access and the attributes that the list has lost.
    pub(crate) losses: Vec<String>,
}

impl<'a> Rewriter<'a> {
    /// If the list is gone and a save has left whole lines, puts those in its place. Says whether it did.
    pub(crate) fn recover(files: &ListFiles) -> io::Result<bool> {
        let last = File::open(&files.temporary).and_then(|file| last_byte(&file));
        if files.metadata()?.is_some() || !matches!(last, Ok(Some(b'\n'))) {
            return Ok(false);
        }
        fs::rename(&files.temporary, &files.real).map(|()| true)
    }

    /// Tries all of a save that can be tried without effect, so that no one waits hours for a failure.
    pub(crate) fn new(files: &'a ListFiles) -> io::Result<Self> {
        if let Some(cause) =
            files.metadata()?.and_then(|list| why_irreplaceable(&files.real, &list))
        {
            return Err(io::Error::other(cause));
        }
        let content = digest(&files.real)?;
        let rewriter = Self { files, content, owes_old_copy: false, losses: Vec::new() };
        // A run that was killed may have left this.
        let _ = fs::remove_file(&files.temporary);
        let trial = rewriter.write_temporary(|_| Ok(()));
        let removed = fs::remove_file(&files.temporary);
        trial.and(removed).map(|()| rewriter)
    }

    /// Replaces the list with what `write` writes. After an error, no line is lost.
    pub(crate) fn replace(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let ListFiles { real, old, .. } = self.files;
        if self.owes_old_copy {
            self.files.confirm_room_for_old()?;
            self.put(old, |output| io::copy(&mut File::open(real)?, output).map(drop))?;
            durable::finish_rename(old).map_err(error_in(old))?;
            self.owes_old_copy = false;
        }
        let losses = self.put(real, write)?;
        self.losses.extend(losses);
        self.content = digest(real).map_err(error_in(real))?;
        durable::finish_rename(real).map_err(error_in(real))
    }

    /// Adds lines to the history, which is made if need be. Call it before the list gives them up.
    pub(crate) fn add_to_history(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        let ListFiles { real, history, .. } = self.files;
        self.confirm_list_unchanged().map_err(error_in(real))?;
        let open = || File::options().read(true).append(true).open(history);
        if self.is_history_as_open_as_list()
            && let Ok(file) = open()
        {
            return append(file, write).map_err(error_in(history));
        }
        // Only a new file can be given the list's access by any user, and be written to though that
        // access is read-only. It starts with the bytes of the old one.
        self.put(history, |output| {
            if history.exists() {
                let mut old = File::open(history)?;
                io::copy(&mut old, output)?;
                end_last_line(&old, output)?;
            }
            write(output)
        })?;
        durable::finish_rename(history).map_err(error_in(history))
    }

    /// Gives the history the list's access, which the user or a save may have changed.
    pub(crate) fn align_history(&mut self) -> Result<(), FileError> {
        if !self.files.history.exists() || self.is_history_as_open_as_list() {
            return Ok(());
        }
        self.add_to_history(|_| Ok(()))
    }

    /// If the list has been lost, nothing shows what its access was, and the history keeps its own.
    fn is_history_as_open_as_list(&self) -> bool {
        self.content.is_none() || access::is_same(&self.files.real, &self.files.history)
    }

    fn put(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Vec<String>, FileError> {
        let ListFiles { real, temporary, .. } = self.files;
        let discard = |_: &FileError| _ = fs::remove_file(temporary);
        let losses = self.write_temporary(write).map_err(error_in(path)).inspect_err(discard)?;
        self.confirm_list_unchanged().map_err(error_in(real)).inspect_err(discard)?;
        let renamed = rename_over(temporary, path).map_err(error_in(path));
        // Some file systems remove the old file first. The new one is then all that is left, and
        // the next run recovers it.
        if let Err(error) = &renamed
            && (self.content.is_none() || real.exists())
        {
            discard(error);
        }
        renamed.map(|()| losses)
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
        let mut output = BufWriter::with_capacity(BUFFER_LEN, file);
        write(&mut output)?;
        durable::finish_file(output.into_inner()?).map(|()| losses)
    }

    /// An editor does not take our lock.
    fn confirm_list_unchanged(&self) -> io::Result<()> {
        if digest(&self.files.real)? == self.content {
            Ok(())
        } else {
            Err(io::Error::other("another program has changed it, so it is left as it is"))
        }
    }
}

fn append(file: File, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let len = file.metadata()?.len();
    let mut output = BufWriter::with_capacity(BUFFER_LEN, &file);
    let written = end_last_line(&file, &mut output)
        .and_then(|()| write(&mut output))
        .and_then(|()| output.flush());
    drop(output);
    // A full disk need not leave half a line behind, since the list still has all of these.
    written.inspect_err(|_| _ = file.set_len(len))?;
    durable::finish_file(file)
}

/// A run that was killed may have left half a line, which must not swallow the next one.
fn end_last_line(file: &File, output: &mut dyn Write) -> io::Result<()> {
    if last_byte(file)?.is_none_or(|last| last == b'\n') { Ok(()) } else { output.write_all(b"\n") }
}

fn last_byte(mut file: &File) -> io::Result<Option<u8>> {
    let (Some(at), mut last) = (file.metadata()?.len().checked_sub(1), [0]) else {
        return Ok(None);
    };
    file.seek(SeekFrom::Start(at))?;
    file.read_exact(&mut last).map(|()| Some(last[0]))
}

/// An SMB server replaces no file that is open. Linux then deletes that file, and the rename still
/// fails. So on such a mount the old file steps aside first.
fn rename_over(new: &Path, old: &Path) -> io::Result<()> {
    if !is_on_smb(old) {
        return fs::rename(new, old);
    }
    let aside = with_random_suffix(new);
    fs::rename(old, &aside)?;
    fs::rename(new, old).inspect_err(|_| _ = fs::rename(&aside, old))?;
    let _ = fs::remove_file(aside);
    Ok(())
}

#[cfg(target_os = "linux")]
fn is_on_smb(file: &Path) -> bool {
    // These are `CIFS_MAGIC_NUMBER` and `SMB2_MAGIC_NUMBER`, of statfs(2).
    rustix::fs::statfs(file).is_ok_and(|at| matches!(at.f_type as u32, 0xFF53_4D42 | 0xFE53_4D42))
}

#[cfg(not(target_os = "linux"))]
fn is_on_smb(_: &Path) -> bool {
    false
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

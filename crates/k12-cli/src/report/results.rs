//! How the results of a check, an audit or an update are printed: as text, as JSON, or not at all.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use k12_list::{Ending, Malformed, Object};

use super::{BadBytes, Failure, Output, Quoted, Tally, cause, cause_with_hint, quoting};
use crate::files::{Unfit, name};

pub(crate) enum Finding<'a> {
    File(&'a Path, Verdict),
    /// An update takes the file as it is, since the user has agreed to that.
    Accepted(&'a Path, Verdict),
    /// A list's name, and the number of the line if there is one.
    List(&'a Path, Option<u64>, Flaw),
}

pub(crate) enum Verdict {
    Ok,
    Failed,
    /// Something else than a file has the listed name.
    Replaced(Unfit),
    Unreadable(io::Error),
    /// A check has not found the file, which it prints as a failure to open it.
    Missing(io::Error),
    /// With an error, it could not be read to see whether it has moved.
    New(Option<io::Error>),
    MovedFrom(PathBuf),
    /// It is not listed, and `-r` would not list it.
    Skipped(Unfit),
    /// An update has found other content under another time.
    Edited,
    /// An update has found other content, and no sign of an edit. It has the old name if it has moved.
    Corrupt(Option<PathBuf>),
    /// An update has found the file nowhere.
    Gone,
}

impl Verdict {
    pub(crate) fn missing() -> Self {
        Self::Missing(io::Error::new(ErrorKind::NotFound, "No such file or directory"))
    }

    pub(crate) fn not_read(error: io::Error) -> Self {
        if error.kind() == ErrorKind::NotFound {
            Self::Missing(error)
        } else {
            Self::Unreadable(error)
        }
    }

    /// Its name in JSON.
    pub(super) fn status(&self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::Failed | Self::Replaced(_) => "failed",
            Self::Unreadable(_) => "unreadable",
            Self::Missing(_) | Self::Gone => "missing",
            Self::New(_) => "new",
            Self::MovedFrom(_) => "moved",
            Self::Skipped(_) => "skipped",
            Self::Edited => "edited",
            Self::Corrupt(_) => "corrupt",
        }
    }
}

pub(crate) enum Flaw {
    Malformed(Malformed),
    /// The line is well formed, but cannot be checked under these options.
    Refused(String),
    /// The list cannot be read to its end, or has nothing to check.
    Unusable(String),
    UncheckedSignature,
    RecordedError(PathBuf, String),
}

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) is_json: bool,
    pub(crate) ending: Ending,
    pub(crate) is_quiet: bool,
    /// `--status`
    pub(crate) is_silent: bool,
    pub(crate) ignores_missing: bool,
    pub(crate) is_audit: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Results<'a> {
    pub(crate) style: Style,
    pub(crate) output: &'a Output,
}

impl Results<'_> {
    pub(crate) fn print(self, finding: Finding) -> Result<(), Failure> {
        match finding {
            Finding::File(path, verdict) => self.print_verdict(path, verdict, false),
            Finding::Accepted(path, verdict) => self.print_verdict(path, verdict, true),
            Finding::List(list, line, flaw) => self.print_flaw(list, line, flaw),
        }
    }

    pub(crate) fn print_bad_bytes(self, path: &Path, bad: BadBytes) -> Result<(), Failure> {
        let name = name::to_bytes(path);
        match self.style {
            Style { is_silent: true, .. } => Ok(()),
            Style { is_json: false, .. } => self.print_line(&name, &bad.to_string(), &[]),
            _ => {
                let object = Object::default().name("name", &name).text("status", bad.status());
                self.print_object(object.text("range", &bad.range()))
            }
        }
    }

    /// Prints what follows the results of one list, and says whether the list has passed.
    pub(crate) fn summarize(self, list: &Path, mut tally: Tally) -> Result<bool, Failure> {
        // An audit goes on to say what became of each missing file.
        if !self.style.ignores_missing && !self.style.is_audit {
            tally.unreadable += tally.missing;
        }
        if let Some(cause) = tally.why_nothing_was_checked(self.style.ignores_missing) {
            self.print_flaw(list, None, Flaw::Unusable(cause.into()))?;
        }
        let list = Quoted(list);
        tally.warnings().try_for_each(|warning| self.warn(warning))?;
        if let Some(hint) = &tally.hint {
            self.warn(format_args!("{list}: {hint}"))?;
        }
        Ok(tally.matched > 0 && !tally.is_abandoned && tally.warnings().next().is_none())
    }

    /// A message that `--status` silences.
    pub(crate) fn warn(self, message: impl Display) -> Result<(), Failure> {
        if self.style.is_silent { Ok(()) } else { self.output.say(message) }
    }

    fn print_verdict(
        self,
        path: &Path,
        verdict: Verdict,
        is_accepted: bool,
    ) -> Result<(), Failure> {
        const UNREAD: &str = "FAILED open or read";
        let Style { is_json, is_quiet, is_silent, ignores_missing, is_audit, .. } = self.style;
        let skip = |why: &dyn Display| self.warn(format_args!("{}: skipped: {why}", Quoted(path)));
        let (words, error) = match &verdict {
            Verdict::Ok | Verdict::Skipped(_) if is_quiet => return Ok(()),
            Verdict::Skipped(unfit) => return skip(&unfit.what()),
            Verdict::Missing(_) if ignores_missing => {
                return match quoting::why_not_found(path) {
                    Some(hint) => skip(&format_args!("not found ({hint})")),
                    None if is_audit => skip(&"not found"),
                    None => Ok(()),
                };
            }
            Verdict::Missing(error) => {
                let hint = quoting::why_not_found(path).or(quoting::oddity(path));
                (UNREAD, Some(cause_with_hint(error, hint)))
            }
            Verdict::Replaced(unfit) => {
                let hint = (*unfit != Unfit::Special).then_some("--allow-links follows it");
                ("FAILED", Some(cause_with_hint(&(*unfit).into(), hint)))
            }
            Verdict::Ok => ("OK", None),
            Verdict::Failed => ("FAILED", None),
            Verdict::Unreadable(error) => (UNREAD, Some(cause(error))),
            Verdict::New(error) => ("NEW", error.as_ref().map(cause)),
            Verdict::MovedFrom(_) => ("MOVED from ", None),
            Verdict::Edited => ("EDITED", None),
            Verdict::Corrupt(None) => ("CORRUPT", None),
            Verdict::Corrupt(Some(_)) => ("CORRUPT, moved from ", None),
            Verdict::Gone => ("MISSING", None),
        };
        if let Some(error) = &error {
            self.output.say_of(path, error)?;
        }
        let old = match &verdict {
            Verdict::MovedFrom(old) | Verdict::Corrupt(Some(old)) => Some(name::to_bytes(old)),
            _ => None,
        };
        let name = name::to_bytes(path);
        if is_silent {
            return Ok(());
        }
        if !is_json {
            return self.print_line(&name, words, &old.unwrap_or_default());
        }
        let mut object = Object::default().name("name", &name).text("status", verdict.status());
        if let Some(error) = &error {
            object = object.text("error", error);
        }
        if let Some(old) = &old {
            object = object.name("from", old);
        }
        self.print_object(object.flag("accepted", is_accepted))
    }

    /// A line that starts with a backslash has both its names escaped.
    fn print_line(self, name: &[u8], words: &str, old_name: &[u8]) -> Result<(), Failure> {
        let escapes = self.style.ending == Ending::Newline || self.output.is_terminal();
        let escaped =
            [name, old_name].map(|name| escapes.then(|| quoting::escape_for_result(name))?);
        let mark: &[u8] = if escaped == [None, None] { b"" } else { b"\\" };
        let (name, old_name) =
            (escaped[0].as_deref().unwrap_or(name), escaped[1].as_deref().unwrap_or(old_name));
        let end = [self.style.ending.byte()];
        self.output.line(&[mark, name, b": ", words.as_bytes(), old_name, &end])
    }

    fn print_flaw(self, list: &Path, line: Option<u64>, flaw: Flaw) -> Result<(), Failure> {
        let (status, cause) = match flaw {
            Flaw::Malformed(cause) => (Some("malformed"), format!("malformed line: {cause}")),
            Flaw::Refused(cause) => (Some("refused"), cause),
            Flaw::Unusable(cause) => (Some("unusable"), cause),
            Flaw::UncheckedSignature => {
                (None, "the PGP signature is not checked: use gpg --verify".into())
            }
            Flaw::RecordedError(path, cause) => {
                let (path, cause) = (Quoted(&path), cause.escape_debug());
                (None, format!("the list records an error for {path}, and no digest: {cause}"))
            }
        };
        if !self.style.is_silent || status == Some("unusable") {
            let place = line.map(|line| format!(":{line}")).unwrap_or_default();
            self.output.say(format_args!("{}{place}: {cause}", Quoted(list)))?;
        }
        let Some(status) = status.filter(|_| self.style.is_json && !self.style.is_silent) else {
            return Ok(());
        };
        let mut object = Object::default().name("list", &name::to_bytes(list));
        if let Some(line) = line {
            object = object.number("line", line);
        }
        self.print_object(object.text("status", status).text("error", &cause))
    }

    fn print_object(self, object: Object) -> Result<(), Failure> {
        self.output.line(&[object.into_line().as_bytes()])
    }
}

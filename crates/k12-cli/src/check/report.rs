//! How the results of a check are printed: as text, as JSON, or not at all.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::name::{self, Quoted};
use crate::options::Options;
use crate::output::{self, Output};
use crate::spelling;
use k12_list::Object;

#[derive(Clone, Copy)]
pub(super) enum Verdict<'a> {
    Ok,
    Failed,
    Missing(&'a str),
    Unreadable(&'a str),
    New,
    MovedFrom(&'a Path),
}

impl Verdict<'_> {
    /// What a result line says, and the status in JSON.
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Ok => ("OK", "ok"),
            Self::Failed => ("FAILED", "failed"),
            Self::Missing(_) => ("FAILED open or read", "missing"),
            Self::Unreadable(_) => ("FAILED open or read", "unreadable"),
            Self::New => ("NEW", "new"),
            Self::MovedFrom(_) => ("MOVED from ", "moved"),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Report<'a> {
    pub(super) options: &'a Options,
}

impl Report<'_> {
    pub(super) fn verdict(
        self,
        path: &Path,
        verdict: Verdict,
        output: &mut Output,
    ) -> io::Result<()> {
        if let Verdict::Missing(cause) | Verdict::Unreadable(cause) = verdict {
            output.report(path, cause)?;
        }
        if self.options.status || (self.options.quiet && matches!(verdict, Verdict::Ok)) {
            return Ok(());
        }
        if !self.options.json {
            return self.print_line(path, verdict, output);
        }
        let object =
            Object::default().name("name", &name::to_bytes(path)).text("status", verdict.words().1);
        output.object(match verdict {
            Verdict::Missing(cause) | Verdict::Unreadable(cause) => object.text("error", cause),
            Verdict::MovedFrom(old) => object.name("from", &name::to_bytes(old)),
            _ => object,
        })
    }

    /// A line that starts with a backslash has all its names escaped.
    fn print_line(self, path: &Path, verdict: Verdict, output: &mut Output) -> io::Result<()> {
        let old = if let Verdict::MovedFrom(old) = verdict { old } else { Path::new("") };
        let names = [path, old].map(name::to_bytes);
        let escapes = !self.options.zero || output.is_terminal();
        let escaped =
            names.each_ref().map(|name| escapes.then(|| name::escape_for_result(name))?);
        let mark: &[u8] = if escaped == [None, None] { b"" } else { b"\\" };
        let [name, old] = [0, 1].map(|index| escaped[index].as_deref().unwrap_or(&names[index]));
        Output::write_all(output, &[mark, name, b": ", verdict.words().0.as_bytes(), old])?;
        output.end_line(&[self.options.ending().byte()])
    }

    /// Under `--ignore-missing`, it speaks only of a file that may be there after all.
    pub(super) fn missing(self, path: &Path, cause: String, output: &mut Output) -> io::Result<()> {
        let doubt = spelling::doubt(path);
        if !self.options.ignore_missing {
            let cause = output::with_hint(cause, doubt.or(name::oddity(path)));
            return self.verdict(path, Verdict::Missing(&cause), output);
        }
        doubt.map_or(Ok(()), |doubt| {
            self.warn(format_args!("{}: skipped: not found ({doubt})", Quoted(path)), output)
        })
    }

    pub(super) fn bad_line(
        self,
        list: &Path,
        line: u64,
        status: &str,
        cause: &str,
        output: &mut Output,
    ) -> io::Result<()> {
        self.warn(format_args!("{}:{line}: {cause}", Quoted(list)), output)?;
        self.list_object(list, Some(line), status, cause, output)
    }

    pub(super) fn unusable_list(
        self,
        list: &Path,
        line: Option<u64>,
        cause: &str,
        output: &mut Output,
    ) -> io::Result<()> {
        let place = line.map(|line| format!(":{line}")).unwrap_or_default();
        output.say(format_args!("{}{place}: {cause}", Quoted(list)))?;
        self.list_object(list, line, "unusable", cause, output)
    }

    fn list_object(
        self,
        list: &Path,
        line: Option<u64>,
        status: &str,
        cause: &str,
        output: &mut Output,
    ) -> io::Result<()> {
        if !self.options.json || self.options.status {
            return Ok(());
        }
        let object = Object::default().name("list", &name::to_bytes(list));
        let object = line.into_iter().fold(object, |object, line| object.number("line", line));
        output.object(object.text("status", status).text("error", cause))
    }

    /// A message that `--status` silences.
    pub(super) fn warn(self, message: impl Display, output: &mut Output) -> io::Result<()> {
        if self.options.status { Ok(()) } else { output.say(message) }
    }
}

//! `--check`: verifies the files that lists name.

mod rules;
mod tally;

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use self::rules::Claim;
use self::tally::Tally;
use crate::hashing::{self, Digest, Hashing, Request};
use crate::input::{self, Input};
use crate::list::{Entry, List, Malformed, Name};
use crate::name::{self, Quoted};
use crate::options::Options;
use crate::output::{self, Output};
use crate::parameters::Parameters;

/// Says whether every list was sound and every file matched.
pub(crate) fn run(
    options: &Options,
    parameters: &Parameters,
    hashing: &Hashing,
    output: &mut Output,
) -> io::Result<bool> {
    let mut all_match = true;
    for list in options.files.iter().map(Path::new) {
        let mut checker = Checker { options, parameters, hashing, list, tally: Tally::default() };
        checker.check_list(output)?;
        checker.summarize(output)?;
        all_match &= checker.tally.is_success();
    }
    Ok(all_match)
}

/// What to do about a line, which the number names.
enum Step {
    Verify(Claim),
    Malformed(u64, Malformed),
    Refused(u64, String),
    NotAList(u64, &'static str),
    Signed,
}

impl hashing::Step for Step {
    fn request(&self) -> Option<&Request> {
        match self {
            Self::Verify(claim) => Some(&claim.request),
            _ => None,
        }
    }
}

struct Checker<'a> {
    options: &'a Options,
    parameters: &'a Parameters,
    hashing: &'a Hashing<'a>,
    list: &'a Path,
    tally: Tally,
}

impl Checker<'_> {
    fn check_list(&mut self, output: &mut Output) -> io::Result<()> {
        let Self { options, parameters, hashing, .. } = *self;
        let plan = |(line, entry)| match entry {
            Entry::Checksum(checksum) => rules::accept(checksum, options, parameters)
                .map_or_else(|cause| Step::Refused(line, cause), Step::Verify),
            Entry::Malformed(cause) => Step::Malformed(line, cause),
            Entry::NotAList(cause) => Step::NotAList(line, cause),
            Entry::Signed => Step::Signed,
        };

        let mut list = match Input::open(self.list) {
            Ok(input) => List::new(input, options.ending()),
            Err(error) => return self.abandon(&error, output),
        };
        loop {
            match list.next_entries() {
                Ok(Some(entries)) => {
                    let steps = entries.into_iter().map(plan);
                    hashing
                        .run(steps, output, |step, ahead, output| self.take(step, ahead, output))?;
                }
                Ok(None) => return Ok(()),
                Err(error) => return self.abandon(&error, output),
            }
        }
    }

    fn abandon(&mut self, error: &io::Error, output: &mut Output) -> io::Result<()> {
        self.tally.is_abandoned = true;
        output.report(self.list, output::cause(error))
    }

    fn take(&mut self, step: Step, ahead: Option<Digest>, output: &mut Output) -> io::Result<()> {
        let list = Quoted(self.list);
        match step {
            Step::Verify(claim) => self.verify(&claim, ahead, output),
            Step::Malformed(line, cause) => {
                self.tally.malformed += 1;
                self.warn(format_args!("{list}:{line}: malformed line: {cause}"), output)
            }
            Step::Refused(line, cause) => {
                self.tally.refused += 1;
                self.warn(format_args!("{list}:{line}: {cause}"), output)
            }
            Step::NotAList(line, cause) => {
                self.tally.is_abandoned = true;
                output.say(format_args!("{list}:{line}: not a checksum list: {cause}"))
            }
            Step::Signed => self.warn(
                format_args!("{list}: the PGP signature is not checked: use gpg --verify"),
                output,
            ),
        }
    }

    fn verify(
        &mut self,
        claim: &Claim,
        ahead: Option<Digest>,
        output: &mut Output,
    ) -> io::Result<()> {
        let path = &claim.request.path;
        let digest = match ahead {
            Some(digest) => Ok(digest),
            None if input::is_stdin(path) && input::is_stdin(self.list) => {
                Err(io::Error::other("standard input is already the list"))
            }
            None => self.hashing.hash_alone(&claim.request),
        };
        match digest.map(|digest| digest.matches(&claim.digest)) {
            Ok(true) => {
                self.tally.matched += 1;
                if self.options.quiet { Ok(()) } else { self.print(path, "OK", output) }
            }
            Ok(false) => {
                self.tally.mismatched += 1;
                self.tally.suggests_kt256 |= claim.may_be_kt256;
                self.print(path, "FAILED", output)
            }
            Err(error) if error.kind() == ErrorKind::NotFound && self.options.ignore_missing => {
                self.tally.missing += 1;
                Ok(())
            }
            Err(error) => {
                self.tally.unreadable += 1;
                let hint = name::oddity(path).filter(|_| error.kind() == ErrorKind::NotFound);
                let hint = hint.map(|hint| format!(" ({hint})")).unwrap_or_default();
                output.report(path, output::cause(&error) + &hint)?;
                self.print(path, "FAILED open or read", output)
            }
        }
    }

    fn print(&self, path: &Path, verdict: &str, output: &mut Output) -> io::Result<()> {
        if self.options.status {
            return Ok(());
        }
        let name = name::to_bytes(path);
        let name = Name::new(&name, self.options.ending());
        output.write_all(&[name.mark, &name.text, b": ", verdict.as_bytes()])?;
        output.end_line(self.options.ending().bytes())
    }

    fn summarize(&self, output: &mut Output) -> io::Result<()> {
        if let Some(cause) = self.tally.emptiness() {
            output.report(self.list, cause)?;
        }
        self.tally.warnings().try_for_each(|warning| self.warn(warning, output))?;
        if self.tally.suggests_kt256 {
            let list = Quoted(self.list);
            self.warn(
                format_args!("{list}: 64-byte digests may be KT256's: try -a kt256"),
                output,
            )?;
        }
        Ok(())
    }

    /// A message that `--status` silences.
    fn warn(&self, message: impl Display, output: &mut Output) -> io::Result<()> {
        if self.options.status { Ok(()) } else { output.say(message) }
    }
}

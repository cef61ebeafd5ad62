//! `--skip-listed`: learns what a list has, and makes it fit to be added to.

use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::Path;

use crate::identity::Identity;
use crate::input::Input;
use crate::listed::Listed;
use crate::name::{self, Quoted};
use crate::options::Options;
use crate::output::{self, Output};
use crate::{spelling, streams};
use k12_list::{Ending, Entry, List};

/// The names in the lists, or `None` once a message has said why they cannot be had. The digests to
/// be added have `length` bytes.
pub(crate) fn load(
    options: &Options,
    length: u64,
    output: &mut Output,
) -> io::Result<Option<Listed>> {
    let mut listed = Listed::new();
    for shown in &options.skip_listed {
        let path = options.outside_directory(shown);
        let ending = options.output_ending();
        let is_output = Identity::of_output().is_some_and(|output| output.is_at(&path));
        let mut earlier = Earlier { shown, path: &path, ending, length, is_output, checksums: 0 };
        match earlier.read(&mut listed, output).and_then(|rest| earlier.mend(&rest, output)) {
            Ok(true) => output.end_line(&[ending.byte()])?,
            Ok(false) => {}
            Err(error) => return output.report(shown, output::cause(&error)).map(|()| None),
        }
    }
    Ok(Some(listed))
}

/// A list that an earlier run wrote.
struct Earlier<'a> {
    shown: &'a Path,
    path: &'a Path,
    ending: Ending,
    length: u64,
    /// The new lines go to this same file.
    is_output: bool,
    checksums: u64,
}

impl Earlier<'_> {
    /// Takes the names of the whole lines, and gives what follows the last of them.
    fn read(&mut self, listed: &mut Listed, output: &mut Output) -> io::Result<Vec<u8>> {
        let mut list = List::new(Input::open(self.path)?, self.ending);
        let (shown, mut has_malformed, mut other_length) = (Quoted(self.shown), false, None);
        while let Some(entries) = list.next_entries()? {
            for (line, entry) in entries {
                if list.unended_line().is_some_and(|(unended, _)| unended == line) {
                    continue;
                }
                let cause = match entry {
                    Entry::Checksum(checksum) => {
                        self.checksums += 1;
                        let length = checksum.digest.len() as u64;
                        if checksum.tag.is_none() && length != self.length {
                            other_length = Some(length);
                        }
                        if let Some(path) = name::from_bytes(checksum.name) {
                            listed.insert(&spelling::respell(&path).unwrap_or(path));
                        }
                        continue;
                    }
                    Entry::Signed if self.is_output => {
                        return refuse("the list is signed, so added lines would not be checked");
                    }
                    Entry::Signed | Entry::RecordedError { .. } => continue,
                    Entry::NotAList(cause) => {
                        return refuse(format!("not a checksum list: {cause}"));
                    }
                    Entry::Lone(_) => k12_list::Malformed::NoName,
                    Entry::Malformed(cause) => cause,
                };
                has_malformed = true;
                output.say(format_args!("{shown}:{line}: malformed line: {cause}"))?;
            }
        }
        if has_malformed && self.checksums == 0 {
            return refuse("no checksum lines found");
        }
        if list.is_utf16() && self.is_output {
            return refuse("the list is UTF-16, and lines cannot be added to it: save it as UTF-8");
        }
        if let Some(other) = other_length {
            let (ours, advice) = (self.length, "give the -a and -l that wrote it");
            let warning = format!("it has digests of {other} bytes, and new ones get {ours}");
            output.report(self.shown, format_args!("{warning}: {advice}"))?;
        }
        Ok(list.unended_line().unwrap_or_default().1.into())
    }

    /// Deals with a last line that has no end. Says whether our output must first end it.
    fn mend(&self, rest: &[u8], output: &mut Output) -> io::Result<bool> {
        if rest.is_empty() {
            return Ok(false);
        }
        // Read with the wrong line end, a whole list looks like one line that is cut short.
        match self.ending {
            Ending::Nul if self.checksums == 0 && rest.contains(&b'\n') => {
                return refuse("its lines do not end with NUL: leave out -z");
            }
            Ending::Newline if self.checksums == 0 && rest[0] != 0 && rest.contains(&0) => {
                return refuse("it holds NUL bytes: a list written with -z needs -z");
            }
            _ if k12_list::is_blank_or_comment(rest) => return Ok(true),
            _ if self.checksums == 0 && !could_start_a_line(rest) => {
                return refuse("no checksum lines found");
            }
            _ => {}
        }
        let text = String::from_utf8_lossy(rest);
        let text: String = text.trim_end_matches('\0').chars().take(500).collect();
        let action = match self.is_output {
            true => self.cut_off(rest.len() as u64).map(|()| "it is removed")?,
            false => "it does not count, and should be removed",
        };
        let text = Quoted(Path::new(&text));
        output
            .report(self.shown, format_args!("the last line is cut short, so {action}: {text}"))?;
        Ok(!self.is_output)
    }

    fn cut_off(&self, len: u64) -> io::Result<()> {
        // Windows lets no handle that only appends shorten its file.
        let file = File::options().write(true).open(self.path)?;
        file.set_len(file.metadata()?.len().saturating_sub(len))?;
        streams::duplicate(io::stdout())?.seek(SeekFrom::End(0)).map(drop)
    }
}

fn refuse<T>(cause: impl Into<String>) -> io::Result<T> {
    Err(io::Error::other(cause.into()))
}

/// Whether a line that we wrote could have been cut down to this.
fn could_start_a_line(text: &[u8]) -> bool {
    let after_first_word = text.iter().position(|&byte| byte == b' ').map(|at| &text[at + 1..]);
    text[0] == b'{' || matches!(after_first_word, None | Some([] | [b' ' | b'*' | b'(', ..]))
}

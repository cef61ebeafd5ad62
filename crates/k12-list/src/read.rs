//! Reads a whole list, a block at a time, in bounded memory.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::mem;

use crate::json::{self, Record};
use crate::signed::{self, Message, Role};
use crate::text::Text;
use crate::{Checksum, Ending, Malformed, foreign, line};

pub const MAX_LINE_LEN: usize = 1 << 20;

/// This many lines with a NUL before any checksum show a binary file, however short its lines.
const MAX_BINARY_LINES: u32 = 8;

/// A recorded error is held back, in case a later line has the file's checksum. Past this many, they
/// are given at once.
const MAX_HELD_ERRORS: usize = 10_000;

/// What a line holds, if it is neither blank nor a comment.
#[derive(Debug, PartialEq)]
pub enum Entry {
    Checksum(Checksum),
    /// A digest with no name, which is all that the list holds.
    Lone(Vec<u8>),
    /// A JSON list says that this file could not be hashed, and no later line has its checksum.
    /// These come after the other entries.
    RecordedError {
        name: Vec<u8>,
        cause: String,
    },
    Malformed(Malformed),
    /// PGP clear-signing starts here.
    Signed,
    /// The rest is not read, for this reason.
    NotAList(&'static str),
}

pub struct List<R> {
    text: Text<R>,
    lines: Lines,
}

impl<R: Read> List<R> {
    pub fn new(source: R, ending: Ending) -> Self {
        let lines = Lines { ending, ..Lines::default() };
        Self { text: Text::new(source), lines }
    }

    /// Says that a signed message is to come, so that no line above it is taken for a checksum.
    pub fn expect_signed_message(&mut self) {
        self.lines.message = Message::expected();
    }

    /// The number and the bytes of a last line that had no line end, once the list has been read.
    pub fn unended_line(&self) -> Option<(u64, &[u8])> {
        self.lines.unended.as_ref().map(|(number, bytes)| (*number, &bytes[..]))
    }

    /// It differs from the one that was asked for if the list has proved to be JSON lines.
    pub fn ending(&self) -> Ending {
        self.lines.ending
    }

    pub fn is_utf16(&self) -> bool {
        self.lines.is_utf16
    }

    /// The entries that one more read completes, with their line numbers, or `None` at the end.
    /// So a list that arrives slowly is checked as it comes.
    pub fn next_entries(&mut self) -> io::Result<Option<Vec<(u64, Entry)>>> {
        if self.lines.has_ended {
            return Ok(None);
        }
        let block = self.text.next_block()?;
        self.lines.is_utf16 = block.was_utf16;
        match block.bytes {
            [] => self.lines.finish(),
            bytes => self.lines.take(bytes),
        }
        Ok(Some(mem::take(&mut self.lines.entries)))
    }
}

/// Turns bytes, however they are sliced, into entries.
#[derive(Default)]
struct Lines {
    ending: Ending,
    is_utf16: bool,
    /// The start of a line whose end has not been read yet.
    partial: Vec<u8>,
    unended: Option<(u64, Vec<u8>)>,
    /// The last line ended with a CR, and no LF has come since.
    follows_cr: bool,
    complete_lines: u64,
    message: Message,
    is_sfv: bool,
    has_content: bool,
    has_checksums: bool,
    binary_lines: u32,
    /// A first line that has only a digest. It is malformed if anything follows.
    lone: Option<(u64, Vec<u8>)>,
    /// The line number and the cause of each recorded error, by the file's name.
    held_errors: BTreeMap<Vec<u8>, (u64, String)>,
    has_ended: bool,
    entries: Vec<(u64, Entry)>,
}

impl Lines {
    fn take(&mut self, mut bytes: &[u8]) {
        if self.shows_json_lines(bytes) {
            self.ending = Ending::Newline;
        }
        while !bytes.is_empty() && !self.has_ended {
            let (text, rest) = bytes.split_at(self.ending.find(bytes).unwrap_or(bytes.len()));
            let end = rest.first().copied();
            bytes = rest.get(1..).unwrap_or_default();
            if self.follows_cr && self.partial.is_empty() && text.is_empty() && end == Some(b'\n') {
                self.follows_cr = false;
                continue;
            }
            self.partial.extend_from_slice(text);
            if self.partial.len() > MAX_LINE_LEN {
                self.give_up(if self.partial.contains(&0) {
                    "the line is over 1 MiB (a list written with -z needs -z)"
                } else {
                    "the line is over 1 MiB"
                });
            } else if let Some(end) = end {
                self.end_line();
                self.follows_cr = end == b'\r';
            }
        }
    }

    /// Whether these bytes end the first line of a JSON list with a newline. `-z --json` writes such
    /// a list, so `-z` has to read it. It starts with a record, or with a message of that run.
    fn shows_json_lines(&self, bytes: &[u8]) -> bool {
        let starts_as_json = || {
            let start: Vec<u8> = self.partial.iter().chain(bytes).take(16).copied().collect();
            let start = line::without_bom(&start);
            start.starts_with(b"{\"") || start.starts_with(b"# k12sum: ")
        };
        self.complete_lines == 0
            && Ending::Newline.find(bytes).is_some_and(|end| !bytes[..end].contains(&0))
            && starts_as_json()
    }

    fn finish(&mut self) {
        if !self.partial.is_empty() {
            self.unended = Some((self.complete_lines + 1, self.partial.clone()));
            self.end_line();
        }
        if self.message.is_open() && !self.has_ended {
            self.push(Entry::Malformed(Malformed::UnendedSignature));
        }
        self.entries.extend(self.lone.take().map(|(line, digest)| (line, Entry::Lone(digest))));
        self.release_errors();
        self.has_ended = true;
    }

    fn end_line(&mut self) {
        let mut line = mem::take(&mut self.partial);
        let starts_for_gpg = self.ending == Ending::Newline && !self.follows_cr;
        let first_line = (self.complete_lines == 0).then(|| line::without_bom(&line));
        let role = if let Some(cause) = first_line.and_then(foreign::recognize) {
            Role::Fatal(cause)
        } else if signed::hides_armor(&line, self.ending, self.is_utf16) {
            Role::Fatal("it hides PGP armor, so gpg would read another text")
        } else {
            self.message.classify(&line, starts_for_gpg)
        };
        match role {
            Role::Armor => {}
            Role::Start => {
                if self.has_checksums || self.lone.is_some() || !self.held_errors.is_empty() {
                    self.push(Entry::Malformed(Malformed::UnsignedAbove));
                }
                self.push(Entry::Signed);
            }
            Role::Text(text) => self.parse(line::without_bom(text)),
            Role::Faulty(cause) => self.push(Entry::Malformed(cause)),
            Role::Fatal(cause) => self.give_up(cause),
        }
        self.complete_lines += 1;
        line.clear();
        self.partial = line;
    }

    fn parse(&mut self, text: &[u8]) {
        if line::is_blank_or_comment(text) {
            self.is_sfv |= text.starts_with(line::SFV_BANNER);
            return;
        }
        let parsed = match text.trim_ascii() {
            [b'{' | b'['] | [b'[', b'{', ..] if !self.is_sfv => Err(Malformed::JsonLayout),
            // An SFV line may start with a brace, but ends with its digest.
            [b'{', .., last] if !self.is_sfv || *last == b'}' => match json::parse(text) {
                Ok(Record::Error { name, cause }) => return self.hold_error(name, cause),
                Ok(Record::Checksum(checksum)) => Ok(checksum),
                Err(cause) => Err(cause),
            },
            _ => line::parse(text, self.ending, self.is_sfv),
        };
        let is_first = !mem::replace(&mut self.has_content, true);
        self.has_checksums |= parsed.as_ref().is_ok_and(|checksum| !checksum.name.is_empty());
        self.binary_lines += u32::from(!self.has_checksums && text.contains(&0));
        if self.binary_lines == MAX_BINARY_LINES {
            return self
                .give_up("the file is binary, or UTF-16 with no byte-order mark, or UTF-32");
        }
        match parsed {
            Ok(checksum) if !checksum.name.is_empty() => {
                self.held_errors.remove(&checksum.name);
                self.push(Entry::Checksum(checksum));
            }
            Ok(Checksum { tag: None, digest, .. }) if is_first => {
                self.lone = Some((self.complete_lines + 1, digest));
            }
            Ok(_) => self.push(Entry::Malformed(Malformed::NoName)),
            Err(cause) => self.push(Entry::Malformed(cause)),
        }
    }

    fn hold_error(&mut self, name: Vec<u8>, cause: String) {
        self.held_errors.insert(name, (self.complete_lines + 1, cause));
        if self.held_errors.len() == MAX_HELD_ERRORS {
            self.release_errors();
        }
    }

    fn release_errors(&mut self) {
        let start = self.entries.len();
        for (name, (line, cause)) in mem::take(&mut self.held_errors) {
            self.entries.push((line, Entry::RecordedError { name, cause }));
        }
        self.entries[start..].sort_by_key(|&(line, _)| line);
    }

    fn give_up(&mut self, cause: &'static str) {
        self.push(Entry::NotAList(cause));
        self.has_ended = true;
    }

    fn push(&mut self, entry: Entry) {
        if let Some((line, _)) = self.lone.take() {
            self.entries.push((line, Entry::Malformed(Malformed::NoName)));
        }
        self.entries.push((self.complete_lines + 1, entry));
    }
}

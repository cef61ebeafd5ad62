//! The format of checksum lists. It knows nothing of files or algorithms.

mod line;
mod signed;

use std::io::{self, Read};
use std::mem;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(crate) use line::{Checksum, Ending, Layout, Malformed, Name};
use signed::{Role, Section};

pub(crate) const MAX_LINE_LEN: usize = 1 << 20;
const BLOCK_LEN: usize = 64 * 1024;

/// This many lines with a NUL before any checksum show a binary file, however short its lines.
const MAX_BINARY_LINES: u32 = 8;

/// What a line holds, if it is neither blank nor a comment.
#[derive(Debug, PartialEq)]
pub(crate) enum Entry {
    Checksum(Checksum),
    Malformed(Malformed),
    /// PGP clear-signing starts here.
    Signed,
    /// The rest is not read, for this reason.
    NotAList(&'static str),
}

/// Reads a list in bounded memory.
pub(crate) struct List<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    block: Vec<u8>,
    lines: Lines,
}

impl<R: Read> List<R> {
    pub(crate) fn new(source: R, ending: Ending) -> Self {
        // Only UTF-16 is decoded: in any other list, names are bytes.
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { source, block: vec![0; BLOCK_LEN], lines: Lines { ending, ..Lines::default() } }
    }

    /// The entries that one more read completes, with their line numbers, or `None` at the end.
    /// So a list that arrives slowly is checked as it comes.
    pub(crate) fn next_entries(&mut self) -> io::Result<Option<Vec<(u64, Entry)>>> {
        if self.lines.has_ended {
            return Ok(None);
        }
        match self.source.read(&mut self.block)? {
            0 => self.lines.finish(),
            len => self.lines.take(&self.block[..len]),
        }
        Ok(Some(mem::take(&mut self.lines.entries)))
    }
}

/// Turns bytes, however they are sliced, into entries.
#[derive(Default)]
struct Lines {
    ending: Ending,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    follows_cr: bool,
    complete_lines: u64,
    section: Section,
    has_checksums: bool,
    binary_lines: u32,
    has_ended: bool,
    entries: Vec<(u64, Entry)>,
}

impl Lines {
    fn take(&mut self, bytes: &[u8]) {
        let ending = self.ending;
        for piece in bytes.split_inclusive(|&byte| ending.is_end(byte)) {
            let follows_cr = mem::replace(&mut self.follows_cr, piece.ends_with(b"\r"));
            if self.has_ended || (ending == Ending::Newline && follows_cr && piece == b"\n") {
                continue;
            }
            let (text, is_complete) = match piece.split_last() {
                Some((&last, text)) if ending.is_end(last) => (text, true),
                _ => (piece, false),
            };
            self.partial.extend_from_slice(text);
            if self.partial.len() > MAX_LINE_LEN {
                self.give_up(match self.partial.contains(&0) {
                    true => "the line is over 1 MiB (a list written with -z needs -z)",
                    false => "the line is over 1 MiB",
                });
            } else if is_complete {
                self.end_line();
            }
        }
    }

    fn finish(&mut self) {
        if !self.partial.is_empty() {
            self.end_line();
        }
        if self.section.is_open() && !self.has_ended {
            self.push(Entry::Malformed(Malformed::UnendedSignature));
        }
        self.has_ended = true;
    }

    fn end_line(&mut self) {
        let mut line = mem::take(&mut self.partial);
        // Lists that were joined end to end have a byte-order mark at each joint.
        match self.section.classify(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line)) {
            Role::Armor => {}
            Role::Start { is_first } => {
                if is_first && self.has_checksums {
                    self.push(Entry::Malformed(Malformed::UnsignedAbove));
                }
                self.push(Entry::Signed);
            }
            Role::Text(text) => self.parse(text),
            Role::Unsigned(text) if line::is_ignored(text) => {}
            Role::Unsigned(_) => self.push(Entry::Malformed(Malformed::Unsigned)),
        }
        self.complete_lines += 1;
        line.clear();
        self.partial = line;
    }

    fn parse(&mut self, text: &[u8]) {
        if line::is_ignored(text) {
            return;
        }
        let parsed = line::parse(text, self.ending);
        self.has_checksums |= parsed.is_ok();
        self.binary_lines += u32::from(!self.has_checksums && text.contains(&0));
        if self.binary_lines == MAX_BINARY_LINES {
            return self
                .give_up("the file is binary, or UTF-16 with no byte-order mark, or UTF-32");
        }
        self.push(parsed.map_or_else(Entry::Malformed, Entry::Checksum));
    }

    fn give_up(&mut self, cause: &'static str) {
        self.push(Entry::NotAList(cause));
        self.has_ended = true;
    }

    fn push(&mut self, entry: Entry) {
        self.entries.push((self.complete_lines + 1, entry));
    }
}

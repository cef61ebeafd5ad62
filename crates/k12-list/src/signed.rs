//! PGP clear-signing (RFC 9580, section 7): which lines are the signed text.
//!
//! The signature is left to `gpg`. So we must read exactly the text that `gpg` verifies, or fail:
//! whatever only one of us takes for a checksum could have been changed by anyone.

use std::io::{self, Read};
use std::mem;

use memchr::memmem;

use crate::text::BLOCK_LEN;
use crate::{Ending, Malformed, line};

const BEGIN_MESSAGE: &[u8] = b"-----BEGIN PGP SIGNED MESSAGE-----";
const BEGIN_SIGNATURE: &[u8] = b"-----BEGIN PGP SIGNATURE-----";
const END_SIGNATURE: &[u8] = b"-----END PGP SIGNATURE-----";

/// The longest line that `gpg` signs. When it verifies, it ignores whatever a line has after about
/// 20,000 bytes, so that part could be forged.
const MAX_SIGNED_LINE_LEN: usize = 19_995;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    /// Nothing so far says that the list is signed.
    #[default]
    Plain,
    /// The list is known to be signed, but its message has not started.
    Before,
    Headers,
    Text,
    Signature,
    After,
}

/// What a line is to `gpg`.
pub(crate) enum Role<'a> {
    /// The line that opens the signed message.
    Start,
    /// A line that says nothing of any file, such as a header or the signature.
    Armor,
    /// The part of a line that may be read as a checksum.
    Text(&'a [u8]),
    Faulty(Malformed),
    /// From here on, we cannot tell what `gpg` reads.
    Fatal(&'static str),
}

/// Where the reader is in a list that may be signed.
#[derive(Default)]
pub(crate) struct Message {
    section: Section,
    /// The bytes since the last LF.
    line_len: usize,
    /// The header of `gpg --not-dash-escaped` was seen, under which the text is signed as it is.
    is_verbatim: bool,
    /// Blanks were taken off the last line, which is right only if an LF came next.
    was_trimmed: bool,
    has_signature: bool,
}

impl Message {
    pub(crate) fn expected() -> Self {
        Self { section: Section::Before, ..Self::default() }
    }

    /// Whether a list that ends here has been cut short.
    pub(crate) fn is_open(&self) -> bool {
        matches!(self.section, Section::Headers | Section::Text | Section::Signature)
    }

    /// Takes the next line. We end a line at a lone CR too, but `gpg` does not. So `starts_for_gpg`
    /// says whether this is the start of a line for both of us.
    pub(crate) fn classify<'a>(&mut self, line: &'a [u8], starts_for_gpg: bool) -> Role<'a> {
        self.line_len = if starts_for_gpg { 0 } else { self.line_len };
        self.line_len = self.line_len.saturating_add(line.len() + 1);
        let role = if !self.is_open() {
            self.outside(line, starts_for_gpg)
        } else if starts_for_gpg {
            self.inside(line)
        } else {
            self.after_cr(line)
        };
        if self.is_open() && self.line_len > MAX_SIGNED_LINE_LEN {
            return Role::Fatal("the line is too long for gpg to verify");
        }
        role
    }

    fn outside<'a>(&mut self, line: &'a [u8], starts_for_gpg: bool) -> Role<'a> {
        let is_start = line::without_bom(line).trim_ascii() == BEGIN_MESSAGE;
        match self.section {
            Section::After if is_start => Role::Faulty(Malformed::SecondMessage),
            _ if is_start && starts_for_gpg && trim_end(line) == BEGIN_MESSAGE => {
                self.section = Section::Headers;
                Role::Start
            }
            _ if is_start => Role::Fatal(
                "gpg takes PGP armor only from the first column, \
                 with no blank, byte-order mark or lone CR before it",
            ),
            Section::Plain => Role::Text(line),
            _ => unsigned(line),
        }
    }

    fn inside<'a>(&mut self, line: &'a [u8]) -> Role<'a> {
        let trimmed = trim_end(line);
        match (self.section, trimmed) {
            (Section::Headers, b"") => self.section = Section::Text,
            (Section::Headers, _) if is_header(trimmed) => {
                self.is_verbatim |= trimmed.starts_with(b"NotDashEscaped:");
            }
            (Section::Text, BEGIN_SIGNATURE) => self.section = Section::Signature,
            (Section::Text, _) if self.is_verbatim => return Role::Text(line),
            (Section::Text, _) if line.starts_with(b"-----") => {
                self.section = Section::Signature;
                return Role::Faulty(Malformed::Unsigned);
            }
            (Section::Text, _) => return self.text(line.strip_prefix(b"- ").unwrap_or(line)),
            (Section::Signature, END_SIGNATURE) => {
                self.section = Section::After;
                if !self.has_signature {
                    return Role::Faulty(Malformed::EmptySignature);
                }
            }
            (Section::Signature, _) if is_header(trimmed) => {}
            (Section::Signature, _) if is_base64(trimmed.trim_ascii_start()) => {
                // A line that starts with = is only the armor's checksum.
                self.has_signature |= !matches!(trimmed.trim_ascii_start(), [] | [b'=', ..]);
            }
            _ => return Role::Faulty(Malformed::Unsigned),
        }
        Role::Armor
    }

    /// What follows a CR is the rest of the same line to `gpg`, so it is never armor.
    fn after_cr<'a>(&mut self, line: &'a [u8]) -> Role<'a> {
        match self.section {
            _ if trim_end(line).is_empty() => Role::Armor,
            Section::Text if self.is_verbatim => Role::Text(line),
            Section::Text if !mem::take(&mut self.was_trimmed) => self.text(line),
            _ => Role::Fatal("in a PGP-signed list, gpg does not end a line at a lone CR"),
        }
    }

    /// The signature does not cover the blanks at a line's end.
    fn text<'a>(&mut self, line: &'a [u8]) -> Role<'a> {
        let trimmed = trim_end(line);
        self.was_trimmed = trimmed.len() < line.len();
        Role::Text(trimmed)
    }
}

/// Whether a signed message starts after the first line, as a plain search of the bytes shows.
pub fn has_signed_message(mut source: impl Read) -> io::Result<bool> {
    let start = [b"\n", BEGIN_MESSAGE].concat();
    let mut window = Vec::with_capacity(start.len() + BLOCK_LEN);
    while source.by_ref().take(BLOCK_LEN as u64).read_to_end(&mut window)? > 0 {
        if memmem::find(&window, &start).is_some() {
            return Ok(true);
        }
        // A file with NUL bytes is no signed list, and may be huge.
        if memchr::memchr(0, &window).is_some() {
            break;
        }
        window.drain(..window.len().saturating_sub(start.len()));
    }
    Ok(false)
}

/// Whether `gpg`, which reads bytes and ends lines at LF, may find armor inside this line of ours.
pub(crate) fn hides_armor(line: &[u8], ending: Ending, is_utf16: bool) -> bool {
    // Read as UTF-16 of either order, five dashes give this character twice.
    let is_in_utf16 = is_utf16 && memmem::find(line, "\u{2D2D}\u{2D2D}".as_bytes()).is_some();
    is_in_utf16 || ending.hides_armor(line)
}

fn unsigned(line: &[u8]) -> Role<'_> {
    if line::is_blank_or_comment(line) { Role::Armor } else { Role::Faulty(Malformed::Unsigned) }
}

fn trim_end(line: &[u8]) -> &[u8] {
    let blanks = line.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    &line[..line.len() - blanks]
}

fn is_header(line: &[u8]) -> bool {
    let key_len = line.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    line[key_len..].starts_with(b":")
}

fn is_base64(line: &[u8]) -> bool {
    line.iter().all(line::is_base64_digit)
}

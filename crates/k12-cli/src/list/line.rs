//! One line of a list, written and read.

use std::borrow::Cow;
use std::fmt;

/// Each byte that is escaped, and the letter after its backslash.
const ESCAPES: [(u8, u8); 3] = [(b'\\', b'\\'), (b'\n', b'n'), (b'\r', b'r')];

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Ending {
    #[default]
    Newline,
    Nul,
}

impl Ending {
    pub(crate) fn bytes(self) -> &'static [u8] {
        match self {
            Self::Newline => b"\n",
            Self::Nul => b"\0",
        }
    }

    pub(super) fn is_end(self, byte: u8) -> bool {
        match self {
            Self::Newline => matches!(byte, b'\n' | b'\r'),
            Self::Nul => byte == 0,
        }
    }
}

/// A name as a line holds it.
pub(crate) struct Name<'a> {
    /// What starts the line: a backslash if the name is escaped.
    pub(crate) mark: &'static [u8],
    pub(crate) text: Cow<'a, [u8]>,
}

impl<'a> Name<'a> {
    pub(crate) fn new(name: &'a [u8], ending: Ending) -> Self {
        let escape = |byte: u8| ESCAPES.into_iter().find(|&(plain, _)| plain == byte);
        if ending == Ending::Nul || name.iter().all(|&byte| escape(byte).is_none()) {
            return Self { mark: b"", text: name.into() };
        }
        let mut text = Vec::new();
        for &byte in name {
            match escape(byte) {
                Some((_, letter)) => text.extend([b'\\', letter]),
                None => text.push(byte),
            }
        }
        Self { mark: b"\\", text: text.into() }
    }
}

/// How a line is written.
#[derive(Clone, Copy)]
pub(crate) enum Layout {
    Text,
    Binary,
    Tagged(&'static str),
}

impl Layout {
    /// What goes before the digest and after it, since the digest itself may not fit in memory.
    pub(crate) fn around_digest<'a>(self, name: &'a Name) -> [[&'a [u8]; 5]; 2] {
        let (mark, text) = (name.mark, &*name.text);
        match self {
            Self::Text => [[mark, b"", b"", b"", b""], [b"  ", text, b"", b"", b""]],
            Self::Binary => [[mark, b"", b"", b"", b""], [b" *", text, b"", b"", b""]],
            Self::Tagged(tag) => [[mark, tag.as_bytes(), b" (", text, b") = "], [b""; 5]],
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Checksum {
    pub(crate) tag: Option<String>,
    pub(crate) digest: Vec<u8>,
    pub(crate) name: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Malformed {
    NotAChecksum,
    OddDigits(usize),
    /// A line with this tag has something else than hex for its digest.
    NotHex(String),
    NoName,
    BadEscape,
    Nul,
    Unsigned,
    UnsignedAbove,
    UnendedSignature,
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OddDigits(count) => return write!(f, "an odd count of hex digits ({count})"),
            Self::NotHex(tag) => return write!(f, "the {tag} digest is not in hex"),
            Self::NotAChecksum => "expected 'HEX  NAME' or 'TAG (NAME) = HEX'; a comment needs a #",
            Self::NoName => "the digest has no file name",
            Self::BadEscape => r"in an escaped name, a backslash must start \\, \n or \r",
            Self::Nul => "a NUL byte (a list written with -z needs -z; UTF-16, a byte-order mark)",
            Self::Unsigned => "it is outside the signed text, and is not checked",
            Self::UnsignedAbove => "the checksums above are outside the signed text",
            Self::UnendedSignature => "the list is cut short: its PGP signature does not end",
        })
    }
}

/// Whether the line is blank or a comment.
pub(super) fn is_ignored(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [] | [b'#', ..])
}

pub(super) fn parse(line: &[u8], ending: Ending) -> Result<Checksum, Malformed> {
    if line.contains(&0) {
        return Err(Malformed::Nul);
    }
    let line = line.trim_ascii_start();
    let escaped = line.strip_prefix(b"\\").filter(|_| ending == Ending::Newline);
    let line = escaped.unwrap_or(line);

    let (tag, digits, name) = match split_untagged(line) {
        Some((digits, name)) => (None, digits, name),
        None => {
            let (tag, name, digits) = split_tagged(line).ok_or(Malformed::NotAChecksum)?;
            let tag = String::from_utf8_lossy(tag).into_owned();
            if digits.is_empty() || !digits.iter().all(u8::is_ascii_hexdigit) {
                return Err(Malformed::NotHex(tag));
            }
            (Some(tag), digits, name)
        }
    };
    let digest =
        base16ct::mixed::decode_vec(digits).map_err(|_| Malformed::OddDigits(digits.len()))?;
    if name.is_empty() {
        return Err(Malformed::NoName);
    }
    let name = if escaped.is_some() { unescape(name)? } else { name.to_vec() };
    Ok(Checksum { tag, digest, name })
}

/// `HEX  NAME` as its digits and name. After one blank, a space or `*` is the mode and not the name.
fn split_untagged(line: &[u8]) -> Option<(&[u8], &[u8])> {
    match split_while(line, u8::is_ascii_hexdigit)? {
        (
            digits,
            [b' ' | b'\t', b' ' | b'*', name @ ..] | [b' ' | b'\t', name @ ..] | name @ [],
        ) => Some((digits, name)),
        _ => None,
    }
}

/// `TAG (NAME) = HEX`, or OpenSSL's `TAG(NAME)= HEX`, as its three parts.
fn split_tagged(line: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    let (tag, rest) =
        split_while(line, |byte| byte.is_ascii_alphanumeric() || b"-_/".contains(byte))?;
    let rest = rest.trim_ascii_start().strip_prefix(b"(")?;
    // A name may hold `) = `, but a digest holds no bracket.
    let (name, rest) = rest.split_at(rest.iter().rposition(|&byte| byte == b')')?);
    let digits = rest[1..].trim_ascii_start().strip_prefix(b"=")?.trim_ascii();
    Some((tag, name, digits))
}

/// Splits off the leading bytes that pass `test`, if there are any.
fn split_while(bytes: &[u8], test: impl Fn(&u8) -> bool) -> Option<(&[u8], &[u8])> {
    let len = bytes.iter().take_while(|byte| test(byte)).count();
    (len > 0).then(|| bytes.split_at(len))
}

fn unescape(text: &[u8]) -> Result<Vec<u8>, Malformed> {
    let mut name = Vec::with_capacity(text.len());
    let mut bytes = text.iter().copied();
    while let Some(mut byte) = bytes.next() {
        if byte == b'\\' {
            let next = bytes.next();
            let escape = ESCAPES.into_iter().find(|&(_, letter)| Some(letter) == next);
            (byte, _) = escape.ok_or(Malformed::BadEscape)?;
        }
        name.push(byte);
    }
    Ok(name)
}

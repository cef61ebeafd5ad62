//! Why a line of a list cannot be used.

use std::fmt;

#[derive(Debug, PartialEq)]
pub enum Malformed {
    NotAChecksum,
    OddDigits(usize),
    /// The digest would be in hex, but for this character.
    Stray(char),
    /// A line with this tag has something else than hex for its digest.
    NotHex(String),
    /// The digest is in base64, in a line with this tag or none.
    Base64(Option<String>),
    /// The tag states a length, but the digest has this many bits.
    TagLength(String, usize),
    NoName,
    BadEscape,
    Nul,
    /// Under `-z`, a comment or a name goes on over lines that end with a newline.
    Newlines,
    Json {
        is_cut_short: bool,
    },
    /// It starts an array, or an object that goes on in the next line.
    JsonLayout,
    Unsigned,
    UnsignedAbove,
    SecondMessage,
    EmptySignature,
    UnendedSignature,
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OddDigits(count) => return write!(f, "an odd count of hex digits ({count})"),
            Self::Stray(stray @ '!'..='~') => {
                return write!(f, "the digest has '{stray}', which is not a hex digit");
            }
            Self::Stray(stray) => {
                let code = u32::from(*stray);
                return write!(f, "the digest has U+{code:04X}, which may be invisible");
            }
            Self::NotHex(tag) => return write!(f, "the {tag} digest is not in hex"),
            Self::Base64(Some(tag)) => return write!(f, "the {tag} digest is in base64, not hex"),
            Self::TagLength(tag, bits) => return write!(f, "the {tag} digest has {bits} bits"),
            Self::Base64(None) => "the digest is in base64, not hex (KeccakSum takes --hex)",
            Self::NotAChecksum => "expected 'HEX  NAME' or 'TAG (NAME) = HEX'; a comment needs a #",
            Self::NoName => "the digest has no file name",
            Self::BadEscape => r"in an escaped name, a backslash must start \\, \n or \r",
            Self::Nul => {
                "a NUL byte (a list written with -z needs -z; UTF-16, a byte-order mark)"
            }
            Self::Newlines => "it runs on over lines that end with a newline: leave out -z",
            Self::Json { .. } => "expected one JSON object with a name, an algorithm and a hex digest",
            Self::JsonLayout => {
                "JSON needs one object on each line: jq -c writes that, or jq -c '.[]' from an array"
            }
            Self::Unsigned => "it is outside the signed text, and is not checked",
            Self::UnsignedAbove => "the checksums above are outside the signed text",
            Self::SecondMessage => "a second signed message starts, but a list may hold only one",
            Self::EmptySignature => "the list is cut short: its PGP signature is empty",
            Self::UnendedSignature => "the list is cut short: its PGP signature does not end",
        })
    }
}

//! What can be wrong with the bytes of a part or an index.

use core::fmt;

use super::{Fraction, VERSION};

/// The bytes are not a whole, sound index. Its `Display` names the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed(pub(crate) Defect);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    Empty,
    SavedAsText,
    Foreign,
    CutShort,
    TooLong,
    WrongChecksum,
    NewerVersion(u8),
    Inconsistent,
    NotWhole(Fraction),
}

impl fmt::Display for Malformed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.describe("an", "index", f)
    }
}

impl core::error::Error for Malformed {}

/// The same causes, in words that fit a part.
#[derive(Debug)]
pub struct InPart(pub Malformed);

impl fmt::Display for InPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.0.describe("a", "part", f)?;
        f.write_str(if self.0.0 == Defect::TooLong { ": give each part a file" } else { "" })
    }
}

impl Defect {
    fn describe(self, article: &str, noun: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::Empty => "is empty: the command that wrote it may have failed",
            Self::SavedAsText => {
                "was saved as text, as Windows PowerShell's > does: write it through cmd"
            }
            Self::CutShort => "is cut short, or damaged",
            Self::WrongChecksum => "is damaged: its checksum does not match",
            Self::Inconsistent => "is inconsistent: no release writes such a header",
            Self::Foreign => return write!(f, "not {article} {noun}, or its start is damaged"),
            Self::TooLong => return write!(f, "there is more after the {noun}'s end"),
            Self::NewerVersion(version) => {
                let known = format_args!("this release reads up to {VERSION}");
                return write!(f, "the {noun} has the newer format {version}; {known}");
            }
            Self::NotWhole(fraction) => {
                return write!(
                    f,
                    "this is part {fraction} of a file, and an index covers all of one"
                );
            }
        };
        write!(f, "the {noun} {cause}")
    }
}

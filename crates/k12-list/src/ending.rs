//! How the lines of a list end, and the signs that a list ends them otherwise than was expected.
//!
//! Lines end with a newline, or under `-z` with NUL. Under `-z` a name may hold a newline, so the
//! bytes alone do not always tell the two apart. The user says which it is, and the signs here keep
//! a wrong choice from passing unnoticed.

use memchr::{memchr, memchr2, memmem};

use crate::Malformed;

/// The hex digits of the shortest digest that is taken for a sign of another line.
const TELLING_DIGITS: usize = 32;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Newline,
    Nul,
}

impl Ending {
    pub fn byte(self) -> u8 {
        match self {
            Self::Newline => b'\n',
            Self::Nul => 0,
        }
    }

    pub fn is_end(self, byte: u8) -> bool {
        match self {
            Self::Newline => matches!(byte, b'\n' | b'\r'),
            Self::Nul => byte == 0,
        }
    }

    /// Where the first line ends.
    pub(crate) fn find(self, bytes: &[u8]) -> Option<usize> {
        match self {
            Self::Newline => memchr2(b'\n', b'\r', bytes),
            Self::Nul => memchr(0, bytes),
        }
    }

    /// The ending that the last bytes of a list show. A run of NULs shows none, since a crash leaves
    /// one in a list of either kind.
    pub fn shown_by_end(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [.., b'\n'] => Some(Self::Newline),
            [.., 0, 0] => None,
            [.., 0] => Some(Self::Nul),
            _ => None,
        }
    }

    /// Says why a last line that has no end may really be many lines with the other ending.
    pub fn misfit(self, unended_line: &[u8]) -> Option<Malformed> {
        match self {
            Self::Newline => unended_line.contains(&0).then_some(Malformed::Nul),
            Self::Nul => unended_line.contains(&b'\n').then_some(Malformed::Newlines),
        }
    }

    /// Whether a name seems to hold further lines. Under `-z`, lines that end with a newline look
    /// like one line with a long name.
    pub fn seems_to_swallow_lines(self, name: &[u8]) -> bool {
        // A line end that comes last hides nothing, and macOS names a folder's icon so.
        let has_newline = || Self::Newline.find(name.trim_ascii_end()).is_some();
        let mut hex_runs = name.split(|byte| !byte.is_ascii_hexdigit());
        self == Self::Nul && has_newline() && hex_runs.any(|run| run.len() >= TELLING_DIGITS)
    }

    /// Whether `gpg`, which always ends lines at a newline, would find armor inside this line.
    pub(crate) fn hides_armor(self, line: &[u8]) -> bool {
        self == Self::Nul && memmem::find(line, b"\n-----BEGIN PGP ").is_some()
    }

    /// Whether escapes apply to this name. A line that ends with NUL has no need of them, unless
    /// the name would hide PGP armor, for which a reader refuses the list.
    pub(crate) fn escapes(self, name: &[u8]) -> bool {
        self == Self::Newline || self.hides_armor(name)
    }
}

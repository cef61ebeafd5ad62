//! What `--verify` finds wrong with a range of a file.

use std::fmt;
use std::ops::Range;

pub(crate) enum BadBytes {
    Damaged(Range<u64>),
    Missing(Range<u64>),
    /// The input goes on past this offset, where it should end.
    ExtraFrom(u64),
}

impl BadBytes {
    /// Its name in JSON.
    pub(super) fn status(&self) -> &'static str {
        match self {
            Self::Damaged(_) => "damaged",
            Self::Missing(_) => "missing",
            Self::ExtraFrom(_) => "extra",
        }
    }

    /// The range as `curl -r` takes it, with both ends counted.
    pub(super) fn range(&self) -> String {
        match self {
            Self::Damaged(range) | Self::Missing(range) => {
                format!("{}-{}", range.start, range.end - 1)
            }
            Self::ExtraFrom(offset) => format!("{offset}-"),
        }
    }
}

impl fmt::Display for BadBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.status().to_uppercase(), self.range())
    }
}

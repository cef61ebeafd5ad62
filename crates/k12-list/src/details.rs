//! What a line of `k12sum --update` says of a file, besides its name and digest.

use std::fs::Metadata;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// A line of any other form has none of these.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// The target, if the name is a symbolic link. The digest is then not that of any file.
    pub link: Option<Vec<u8>>,
    pub stamp: Option<Stamp>,
    /// A short digest that tells one key, customization string, domain byte or seek from another.
    pub options: Option<Vec<u8>>,
    /// The digest of the damaged content, if the file has been found corrupt, here or under another name.
    pub damage: Option<Vec<u8>>,
    /// The file is missing, though its name would not show that: another file has taken the name, or
    /// the folder has been renamed.
    pub is_missing: bool,
    pub place: Option<Place>,
}

/// Where a list stands among its names. Each line has it, so that any of them can be sorted or dropped.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// The list's folder, as one of the names would spell it: `.`, or a folder below that.
    Within(Vec<u8>),
    /// The list is not under the folder that the names start from. This leads from the list to there.
    Apart(Vec<u8>),
    /// The names reach the list's folder through a link or `..`, so neither path follows from the other.
    Roundabout { folder: Vec<u8>, start: Vec<u8> },
}

impl Place {
    /// The list's folder, if the names have a spelling for it.
    pub fn list_folder(&self) -> Option<&[u8]> {
        match self {
            Self::Within(folder) | Self::Roundabout { folder, .. } => Some(folder),
            Self::Apart(_) => None,
        }
    }
}

impl Details {
    /// Whether `--update` must have written the line.
    pub fn is_from_update(&self) -> bool {
        *self != Self::default()
    }
}

/// A file's size and modification time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub size: u64,
    pub time: SystemTime,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Option<Self> {
        Some(Self { size: metadata.len(), time: metadata.modified().ok()? })
    }
}

/// Seconds since 1970, with nine decimals. It is written as a string, because `jq` and JavaScript
/// would round a number of so many digits.
pub(crate) fn format_time(time: SystemTime) -> String {
    let (sign, span) = match time.duration_since(UNIX_EPOCH) {
        Ok(after) => ("", after),
        Err(before) => ("-", before.duration()),
    };
    format!("{sign}{}.{:09}", span.as_secs(), span.subsec_nanos())
}

pub(crate) fn parse_time(text: &str) -> Option<SystemTime> {
    let unsigned = text.strip_prefix('-');
    let (seconds, decimals) = unsigned.unwrap_or(text).split_once('.')?;
    let nanoseconds = decimals.parse().ok().filter(|_| decimals.len() == 9)?;
    let span = Duration::new(seconds.parse().ok()?, nanoseconds);
    if unsigned.is_some() { UNIX_EPOCH.checked_sub(span) } else { UNIX_EPOCH.checked_add(span) }
}

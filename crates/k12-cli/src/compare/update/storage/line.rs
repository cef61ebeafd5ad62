//! What a list says of one file. A file on the disk is described by the line that it would get.

use std::cmp::Ordering;
use std::path::PathBuf;

use k12_list::{Checksum, Details, Stamp};
use subtle::ConstantTimeEq;

use crate::compare::gone::base_name;
use crate::compare::update::time::Time;
use crate::files::name;

/// It borrows its bytes, and lacks what all the lines of a list share, such as the algorithm.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::compare::update) struct Line<'a> {
    /// The name up to its last slash, and with it.
    pub(crate) folder: &'a [u8],
    pub(crate) rest_of_name: &'a [u8],
    pub(crate) digest: &'a [u8],
    /// A line that was taken over has neither a size nor a time, until its file matches.
    pub(crate) size: Option<u64>,
    pub(crate) time: Option<Time>,
    pub(crate) link: Option<&'a [u8]>,
    /// The mark of a corrupt file: the digest of its damaged content.
    pub(crate) damage: Option<&'a [u8]>,
    pub(crate) is_missing: bool,
}

impl<'a> Line<'a> {
    pub(crate) fn of(Checksum { name, digest, details, .. }: &'a Checksum) -> Self {
        let line = Self {
            digest,
            size: details.stamp.map(|stamp| stamp.size),
            time: details.stamp.map(|stamp| stamp.time.into()),
            link: details.link.as_deref(),
            damage: details.damage.as_deref(),
            is_missing: details.is_missing,
            ..Self::default()
        };
        line.named(name)
    }

    pub(crate) fn named(self, name: &'a [u8]) -> Self {
        let slash = name.iter().rposition(|&byte| byte == b'/');
        let (folder, rest_of_name) = name.split_at(slash.map_or(0, |at| at + 1));
        Self { folder, rest_of_name, ..self }
    }

    pub(crate) fn to_checksum(self) -> Checksum {
        let details = Details {
            link: self.link.map(Vec::from),
            stamp: self.size.zip(self.time).map(|(size, time)| Stamp { size, time: time.into() }),
            damage: self.damage.map(Vec::from),
            is_missing: self.is_missing,
            ..Details::default()
        };
        Checksum { tag: None, digest: self.digest.into(), name: self.name(), details }
    }

    pub(crate) fn name(self) -> Vec<u8> {
        [self.folder, self.rest_of_name].concat()
    }

    pub(crate) fn base_name(self) -> &'a [u8] {
        base_name(self.rest_of_name)
    }

    /// The name, to be shown.
    pub(crate) fn path(self) -> PathBuf {
        name::from_bytes_lossy(&self.name())
    }

    pub(crate) fn has_name_of(self, other: Self) -> bool {
        self.rest_of_name == other.rest_of_name && self.folder == other.folder
    }

    pub(crate) fn has_content_of(self, other: Self) -> bool {
        self.link == other.link && are_digests_alike(self.digest, other.digest)
    }

    /// Whether the file has the very content that this line is marked with.
    pub(crate) fn is_marked_with(self, file: Self) -> bool {
        self.damage.is_some_and(|damage| are_digests_alike(damage, file.digest))
    }

    pub(crate) fn has_time_of(self, other: Self) -> bool {
        self.time.zip(other.time).is_some_and(|(ours, theirs)| ours.is_same(theirs))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.link.is_none() && self.size == Some(0)
    }

    /// The line for a sound file that has this one. If a copy has only rounded its time, the line keeps
    /// the exact time, which any later copy is a rounding of.
    pub(crate) fn refreshed_by(self, file: Self) -> Self {
        match self.time.zip(file.time) {
            Some((listed, found)) if listed.is_same(found) => {
                Self { time: Some(listed.or_finer(found)), ..file }
            }
            _ => file,
        }
    }

    /// The line for a damaged file. It goes on saying what the sound file was.
    pub(crate) fn marked_by(self, file: Self) -> Self {
        let Self { folder, rest_of_name, digest, .. } = file;
        Self { folder, rest_of_name, damage: Some(digest), is_missing: false, ..self }
    }

    /// The order of a walk, in which a slash comes before any other byte. Two lines are equal if one
    /// repeats the other's name and digest.
    pub(crate) fn order(self, other: Self) -> Ordering {
        let ranks = |line: Self| {
            let name = line.folder.iter().chain(line.rest_of_name);
            name.map(|&byte| if byte == b'/' { 0 } else { byte })
        };
        let names = if self.folder == other.folder {
            self.rest_of_name.cmp(other.rest_of_name)
        } else {
            ranks(self).cmp(ranks(other))
        };
        names.then_with(|| self.digest.cmp(other.digest))
    }
}

/// A shorter digest is a prefix of a longer one. It compares in constant time, since they may be MACs.
fn are_digests_alike(first: &[u8], second: &[u8]) -> bool {
    let len = first.len().min(second.len());
    first[..len].ct_eq(&second[..len]).into()
}

//! Whether a list was written with the same function and parameters as we are about to use.
//!
//! `--skip-listed` asks this of its lists, and `--update` asks it of a list that it takes over. A
//! tag names the function, but only the lines of `--update` record the key and the other
//! parameters. So a few of the listed files are hashed again. One match proves that the options
//! agree. A mismatch proves little, because that file may have changed.

use std::path::PathBuf;

use k12_list::Checksum;

use super::Listed;
use super::listed::Target;
use super::rules::MIN_LENGTH;
use crate::files::{name, streams};
use crate::hashing::{Function, Request, Scheduler};

/// Up to this many lines are kept, spread evenly over the list.
const MAX_LINES: usize = 128;

/// The files are tried from the smallest up. After a few, trying stops once this much has been read.
const MIN_TRIES: usize = 4;
const ENOUGH_LEN: u64 = 1 << 30;

pub(crate) struct Sample {
    function: Function,
    length: u64,
    pub(crate) count: u64,
    lines: Vec<(PathBuf, Vec<u8>)>,
    /// One line in 2 to this power is kept.
    sparseness: u32,
    has_untagged: bool,
    other_tag: Option<String>,
    other_length: Option<u64>,
}

pub(crate) enum Agreement {
    Agrees,
    /// The lines do not show the options, and none of their files is there to show them.
    Unconfirmed,
    /// It may well agree, but the user should know this.
    Warning(String),
    Disagrees(String),
}

impl Sample {
    /// For adding digests of this function and length.
    pub(crate) fn new(function: Function, length: u64) -> Self {
        let (lines, has_untagged, other_tag, other_length) = Default::default();
        Self {
            function,
            length,
            count: 0,
            lines,
            sparseness: 0,
            has_untagged,
            other_tag,
            other_length,
        }
    }

    pub(crate) fn add(&mut self, Checksum { tag, digest, name, details }: &Checksum) {
        self.has_untagged |= tag.is_none();
        let length = digest.len() as u64;
        match tag {
            Some(tag) if !tag.eq_ignore_ascii_case(self.function.tag()) => {
                self.other_tag = Some(tag.clone());
            }
            // An untagged digest of another length may be of another function, so it is noted. A
            // tagged one is accepted, unless either length is under `MIN_LENGTH`: a check needs
            // `-l` for so short a digest, and then refuses every other length.
            _ if length != self.length
                && (tag.is_none() || length.min(self.length) < MIN_LENGTH) =>
            {
                self.other_length = Some(length);
            }
            _ => {}
        }
        if self.count.trailing_zeros() >= self.sparseness && details.link.is_none() {
            self.lines.extend(name::from_bytes(name.clone()).map(|name| (name, digest.clone())));
        }
        self.count += 1;
        if self.lines.len() > MAX_LINES {
            self.lines = self.lines.drain(..).step_by(2).collect();
            self.sparseness += 1;
        }
    }

    pub(crate) fn agreement(&self, listed: &Listed, scheduler: &Scheduler) -> Agreement {
        const ADVICE: &str = "give the options that wrote it";
        if let Some(tag) = &self.other_tag {
            let ours = self.function.tag();
            return Agreement::Disagrees(format!(
                "it has {tag} lines, and new ones would be {ours}: {ADVICE}"
            ));
        }
        let lengths = self.other_length.map(|other| {
            let advice = "give the -a and -l that wrote it";
            format!("it has digests of {other} bytes, and new ones get {}: {advice}", self.length)
        });
        // A short digest is checked only under `-l`, which then refuses every other length.
        let can_mix = self.other_length.is_none_or(|other| other.min(self.length) >= MIN_LENGTH);
        let has_hidden_options =
            scheduler.parameters.key.is_some() || !scheduler.parameters.customization().is_empty();
        match (self.count_mismatches(listed, scheduler), lengths) {
            (None, Some(lengths)) if can_mix => Agreement::Warning(lengths),
            (None | Some(0), Some(lengths)) => Agreement::Disagrees(lengths),
            (Some(0), None) if self.has_untagged || (has_hidden_options && self.count > 0) => {
                Agreement::Unconfirmed
            }
            (None | Some(0), None) => Agreement::Agrees,
            (Some(tried), lengths) => Agreement::Disagrees(format!(
                "none of the {tried} listed files that were tried matches, so they have all changed \
                 or the function is another: {}",
                lengths.as_deref().unwrap_or(ADVICE)
            )),
        }
    }

    /// How many files were tried in vain, or `None` if one matches.
    fn count_mismatches(&self, listed: &Listed, scheduler: &Scheduler) -> Option<usize> {
        let mut files: Vec<_> = (self.lines.iter())
            .filter_map(|(name, digest)| {
                let Target::File(respelled, accept) = listed.target(name) else { return None };
                let (path, length) = (respelled.unwrap_or(name.clone()), digest.len() as u64);
                let file =
                    path.metadata().ok().filter(|at| at.is_file() && !streams::is_dash(name))?;
                scheduler.parameters.fit(self.function, Some(length)).ok()?;
                Some((
                    file.len(),
                    Request { path, accept, function: self.function, length },
                    digest,
                ))
            })
            .collect();
        files.sort_by_key(|&(len, ..)| len);
        let (mut tried, mut read_len) = (0, 0);
        for (len, request, digest) in files {
            match scheduler.hash(&request).map(|found| found.matches(digest)) {
                Ok(true) => return None,
                Ok(false) => (tried, read_len) = (tried + 1, read_len + len),
                Err(_) => {}
            }
            if tried >= MIN_TRIES && read_len >= ENOUGH_LEN {
                break;
            }
        }
        Some(tried)
    }
}

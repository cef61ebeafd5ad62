//! An untagged line does not say how it was made. When it fails, this guesses what was forgotten.

use super::rules::Claim;
use crate::algorithm::Algorithm;
use crate::hashing::{Hashing, Request};
use crate::options::Options;
use crate::parameters::Parameters;

/// A longer file is not hashed again with each other algorithm, only to give a hint.
const MAX_TRIED_LEN: u64 = 16 << 20;

#[derive(Default)]
pub(super) struct Hint {
    has_mismatch: bool,
    has_tried: bool,
    /// The name for `-a` under which a file did match.
    found: Option<&'static str>,
    may_be_kt256: bool,
}

impl Hint {
    pub(super) fn note_mismatch(
        &mut self,
        claim: &Claim,
        options: &Options,
        parameters: &Parameters,
        hashing: &Hashing,
    ) {
        if claim.is_tagged || options.status {
            return;
        }
        self.has_mismatch = true;
        if options.algorithm.is_some() || self.has_tried {
            return;
        }
        let Request { path, length, .. } = &claim.request;
        self.may_be_kt256 |= *length == Algorithm::KT256.default_length();
        self.has_tried = !crate::streams::is_dash(path)
            && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_TRIED_LEN);
        let matches = |choice: &Algorithm| {
            let algorithm = if parameters.key.is_some() { choice.keyed() } else { Some(*choice) };
            algorithm.is_some_and(|algorithm| {
                let request = Request { path: path.clone(), algorithm, length: *length };
                algorithm != claim.request.algorithm
                    && parameters.fit(algorithm, Some(*length)).is_ok()
                    && hashing.hash_alone(&request).is_ok_and(|got| got.matches(&claim.digest))
            })
        };
        if self.has_tried {
            self.found = Algorithm::choices().find(matches).map(Algorithm::tag);
        }
    }

    pub(super) fn text(&self, has_match: bool) -> Option<String> {
        const KT256: &str = "64-byte digests may be KT256's: try -a kt256";
        const OPTIONS: &str = "no line matched: if the list was written with \
            -a, --key-file, --custom, --domain or --seek, check it with the same";
        Some(match (self.found, self.has_mismatch && !has_match, self.may_be_kt256) {
            (Some(tag), ..) => format!("a file matches as {tag}: try -a {}", tag.to_lowercase()),
            (None, true, true) => format!("{OPTIONS} ({KT256})"),
            (None, true, false) => OPTIONS.into(),
            (None, false, true) => KT256.into(),
            (None, false, false) => return None,
        })
    }
}

//! An untagged line does not say how it was made. When it fails, this guesses what was forgotten.

use super::Checker;
use crate::files::streams;
use crate::hashing::{Function, Request};

/// A longer file is not worth hashing again with each other function, only to give a hint.
const MAX_TRIED_LEN: u64 = 16 << 20;

pub(super) const NO_LINE_MATCHED: &str = "no line matched: if the list was written with -a, \
    --key-file, --custom, --domain or --seek, check it with the same, and if by another tool such as \
    sha256sum, with that tool";

pub(super) const NO_MATCH: &str = "the file differs, unless the digest was made with another -a, key \
    or customization, or by another tool such as sha256sum";

#[derive(Default)]
pub(super) struct Hint {
    has_mismatch: bool,
    /// One file has been hashed with the other functions, which is enough.
    has_tried: bool,
    /// The choice for `-a` under which that file did match.
    found: Option<Function>,
    may_be_kt256: bool,
}

impl Hint {
    pub(super) fn note_mismatch(&mut self, failed: &Request, digest: &[u8], checker: Checker) {
        self.has_mismatch = true;
        if checker.rules.is_function_named || self.has_tried {
            return;
        }
        let (path, scheduler) = (&failed.path, checker.scheduler);
        self.may_be_kt256 |= failed.length == Function::KT256.default_length();
        self.has_tried = !streams::is_dash(path)
            && path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_TRIED_LEN);
        let matches = |choice: &Function| {
            let function =
                if scheduler.parameters.key.is_some() { choice.keyed() } else { Some(*choice) };
            function.is_some_and(|function| {
                function != failed.function
                    && scheduler.parameters.fit(function, Some(failed.length)).is_ok()
                    && (scheduler.hash(&Request { function, ..failed.clone() }))
                        .is_ok_and(|found| found.matches(digest))
            })
        };
        if self.has_tried {
            self.found = Function::choices().find(matches);
        }
    }

    /// `advice` is for a mismatch that no other function explains.
    pub(super) fn text(&self, advice: Option<&str>) -> Option<String> {
        const KT256: &str = "64-byte digests may be KT256's: try -a kt256";
        Some(match (self.found, advice.filter(|_| self.has_mismatch), self.may_be_kt256) {
            (Some(found), ..) => {
                format!("a file matches as {}: try -a {}", found.tag(), found.option())
            }
            (None, Some(advice), true) => format!("{advice} ({KT256})"),
            (None, Some(advice), false) => advice.into(),
            (None, None, true) => KT256.into(),
            (None, None, false) => return None,
        })
    }
}

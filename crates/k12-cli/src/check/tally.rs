//! What came of one list's lines.

#[derive(Default)]
pub(super) struct Tally {
    pub(super) matched: u64,
    pub(super) mismatched: u64,
    pub(super) unreadable: u64,
    /// Passed over under `--ignore-missing`, or left to the audit.
    pub(super) missing: u64,
    pub(super) malformed: u64,
    pub(super) refused: u64,
    /// A name is absolute, though `-C` was given.
    pub(super) leaves_directory: bool,
    /// The list was not read to its end, and a message has said why.
    pub(super) is_abandoned: bool,
}

impl Tally {
    pub(super) fn is_success(&self) -> bool {
        self.matched > 0 && !self.is_abandoned && self.warnings().next().is_none()
    }

    /// Why no file was checked, if no other message has said so.
    pub(super) fn emptiness(&self) -> Option<&'static str> {
        if self.is_abandoned || [self.matched, self.mismatched, self.unreadable] != [0; 3] {
            None
        } else if self.missing > 0 {
            Some("no file was verified: the listed files are missing")
        } else {
            (self.refused == 0).then_some("no checksum lines found")
        }
    }

    /// One line for each kind of failure. Scripts search for these words, which are GNU's.
    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        [
            (self.malformed, "line is", "lines are", "improperly formatted"),
            (self.refused, "line was", "lines were", "refused"),
            (self.unreadable, "listed file", "listed files", "could not be read"),
            (self.mismatched, "computed checksum", "computed checksums", "did NOT match"),
        ]
        .into_iter()
        .filter(|&(count, ..)| count > 0)
        .map(|(count, one, many, fault)| {
            format!("WARNING: {count} {} {fault}", if count == 1 { one } else { many })
        })
    }
}

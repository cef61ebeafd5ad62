//! What came of one list's lines.

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) matched: u64,
    pub(crate) mismatched: u64,
    pub(crate) replaced: u64,
    pub(crate) unreadable: u64,
    pub(crate) missing: u64,
    pub(crate) malformed: u64,
    pub(crate) refused: u64,
    /// The list was not read to its end, and a message has said why.
    pub(crate) is_abandoned: bool,
    /// A guess at the option that was forgotten.
    pub(crate) hint: Option<String>,
}

impl Tally {
    /// Gives `None` if some file was checked, or if another message says why none was.
    pub(super) fn why_nothing_was_checked(&self, ignores_missing: bool) -> Option<&'static str> {
        if self.is_abandoned || self.matched + self.mismatched + self.replaced + self.unreadable > 0
        {
            None
        } else if self.missing > 0 {
            ignores_missing.then_some("no file was verified: the listed files are missing")
        } else {
            (self.refused == 0).then_some("no checksum lines found")
        }
    }

    /// One line for each kind of failure. Scripts search for these words, which are GNU's.
    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        [
            (self.malformed, "line is", "lines are", "improperly formatted"),
            (self.refused, "line was", "lines were", "refused"),
            (self.replaced, "listed file is", "listed files are", "not regular"),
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

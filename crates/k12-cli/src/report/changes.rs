//! The differences that an update has found.

use super::{Finding, Verdict};

const KINDS: [&str; 6] = ["new", "moved", "edited", "missing", "corrupt", "unreadable"];

#[derive(Default)]
pub(crate) struct Changes {
    /// For each of the `KINDS`.
    counts: [u64; KINDS.len()],
    accepted: u64,
    /// Some difference is left for the user to look into.
    has_open_case: bool,
}

impl Changes {
    pub(crate) fn count(&mut self, finding: &Finding) {
        let (Finding::File(_, verdict) | Finding::Accepted(_, verdict)) = finding else { return };
        let Some(kind) = KINDS.iter().position(|&kind| kind == verdict.status()) else { return };
        self.counts[kind] += 1;
        match finding {
            Finding::Accepted(..) => self.accepted += 1,
            Finding::File(_, Verdict::New(_) | Verdict::MovedFrom(_)) => {}
            _ => self.has_open_case = true,
        }
    }

    pub(crate) fn has_no_open_case(&self) -> bool {
        !self.has_open_case
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.counts == [0; KINDS.len()]
    }

    /// Such as `2 new, 1 edited; 1 accepted; 5 listed files not read`.
    pub(crate) fn summary(&self, unread: u64) -> String {
        let counts = self.counts.iter().zip(KINDS).filter(|&(&count, _)| count > 0);
        let counts: Vec<_> = counts.map(|(count, kind)| format!("{count} {kind}")).collect();
        let files = if unread == 1 { "file" } else { "files" };
        let parts = [
            (!self.is_empty()).then(|| counts.join(", ")),
            (self.accepted > 0).then(|| format!("{} accepted", self.accepted)),
            (unread > 0).then(|| format!("{unread} listed {files} not read")),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("; ")
    }
}

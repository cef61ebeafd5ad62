//! Turns rulings into the findings that the user is shown.

use std::mem;
use std::path::{Path, PathBuf};

use super::judging::{self, Plan, Ruling};
use super::observations::Observations;
use super::storage::Id;
use crate::compare::OnFinding;
use crate::report::{Failure, Finding, Verdict};

pub(super) struct Reporter<'a> {
    on_finding: OnFinding<'a>,
    /// They wait to come after the findings of the files before them.
    pub(super) troubles: Vec<(PathBuf, Verdict)>,
    /// For each file, the ruling that was reported after a checkpoint.
    reported: Vec<Option<Ruling>>,
}

impl<'a> Reporter<'a> {
    pub(super) fn new(on_finding: OnFinding<'a>) -> Self {
        Self { on_finding, troubles: Vec::new(), reported: Vec::new() }
    }

    /// A long run shows what each checkpoint has settled.
    pub(super) fn report_settled(
        &mut self,
        seen: &Observations,
        settled: Vec<Option<Ruling>>,
    ) -> Result<(), Failure> {
        for (file, ruling) in seen.files().zip(&settled) {
            if let Some(ruling) = ruling {
                self.report_file(seen, file, *ruling, false)?;
            }
        }
        if !settled.is_empty() {
            self.reported = settled;
        }
        self.report_troubles()
    }

    /// First comes what is settled, as after a checkpoint, and then the rest by its kind.
    pub(super) fn report_all(
        &mut self,
        seen: &Observations,
        rulings: &[Ruling],
        plan: &Plan,
    ) -> Result<(), Failure> {
        let turn = |(file, &ruling): (Id, &Ruling)| match ruling {
            _ if judging::is_settled(seen, file, ruling) => 0,
            Ruling::Corrupt(_) | Ruling::MovedAndCorrupt(_) => 1,
            Ruling::Edited => 2,
            _ => 3,
        };
        let turns: Vec<u8> = seen.files().zip(rulings).map(turn).collect();
        for now in 0..4 {
            for file in seen.files().filter(|&file| turns[seen.index(file)] == now) {
                let ruling = rulings[seen.index(file)];
                let is_accepted = ruling != Ruling::New && plan.adopts(seen, file);
                self.report_file(seen, file, ruling, is_accepted)?;
            }
            self.report_troubles()?;
        }
        plan.missing().try_for_each(|(line, is_accepted)| {
            self.report(&seen.get(line).path(), Verdict::Gone, is_accepted)
        })
    }

    pub(super) fn report_troubles(&mut self) -> Result<(), Failure> {
        let mut troubles = mem::take(&mut self.troubles).into_iter();
        troubles.try_for_each(|(path, verdict)| self.report(&path, verdict, false))
    }

    fn report_file(
        &mut self,
        seen: &Observations,
        id: Id,
        ruling: Ruling,
        is_accepted: bool,
    ) -> Result<(), Failure> {
        if self.reported.get(seen.index(id)) == Some(&Some(ruling)) {
            return Ok(());
        }
        let file = seen.get(id);
        let verdict = match ruling {
            Ruling::Sound => return Ok(()),
            Ruling::Moved(line) => Verdict::MovedFrom(seen.get(line).path()),
            Ruling::Corrupt(line) | Ruling::MovedAndCorrupt(line) => {
                let original = seen.get(line);
                Verdict::Corrupt((!original.has_name_of(file)).then(|| original.path()))
            }
            Ruling::Edited => Verdict::Edited,
            Ruling::New => Verdict::New(None),
        };
        self.report(&file.path(), verdict, is_accepted)
    }

    fn report(&mut self, path: &Path, verdict: Verdict, is_accepted: bool) -> Result<(), Failure> {
        let finding = if is_accepted { Finding::Accepted } else { Finding::File };
        (self.on_finding)(finding(path, verdict))
    }
}

//! The state of a run that its two threads share: one observes, and the other saves checkpoints.

use std::collections::HashSet;

use super::judging::{self, Moment, Plan, Ruling};
use super::observations::Observations;
use super::storage::{History, Id};
use crate::files::{FileError, Rewriter};

pub(super) struct Ledger<'a> {
    pub(super) seen: Observations<'a>,
    history: History<'a>,
    /// A dry run has none.
    pub(super) rewriter: Option<Rewriter<'a>>,
    /// The first line of the history that could not be read.
    pub(super) damaged_record: Option<u64>,
    /// The rulings that the last checkpoint has settled, until they are reported.
    pub(super) settled: Option<Vec<Option<Ruling>>>,
    /// How many files there were at the last checkpoint that was saved.
    saved_files: usize,
    /// The lines and files that a checkpoint has put in the history.
    recorded: HashSet<Id>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(
        seen: Observations<'a>,
        history: History<'a>,
        rewriter: Option<Rewriter<'a>>,
    ) -> Self {
        let (damaged_record, settled, saved_files, recorded) = Default::default();
        Self { seen, history, rewriter, damaged_record, settled, saved_files, recorded }
    }

    pub(super) fn judge(&mut self, moment: Moment) -> Result<Vec<Ruling>, FileError> {
        let Self { seen, history, damaged_record, .. } = self;
        judging::judge(seen, &mut |take| history.read(take).map(|at| *damaged_record = at), moment)
    }

    /// Judges what has been seen so far, and saves only what is settled. The run may then be killed.
    pub(super) fn checkpoint(&mut self) -> Result<(), FileError> {
        // The observing thread reports only when `settled` is `Some`. So it is set even if there is
        // no ruling, to have the unreadable files printed at each checkpoint.
        self.settled.get_or_insert_default();
        if self.seen.files().len() == self.saved_files {
            return Ok(());
        }
        let rulings = self.judge(Moment::Checkpoint)?;
        let if_settled =
            |(file, ruling)| judging::is_settled(&self.seen, file, ruling).then_some(ruling);
        let settled: Vec<_> = self.seen.files().zip(rulings).map(if_settled).collect();
        let plan = Plan::for_checkpoint(&self.seen, &settled);
        // Until a listed file has been found the run may yet be refused, and must write nothing.
        if self.seen.lines().is_empty() || plan.has_found_file(&self.seen) {
            self.settled = Some(settled);
            self.save(&plan)?;
            self.recorded.extend(plan.records(&self.seen).map(|(id, ..)| id));
            self.saved_files = self.seen.files().len();
        }
        Ok(())
    }

    /// The history reaches the disk first, so that a crash between the two loses no line.
    pub(super) fn save(&mut self, plan: &Plan) -> Result<(), FileError> {
        let Self { seen, history, rewriter: Some(rewriter), recorded, .. } = self else {
            return Ok(());
        };
        let records = plan.records(seen).filter(|(id, ..)| !recorded.contains(id));
        let mut records = records.map(|(_, event, line)| (event, line)).peekable();
        if records.peek().is_some() {
            rewriter.add_to_history(|output| history.write(records, output))?;
        }
        if seen.list.is_stale || plan.changes_list(seen) {
            let place = seen.list.place(plan.unordered(seen));
            rewriter.replace(|output| seen.list.write(plan.lines(seen), &place, output))?;
        }
        rewriter.align_history()
    }
}

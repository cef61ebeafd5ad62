//! Compares a list with some folders, gives a verdict on each difference, and saves the new list.
//!
//! The design has three parts.
//!
//! Each line records where the list lies relative to its names, so an update works from any current
//! folder.
//!
//! No digest is lost. A line that is dropped, or replaced by one of other content, is first added
//! to the history. A plain move keeps its digest in the list, so it adds no record.
//!
//! Files are matched with lines by content first. Modification times then tell rot from edits,
//! except in folders where most sound files have new times too.
//!
//! This file is the run, which has these phases:
//!
//! 1. `storage` loads the list. It does not change in memory after that.
//! 2. `observing` reads the listed files and then the others, and notes how they differ from it.
//! 3. `judging` makes a ruling on each of them, and from those a plan for the list.
//! 4. `reporter` shows the rulings, and `ledger` saves the plan.
//!
//! During the second phase, a checkpoint goes through the last two with what has been seen so far.

mod judging;
mod ledger;
mod observations;
mod observing;
mod reporter;
mod settings;
mod storage;
mod time;

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

use self::judging::{Moment, Plan};
use self::ledger::Ledger;
use self::observations::{Observations, Reach};
use self::observing::{Observation, Observer, Unread};
use self::reporter::Reporter;
pub(crate) use self::settings::{Consent, Settings};
use self::storage::{History, List};
pub(crate) use self::storage::{MAX_DIGEST_LEN, load};
use super::{Listed, OnFinding};
use crate::files::{FileError, ListFiles, Rewriter};
use crate::hashing::Scheduler;
use crate::report::Failure;

/// How often the work so far is saved, in case the run is killed.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

pub(crate) struct Updater<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) list: &'a List,
    pub(crate) files: &'a ListFiles,
    /// A dry run has none.
    pub(crate) rewriter: Option<Rewriter<'a>>,
}

/// The run has written nothing, since its disk may not be mounted.
pub(crate) enum Refusal {
    /// The list has files, and none of them is in its place or any other.
    EverythingIsGone,
    /// The list has no file, and the walk has found none.
    NoFile,
}

/// A run whose verdicts have been given, and whose list is yet to be saved.
pub(crate) struct Concluded<'a> {
    ledger: Ledger<'a>,
    plan: Plan,
    pub(crate) remarks: Remarks,
}

/// What the user should be told besides the verdicts.
pub(crate) struct Remarks {
    pub(crate) unread: Unread,
    /// How many names are gone from folders that this update is not about.
    pub(crate) gone_elsewhere: u64,
    /// The names of `--accept-file` that are neither listed nor under the folders.
    pub(crate) unknown_files: Vec<PathBuf>,
    /// The first line of the history that could not be read.
    pub(crate) damaged_record: Option<u64>,
}

impl<'a> Updater<'a> {
    /// `warn` is told, on another thread, when checkpoints begin to fail.
    pub(crate) fn run(
        self,
        listed: Listed,
        scheduler: &Scheduler,
        on_finding: OnFinding,
        warn: impl Fn(&FileError) + Send,
    ) -> Result<Result<Concluded<'a>, Refusal>, Failure> {
        let Self { settings, list, files, rewriter } = self;
        let history = History { path: files.history(), form: &list.form };
        // No one should wait hours to learn that it cannot be read.
        history.confirm_usable()?;
        let ledger = Mutex::new(Ledger::new(Observations::new(list), history, rewriter));
        let mut reporter = Reporter::new(on_finding);

        let mut observer = Observer::new(settings, list, &listed, scheduler);
        let mut record = |observation: Observation| {
            let mut ledger = lock(&ledger);
            match observation {
                Observation::Sight(sight) => ledger.seen.add(sight),
                Observation::Trouble(path, verdict) => reporter.troubles.push((path, verdict)),
            }
            let settled = ledger.settled.take();
            settled.map_or(Ok(()), |settled| reporter.report_settled(&ledger.seen, settled))
        };
        with_checkpoints(&ledger, warn, || {
            observer.read_listed(&mut record)?;
            observer.read_unlisted(&mut record)
        })?;
        let (mut unread, unknown_files) = (observer.unread, observer.unknown_files());
        // The judge needs the memory.
        drop(observer);
        drop(listed);

        let mut ledger = ledger.into_inner().expect(NO_PANIC);
        let rulings = ledger.judge(Moment::End)?;
        let seen = &ledger.seen;
        let plan = Plan::for_end(seen, &rulings, settings.consent);
        let refusal = if seen.lines().is_empty() {
            seen.files().is_empty().then_some(Refusal::NoFile)
        } else {
            (!plan.has_found_file(seen)).then_some(Refusal::EverythingIsGone)
        };
        if let Some(refusal) = refusal {
            return reporter.report_troubles().map(|()| Err(refusal));
        }
        reporter.report_all(seen, &rulings, &plan)?;
        unread.count += plan.overlooked(seen, Reach::Excluded);
        let gone_elsewhere = plan.overlooked(seen, Reach::Outside);
        let damaged_record = ledger.damaged_record;
        let remarks = Remarks { unread, gone_elsewhere, unknown_files, damaged_record };
        Ok(Ok(Concluded { ledger, plan, remarks }))
    }
}

impl<'a> Concluded<'a> {
    /// Gives back the rewriter, which knows what the list has lost of its access.
    pub(crate) fn save(&mut self) -> Result<Option<Rewriter<'a>>, FileError> {
        self.ledger.save(&self.plan).map(|()| self.ledger.rewriter.take())
    }
}

/// Makes checkpoints while `work` runs. A thread of its own does that, since one large file may keep
/// this one busy for hours.
fn with_checkpoints<T>(
    ledger: &Mutex<Ledger>,
    warn: impl Fn(&FileError) + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        // Nothing is sent. The thread ends when the sender is dropped, at the end of this closure.
        let (_sender, receiver) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut was_failing = false;
            while receiver.recv_timeout(CHECKPOINT_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // The run goes on after a failure, since the user may yet mend it, as by making room.
                let saved = lock(ledger).checkpoint();
                if !was_failing && let Err(error) = &saved {
                    warn(error);
                }
                was_failing = saved.is_err();
            }
        });
        work()
    })
}

const NO_PANIC: &str = "a panic has left the ledger half changed";

fn lock<'m, 'a>(ledger: &'m Mutex<Ledger<'a>>) -> MutexGuard<'m, Ledger<'a>> {
    ledger.lock().expect(NO_PANIC)
}

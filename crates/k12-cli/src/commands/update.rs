//! `--update`: makes a list of some folders or brings it up to date, and tells rot from edits.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::compare::update::{self, Loaded, Remarks, Settings, Table, Updater};
use crate::compare::{Checker, Listed, Rules};
use crate::files::{FileError, ListFiles, Lock, Rewriter, directory, error_in};
use crate::hashing::Scheduler;
use crate::report::{self, Changes, Failure, Finding, Output, Quoted, Results, Style};

/// How often the work so far is saved, in case the run is killed.
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(30);

const ALL_GONE: &str = "every listed file is gone, so the list is left as it is: is the disk \
    mounted, and is this the folder that the names start from? If they are gone for good, start a \
    new list";

const NO_FILE: &str = "there is no file to list, so no list is written: is the disk mounted, and are \
    the folders and --exclude right?";

pub(crate) struct Update {
    pub(crate) list: PathBuf,
    pub(crate) settings: Settings,
    pub(crate) is_dry_run: bool,
    pub(crate) rules: Rules,
    pub(crate) style: Style,
}

impl Update {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<bool, Failure> {
        let Self { list, settings, is_dry_run, rules, style } = &self;
        let (checker, results) = (Checker { rules, scheduler }, Results { style: *style, output });
        for folder in &settings.folders {
            confirm_folder(folder).map_err(error_in(folder))?;
            settings.exclusions.ambiguity(folder).iter().try_for_each(|text| results.warn(text))?;
        }

        let mut files = ListFiles::of(&directory::from_start(list));
        // No lock file must be made beside something like /dev/null.
        files.metadata().map_err(error_in(list))?;
        let (mut _lock, mut rewriter) = (None, None);
        if !is_dry_run {
            let lock = Lock::take(&files, || output.say_waiting_for(list));
            if lock.is_err() {
                files.choose_own_temporary();
            }
            rewriter = Some(start_rewriting(list, &files, output)?);
            // The list can be saved, so whatever is wrong with the lock need not stop the run.
            match lock {
                Ok(lock) => _lock = Some(lock),
                Err(error) => output.say_not_locked(files.lock(), &error)?,
            }
        }
        let mut listed = Listed::new(&settings.folders, false);
        let Loaded { table, is_new, is_taken_over, lengths } =
            update::load(list, &files, checker, &mut listed)?;
        if let Some(rewriter) = &mut rewriter {
            rewriter.owes_old_copy = is_taken_over;
        }
        // A list that has been lost would otherwise be started again without a word.
        if is_new {
            output.say_of(list, "it does not exist, so this run starts from a new list")?;
        }

        let mut changes = Changes::default();
        let mut print = |finding: Finding| {
            changes.count(&finding);
            results.print(finding)
        };
        let table = Mutex::new(table);
        let mut updater = Updater::new(settings, checker, &listed, &table, lengths);
        with_checkpoints(&table, rewriter.as_mut(), output.for_other_thread(), || {
            updater.check_listed(&mut print)?;
            updater.find_unlisted(&mut print)
        })?;
        if updater.is_everything_gone() {
            return report::refuse(list, ALL_GONE);
        }
        if updater.has_no_file() {
            return report::refuse(list, NO_FILE);
        }
        let remarks = updater.conclude(&mut print)?;

        // No digest is given up unless the user could be told of it.
        output.flush()?;
        if let Some(rewriter) = &mut rewriter {
            save(&table, rewriter)?;
            for loss in &rewriter.losses {
                output.say_of(list, loss)?;
            }
            if is_taken_over && !rewriter.owes_old_copy {
                output
                    .say_of(files.old(), "this is the list as it was before it was taken over")?;
            }
        }
        explain(&remarks, results)?;
        changes
            .summary()
            .iter()
            .try_for_each(|text| results.warn(format_args!("update: {text}")))?;
        Ok(changes.are_settled() && remarks.unknown_files.is_empty())
    }
}

fn confirm_folder(path: &Path) -> io::Result<()> {
    if !path.metadata()?.is_dir() {
        Err(io::Error::other("it is not a folder: --update takes the list, and then folders"))
    } else if directory::is_left_by_link(path) {
        Err(io::Error::other("it leads out of -C's folder through a symbolic link"))
    } else {
        Ok(())
    }
}

fn start_rewriting<'a>(
    list: &Path,
    files: &'a ListFiles,
    output: &Output,
) -> Result<Rewriter<'a>, Failure> {
    if Rewriter::recover(files).map_err(error_in(list))? {
        output.say_of(list, "it was gone, and is restored from a save that was cut short")?;
    }
    Rewriter::new(files).or_else(|error| {
        let can_be_read = File::open(directory::from_start(list)).is_ok();
        let hint = can_be_read.then_some("--dry-run checks without saving");
        let cause = report::cause_with_hint(&error, hint);
        report::refuse(list, format!("it cannot be saved: {cause}"))
    })
}

/// Saves the table now and then while `work` runs. A thread of its own does that, since one large
/// file may keep this one busy for hours.
fn with_checkpoints<T>(
    table: &Mutex<Table>,
    rewriter: Option<&mut Rewriter>,
    say: impl Fn(String) + Send,
    work: impl FnOnce() -> T,
) -> T {
    let Some(rewriter) = rewriter else { return work() };
    thread::scope(|scope| {
        // Nothing is sent. The thread ends when the sender is dropped, at the end of this closure.
        let (_sender, receiver) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut was_failing = false;
            while receiver.recv_timeout(CHECKPOINT_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // The run goes on after a failure, since the user may yet mend it, as by making room.
                let saved = save(table, rewriter);
                if !was_failing && let Err(FileError(path, error)) = &saved {
                    let (path, cause) = (Quoted(path), report::cause(error));
                    say(format!("{path}: the work so far cannot be saved: {cause}"));
                }
                was_failing = saved.is_err();
            }
        });
        work()
    })
}

fn save(table: &Mutex<Table>, rewriter: &mut Rewriter) -> Result<(), FileError> {
    let mut table = table.lock().expect("a panic has left the table half changed");
    if table.needs_saving() {
        rewriter.replace(|output| table.write(output))?;
        table.mark_saved();
    }
    Ok(())
}

fn explain(remarks: &Remarks, Results { style, output }: Results) -> Result<(), Failure> {
    let Remarks {
        gone_elsewhere,
        kept_for_blind_spot,
        kept_elsewhere,
        kept_originals,
        deserted_folders,
        unknown_files,
    } = remarks;
    if *gone_elsewhere > 0 && !style.is_quiet {
        output.say(format_args!(
            "the list keeps the lines of files that are gone from other folders: {gone_elsewhere}"
        ))?;
    }
    if *kept_for_blind_spot {
        output
            .say("the missing files keep their lines: they may be among what could not be read")?;
    }
    if *kept_elsewhere {
        output.say(
            "the missing files of other folders keep their lines, in case a disk is not mounted: \
             update a folder above them, or give --accept-file",
        )?;
    }
    for name in kept_originals {
        let cause = "it keeps its line, since a corrupt file seems to have come from it: restore \
            that file, or give --accept-file";
        output.say_of(name, cause)?;
    }
    for folder in deserted_folders {
        let cause = "none of its listed files is there, as if a disk were not mounted, so they keep \
            their lines: update a folder above it, or give --accept-file";
        output.say_of(folder, cause)?;
    }
    let cause = "--accept-file names no file that is listed, or is under the folders";
    unknown_files.iter().try_for_each(|name| output.say_of(name, cause))
}

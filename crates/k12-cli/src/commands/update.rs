//! `--update`: makes a list of some folders or brings it up to date, and tells rot from edits.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use crate::compare::update::{self, Refusal, Remarks, Settings, Updater};
use crate::compare::{Checker, Listed, Rules};
use crate::files::{FileError, ListFiles, Lock, Rewriter, directory, error_in};
use crate::hashing::Scheduler;
use crate::report::{self, Changes, Failure, Finding, Output, Quoted, Results, Style};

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
            if let Some(warning) = settings.exclusions.ambiguity(folder) {
                results.warn(warning)?;
            }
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
        let loaded = update::load(list, &files, &settings.folders, checker, &mut listed)?;
        if let Some(rewriter) = &mut rewriter {
            rewriter.owes_old_copy = loaded.is_taken_over;
        }
        // A list that has been lost would otherwise be started again without a word.
        if loaded.is_new {
            output.say_of(list, "it does not exist, so this run starts from a new list")?;
        }

        let mut changes = Changes::default();
        let mut print = |finding: Finding| {
            changes.count(&finding);
            results.print(finding)
        };
        let say = output.for_other_thread();
        let warn = move |FileError(path, error): &FileError| {
            let (path, cause) = (Quoted(path), report::cause(error));
            say(format!("{path}: the work so far cannot be saved: {cause}"));
        };
        let updater = Updater { settings, list: &loaded, files: &files, rewriter };
        let mut concluded = match updater.run(listed, scheduler, &mut print, warn)? {
            Ok(concluded) => concluded,
            Err(Refusal::EverythingIsGone) => return report::refuse(list, ALL_GONE),
            Err(Refusal::NoFile) => return report::refuse(list, NO_FILE),
        };

        // The verdicts are flushed before the final save. If they cannot be written, the run ends
        // here, so the list never drops a digest without the user having been told.
        output.flush()?;
        if let Some(rewriter) = concluded.save()? {
            for loss in &rewriter.losses {
                output.say_of(list, loss)?;
            }
            if loaded.is_taken_over && !rewriter.owes_old_copy {
                output
                    .say_of(files.old(), "this is the list as it was before it was taken over")?;
            }
        }
        explain(&concluded.remarks, &changes, files.history(), results)?;
        Ok(changes.has_no_open_case() && concluded.remarks.unknown_files.is_empty())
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

fn explain(
    Remarks { unread, gone_elsewhere, unknown_files, damaged_record }: &Remarks,
    changes: &Changes,
    history: &Path,
    results: Results,
) -> Result<(), Failure> {
    let is_quiet = results.style.is_quiet;
    if let Some(line) = damaged_record {
        let cause = "the line is damaged, so it is passed over: mend it, or remove it";
        results.output.say(format_args!("{}:{line}: {cause}", Quoted(history)))?;
    }
    if *gone_elsewhere > 0 && !is_quiet {
        results.warn(format_args!(
            "the list keeps the lines of files that are gone from other folders: {gone_elsewhere}"
        ))?;
    }
    for name in unknown_files {
        let cause = "--accept-file names no file that is listed, or is under the folders";
        results.output.say_of(name, cause)?;
    }
    // A pattern may exclude more than was meant, and those files are then never checked.
    if !changes.is_empty() || (unread.has_excluded && !is_quiet) {
        results.warn(format_args!("update: {}", changes.summary(unread.count)))?;
    }
    Ok(())
}

//! The default command: prints a checksum for each input.

mod resume;

use std::io::{self, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};

use k12_list::{Format, Layout, Object};

use crate::compare::Listed;
use crate::files::{Accept, Exclusions, Operands, Unfit, Walk, name, streams};
use crate::hashing::{Done, Function, Request, Scheduler, Step};
use crate::report::{self, Failure, Output};

pub(crate) struct Sum {
    pub(crate) inputs: Operands,
    /// With `-r`, what to leave out under each folder.
    pub(crate) recursion: Option<Exclusions>,
    /// The lists of `--skip-listed`.
    pub(crate) earlier_lists: Vec<PathBuf>,
    pub(crate) function: Function,
    pub(crate) length: u64,
    /// `None` is `--raw`.
    pub(crate) format: Option<Format>,
}

impl Sum {
    pub(super) fn run(mut self, scheduler: &Scheduler, output: &Output) -> Result<bool, Failure> {
        let has_files_from = !self.inputs.files_from.is_empty();
        // The list that we write may be among many inputs by chance, as with `k12sum * > sums`.
        let may_skip = has_files_from || self.recursion.is_some() || self.inputs.named.len() > 1;
        let resumed = resume::prepare(&mut self, scheduler, output)?;
        let listed = resumed.as_ref().map(|resumed| &resumed.listed);

        let mut all_read = true;
        mem::take(&mut self.inputs).for_each_block(|paths| {
            if let Some(exclusions) = &self.recursion {
                let mut ambiguities = paths.iter().filter_map(|path| exclusions.ambiguity(path));
                ambiguities.try_for_each(|warning| output.say(warning))?;
            }
            scheduler.hash_all(self.steps(paths, listed), |done| match done {
                Done::Hashed(Request { path, .. }, (), Ok(digest)) => {
                    output.checksum(self.format, self.function.tag(), &path, digest)
                }
                Done::Hashed(Request { path, .. }, (), Err(error)) | Done::Note((path, error)) => {
                    if let Some(unfit) = Unfit::of(&error).filter(|_| may_skip || listed.is_some())
                    {
                        return output.say_of(&path, format_args!("skipped: {}", unfit.what()));
                    }
                    all_read = false;
                    self.report(&path, &error, has_files_from, output)
                }
            })
        })?;
        // Another run may take the list's lock once it is dropped, and must find all our lines.
        output.flush()?;
        if let Some(resumed) = resumed {
            resumed.finish()?;
        }
        Ok(all_read)
    }

    /// A step for each file that is not yet listed, and for whatever a walk cannot hash.
    fn steps<'a>(
        &'a self,
        paths: Vec<PathBuf>,
        listed: Option<&'a Listed>,
    ) -> impl Iterator<Item = Step<(), (PathBuf, io::Error)>> {
        let Self { function, length, .. } = *self;
        let hash = move |path, accept| Step::Hash(Request { path, accept, function, length }, ());
        paths.into_iter().flat_map(move |path| {
            let (named, walk) = match (self.recursion.as_ref().filter(|_| is_folder(&path)), listed)
            {
                (Some(exclusions), Some(listed)) => {
                    (None, Some(listed.walk_others(path, exclusions)))
                }
                (Some(exclusions), None) => (None, Some(Walk::new(path, exclusions, None))),
                (None, Some(listed)) if listed.contains(&path) => (None, None),
                (None, _) => (Some(hash(path, Accept::Anything)), None),
            };
            named.into_iter().chain(walk.into_iter().flatten().map(move |found| match found {
                (path, Ok(())) => hash(path, Accept::RegularFile),
                (path, Err(error)) => Step::Note((path, error)),
            }))
        })
    }

    fn report(
        &self,
        path: &Path,
        error: &io::Error,
        has_files_from: bool,
        output: &Output,
    ) -> Result<(), Failure> {
        let name = name::to_bytes(path);
        let hint = match error.kind() {
            ErrorKind::IsADirectory if self.recursion.is_none() => {
                Some("use -r to hash the files in it")
            }
            ErrorKind::NotFound | ErrorKind::InvalidFilename if has_files_from => match &*name {
                [b'"', .., b'"'] => Some("git quotes unusual names: give -z to both programs"),
                _ if name.contains(&b'\n') => Some("with -z, names must end with NUL"),
                _ => report::oddity(path),
            },
            _ => None,
        };
        let cause = report::cause_with_hint(error, hint);
        output.say_of(path, &cause)?;
        if self.format.is_some_and(|format| format.layout == Layout::Json) {
            let object = Object::default().name("name", &name).text("error", &cause);
            output.line(&[object.into_line().as_bytes()])?;
        }
        Ok(())
    }
}

fn is_folder(path: &Path) -> bool {
    !streams::is_dash(path) && path.is_dir()
}

//! One module for each thing that `k12sum` can be asked to do. None imports another.

mod audit;
mod check;
mod expect;
mod index;
mod join;
mod part;
mod sum;
mod update;
mod verify;

use std::path::PathBuf;

pub(crate) use self::audit::Audit;
pub(crate) use self::check::Check;
pub(crate) use self::expect::Expect;
pub(crate) use self::index::Index;
pub(crate) use self::join::Join;
pub(crate) use self::part::Part;
pub(crate) use self::sum::Sum;
pub(crate) use self::update::Update;
pub(crate) use self::verify::Verify;
use crate::files::{directory, error_in};
use crate::hashing::{Parameters, Scheduler};
use crate::report::{Failure, Output};

pub(crate) enum Command {
    /// The help, the version, the man page or completions.
    Print(Vec<u8>),
    Sum(Sum),
    Check(Check),
    Expect(Expect),
    Audit(Audit),
    Update(Update),
    Part(Part),
    Join(Join),
    Index(Index),
    Verify(Verify),
}

/// What is done before any command runs.
#[derive(Default)]
pub(crate) struct Setup {
    pub(crate) parameters: Parameters,
    pub(crate) threads: usize,
    pub(crate) directory: Option<PathBuf>,
    pub(crate) shows_progress: bool,
    pub(crate) warnings: Vec<String>,
}

impl Command {
    /// Says whether everything was read, written and matched.
    pub(crate) fn run(self, setup: Setup, output: &Output) -> Result<bool, Failure> {
        for warning in &setup.warnings {
            output.say(warning)?;
        }
        if let Some(path) = &setup.directory {
            directory::enter(path).map_err(error_in(path))?;
        }
        if setup.shows_progress {
            output.progress.start();
        }
        let scheduler = &Scheduler::new(setup.parameters, setup.threads, output);
        match self {
            Self::Print(text) => output.copy(&text[..]).map(|()| true),
            Self::Sum(sum) => sum.run(scheduler, output),
            Self::Check(check) => check.run(scheduler, output),
            Self::Expect(expect) => expect.run(scheduler, output),
            Self::Audit(audit) => audit.run(scheduler, output),
            Self::Update(update) => update.run(scheduler, output),
            Self::Part(part) => part.run(scheduler, output).map(|()| true),
            Self::Join(join) => join.run(&scheduler.parameters, output).map(|()| true),
            Self::Index(index) => index.run(scheduler, output).map(|()| true),
            Self::Verify(verify) => verify.run(scheduler, output),
        }
    }
}

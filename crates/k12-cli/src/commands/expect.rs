//! `--expect` with no index: checks one file against one digest.

use std::path::PathBuf;

use crate::compare::{Checker, Rules};
use crate::hashing::Scheduler;
use crate::report::{Failure, Finding, Output, Quoted, Results, Style, Verdict};

pub(crate) struct Expect {
    pub(crate) path: PathBuf,
    pub(crate) digest: Vec<u8>,
    pub(crate) rules: Rules,
    pub(crate) style: Style,
}

impl Expect {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<bool, Failure> {
        let Self { path, digest, rules, style } = self;
        let (checker, results) = (Checker { rules: &rules, scheduler }, Results { style, output });
        let (verdict, hint) = checker.check_file(&path, digest);
        let is_ok = matches!(verdict, Verdict::Ok);
        results.print(Finding::File(&path, verdict))?;
        if let Some(hint) = hint {
            results.warn(format_args!("{}: {hint}", Quoted(&path)))?;
        }
        Ok(is_ok)
    }
}

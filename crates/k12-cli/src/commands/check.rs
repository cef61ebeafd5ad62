//! `--check`: verifies the files that lists name.

use crate::compare::{Checker, Rules};
use crate::files::Operands;
use crate::hashing::Scheduler;
use crate::report::{Failure, Output, Results, Style};

pub(crate) struct Check {
    pub(crate) lists: Operands,
    pub(crate) rules: Rules,
    pub(crate) style: Style,
}

impl Check {
    pub(super) fn run(self, scheduler: &Scheduler, output: &Output) -> Result<bool, Failure> {
        let checker = Checker { rules: &self.rules, scheduler };
        let results = Results { style: self.style, output };
        let (mut has_list, mut all_pass) = (false, true);
        self.lists.for_each_block(|lists| {
            output.protect_lists(&lists, self.rules.ending);
            for list in lists {
                let tally = checker.check(&list, &mut |finding| results.print(finding))?;
                all_pass &= results.summarize(&list, tally)?;
                has_list = true;
            }
            Ok::<_, Failure>(())
        })?;
        if has_list { Ok(all_pass) } else { Err(Failure::Other("no list was named".into())) }
    }
}

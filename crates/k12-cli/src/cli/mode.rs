//! What `k12sum` is asked to do, and which options go with that.

use clap::ArgMatches;
use clap::parser::ValueSource;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Sum,
    Check,
    Expect,
    Verify,
    Update,
    Part,
    Join,
    Index,
}

/// Each mode, with the options that it takes. The first of those chooses it, and the first mode that is
/// chosen counts. An option that stands nowhere here, such as `--algorithm`, goes with every mode.
///
/// A check takes `--tag` and `--recursive` and ignores them, so that one set of options can both write a list
/// and check it.
#[rustfmt::skip]
const TAKES: [(Mode, &[&str]); 8] = [
    (Mode::Check, &[
        "check", "audit", "allow-links", "exclude", "files-from", "ignore-missing", "quiet", "status",
        "strict", "warn", "json", "tag", "recursive", "seek", "key-file",
    ]),
    (Mode::Verify, &["verify", "expect", "range", "pass", "quiet", "status", "json"]),
    (Mode::Expect, &["expect", "quiet", "status", "json", "seek", "key-file"]),
    (Mode::Update, &[
        "update", "accept", "accept-file", "dry-run", "quick", "exclude", "quiet", "status",
        "strict", "warn", "json", "recursive", "seek", "key-file",
    ]),
    (Mode::Part, &["part", "seek", "key-file"]),
    (Mode::Join, &["join", "files-from", "tag", "json", "no-names", "raw", "seek", "key-file"]),
    (Mode::Index, &["index"]),
    // No option chooses this one.
    (Mode::Sum, &[
        "recursive", "exclude", "files-from", "skip-listed", "tag", "json", "no-names", "raw",
        "seek", "key-file",
    ]),
];

/// Gives the mode, or says which option does not go with it. To ignore one could pass a run that has checked
/// nothing, or write what was to be a trial.
pub(super) fn choose(matches: &ArgMatches) -> Result<Mode, String> {
    let is_given = |option: &str| {
        matches.value_source(&option.replace('-', "_")) == Some(ValueSource::CommandLine)
    };
    let [chosen_by_option @ .., sum] = &TAKES;
    let &(mode, taken) =
        chosen_by_option.iter().find(|(_, taken)| is_given(taken[0])).unwrap_or(sum);

    let mut of_other_modes = TAKES.iter().flat_map(|(_, options)| options.iter());
    let Some(stray) = of_other_modes.find(|option| is_given(option) && !taken.contains(option))
    else {
        return Ok(mode);
    };
    let its_modes = chosen_by_option.iter().filter(|(_, taken)| taken.contains(stray));
    let choosers: Vec<_> = its_modes.map(|(_, taken)| taken[0]).collect();
    let needs = format!("needs --{}", choosers.join(" or --"));
    Err(if mode == Mode::Sum {
        format!("--{stray} {needs}")
    } else if sum.1.contains(stray) || choosers.contains(stray) {
        format!("--{stray} cannot be used with --{}", taken[0])
    } else {
        format!("--{stray} cannot be used with --{}: it {needs}", taken[0])
    })
}

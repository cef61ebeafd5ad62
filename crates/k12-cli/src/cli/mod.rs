//! Turns the arguments into one [`Command`]. Nothing outside this folder sees clap or [`Options`].

mod manual;
mod mode;
mod options;
mod parameters;
mod validate;
mod values;

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};
use k12_list::{Ending, Format, Layout};

use self::mode::Mode;
use self::options::{Change, Options};
use crate::commands::{
    Audit, Check, Command, Expect, Index, Join, Part, Setup, Sum, Update, Verify,
};
use crate::compare::Rules;
use crate::compare::update::{Consent, Settings};
use crate::files::{Exclusions, Operands, streams};
use crate::hashing::Function;
use crate::report::{Failure, Output, Style};

pub(crate) fn parse(output: &Output) -> Result<(Command, Setup), Failure> {
    let print = |text| Ok((Command::Print(text), Setup::default()));
    let (mode, options) = match read_options() {
        Ok(parsed) => parsed,
        Err(error) if error.use_stderr() => {
            protect_any_list_on_stderr(output);
            return Err(validate::usage_failure(&error));
        }
        Err(help) => return print(help.to_string().into()),
    };
    if let Some(text) = manual::requested(&options) {
        return print(text);
    }
    protect_list_on_stderr(mode, &options, output);
    validate::check(mode, &options).map_err(validate::misuse)?;
    let exclusions = Exclusions::new(&options.exclude)
        .map_err(|error| validate::misuse(format!("--exclude: {error}")))?;
    validate::assign_stdin(&options).map_err(validate::misuse)?;
    let (function, parameters) = parameters::load(&options)?;

    let warnings = parameters::key_warning(&parameters).into_iter().chain(exclusions.warnings());
    let mut inputs = options.files.iter().chain(&options.files_from);
    let is_typed = io::stdin().is_terminal()
        && inputs.any(|path| streams::is_dash(path) || path.as_os_str() == "/dev/stdin");
    let setup = Setup {
        parameters,
        threads: options.num_threads,
        directory: options.directory.clone(),
        shows_progress: !options.no_progress
            && !options.status
            && io::stderr().is_terminal()
            && !is_typed,
        warnings: warnings.filter(|_| !options.status).collect(),
    };
    Ok((command(mode, options, function, exclusions), setup))
}

/// This comes first, since even a message about the options could spoil a list.
fn protect_list_on_stderr(mode: Mode, options: &Options, output: &Output) {
    let (lists, ending) = match mode {
        Mode::Check => (&options.files[..], ending(options)),
        Mode::Update => (options.update.as_slice(), Ending::Newline),
        _ => (&options.skip_listed[..], format(options).ending),
    };
    output.protect_lists(lists, ending);
}

/// Arguments that could not be parsed do not show which of them is a list, so each may be one.
fn protect_any_list_on_stderr(output: &Output) {
    let words: Vec<_> = env::args_os().skip(1).collect();
    let values = words.iter().filter_map(|word| Some(word.to_str()?.split_once('=')?.1.into()));
    let names: Vec<PathBuf> =
        words.iter().map(Into::into).chain(values).chain(["-".into()]).collect();
    let has_z = |word: &str| word.starts_with('-') && !word.starts_with("--") && word.contains('z');
    // A long option may be cut down to any prefix, of which these are the shortest.
    let texts = || words.iter().filter_map(|word| word.to_str());
    let is_nul = texts().any(|word| word.starts_with("--z") || has_z(word))
        && !texts().any(|word| word.starts_with("--js"));
    output.protect_lists(&names, if is_nul { Ending::Nul } else { Ending::Newline });
}

fn read_options() -> Result<(Mode, Options), clap::Error> {
    // clap takes a tenth as long over a name as we do over its file. So it is not shown the names
    // that come after the last option, that option's value, and one more name.
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let last_option = arguments.iter().rposition(|word| word.as_encoded_bytes().starts_with(b"-"));
    let more_files = arguments.split_off(arguments.len().min(last_option.unwrap_or(0) + 3));
    let mut command = Options::command();
    let mut matches = command.try_get_matches_from_mut(arguments)?;
    let mode = mode::choose(&matches)
        .map_err(|cause| command.error(ErrorKind::ArgumentConflict, cause))?;
    let mut options = Options::from_arg_matches_mut(&mut matches)?;
    options.files.extend(more_files.into_iter().map(PathBuf::from));
    #[cfg(windows)]
    {
        options.files = options.files.into_iter().flat_map(expand_wildcards).collect();
    }
    if options.files.is_empty() && options.files_from.is_empty() {
        options.files.push("-".into());
    }
    Ok((mode, options))
}

/// Windows leaves wildcards to the program. A name that exists, or that matches nothing, stays as it is.
#[cfg(windows)]
fn expand_wildcards(operand: PathBuf) -> Vec<PathBuf> {
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let pattern =
        operand.to_str().filter(|text| text.contains(['*', '?', '[']) && !operand.exists());
    let matches = pattern.and_then(|pattern| glob::glob_with(pattern, options).ok());
    let paths: Vec<_> = matches.into_iter().flatten().flatten().collect();
    if paths.is_empty() { vec![operand] } else { paths }
}

fn command(mode: Mode, options: Options, function: Function, exclusions: Exclusions) -> Command {
    const CHOSEN: &str = "the options were validated";
    let (ending, format) = (ending(&options), (!options.raw).then(|| format(&options)));
    let Options { length, audit: folders, .. } = options;
    let mut operands = Operands { named: options.files, files_from: options.files_from, ending };
    let tree = || function.tree().expect(CHOSEN);
    let rules = Rules {
        ending,
        function,
        is_function_named: options.algorithm.is_some(),
        length,
        wants_hint: !options.status,
        looks_for_moves: !folders.is_empty(),
    };
    let style = Style {
        is_json: options.json,
        ending,
        is_quiet: options.quiet,
        is_silent: options.status,
        ignores_missing: options.ignore_missing,
        is_audit: !folders.is_empty(),
    };
    match mode {
        Mode::Sum => Command::Sum(Sum {
            inputs: operands,
            recursion: options.recursive.then_some(exclusions),
            earlier_lists: options.skip_listed,
            function,
            length: length.unwrap_or(function.default_length()),
            format,
        }),
        Mode::Check if folders.is_empty() => {
            Command::Check(Check { lists: operands, rules, style })
        }
        Mode::Check => {
            let (lists, allows_links) = (operands, options.allow_links);
            Command::Audit(Audit { lists, folders, exclusions, allows_links, rules, style })
        }
        Mode::Expect => {
            let (path, digest) = (operands.named.remove(0), options.expect.expect(CHOSEN).into());
            Command::Expect(Expect { path, digest, rules, style })
        }
        Mode::Verify => Command::Verify(Verify {
            index: options.verify.expect(CHOSEN),
            algorithm: tree(),
            digest: options.expect.expect(CHOSEN),
            path: operands.named.remove(0),
            range: options.range,
            passes: options.pass,
            style,
        }),
        Mode::Update => {
            let consent = Consent {
                to_edited: options.accept.contains(&Change::Edited),
                to_missing: options.accept.contains(&Change::Missing),
            };
            let settings = Settings {
                folders: operands.named,
                exclusions,
                consent,
                accepted_files: options.accept_file,
                is_quick: options.quick,
            };
            let (list, is_dry_run) = (options.update.expect(CHOSEN), options.dry_run);
            Command::Update(Update { list, settings, is_dry_run, rules, style })
        }
        Mode::Part => {
            let (path, fraction) = (operands.named.remove(0), options.part.expect(CHOSEN));
            Command::Part(Part { path, fraction, algorithm: tree() })
        }
        Mode::Join => {
            let algorithm = options.algorithm.and_then(Function::tree);
            Command::Join(Join { parts: operands, algorithm, length, format })
        }
        Mode::Index => Command::Index(Index { path: operands.named.remove(0), algorithm: tree() }),
    }
}

fn ending(options: &Options) -> Ending {
    if options.zero { Ending::Nul } else { Ending::Newline }
}

fn format(options: &Options) -> Format {
    let layout = match options {
        // JSON escapes every name, so it has no need of NUL.
        Options { json: true, .. } => {
            return Format { layout: Layout::Json, ending: Ending::Newline };
        }
        Options { no_names: true, .. } => Layout::NoName,
        Options { tag: true, .. } => Layout::Tagged,
        Options { binary: true, .. } => Layout::Binary,
        _ => Layout::Text,
    };
    Format { layout, ending: ending(options) }
}

//! `k12sum` prints and checks KangarooTwelve, TurboSHAKE, HopMAC and SHA-3 checksums.
//!
//! [`sum`] and [`check`] are its two modes. Both hand their files to [`hashing`], and share the
//! format in [`k12_list`]. [`parts`] hashes one file on many machines.

// The one exception is in `streams/closed.rs`.
#![deny(unsafe_code)]

mod algorithm;
mod arguments;
mod check;
mod exclude;
mod hashing;
mod identity;
mod input;
mod listed;
mod manual;
mod name;
mod options;
mod output;
mod parameters;
mod parts;
mod progress;
mod resume;
mod spelling;
mod streams;
mod sum;
mod walk;

use std::io;
use std::process::ExitCode;

use hashing::Hashing;
use options::Options;
use output::Output;
use parameters::{Parameters, Unusable};

const USAGE_ERROR: u8 = 2;

fn main() -> ExitCode {
    let mut output = Output::new();
    let status = run(&mut output).and_then(|status| output.close().map(|()| status));
    status.unwrap_or_else(|error| {
        output.report_write_error(&error);
        ExitCode::FAILURE
    })
}

/// Here and in both modes, an `Err` is a failure to write the output, which ends the run.
fn run(output: &mut Output) -> io::Result<ExitCode> {
    let mut options = match Options::from_command_line() {
        Ok(options) => options,
        Err(message) => return show(&message, output),
    };
    if let Some(text) = manual::requested(&options)? {
        output.write(&text)?;
        return Ok(ExitCode::SUCCESS);
    }
    let parameters = match Parameters::load(&options) {
        Ok(parameters) => parameters,
        Err(Unusable::Usage(cause)) => return show(&options::usage_error(cause), output),
        Err(Unusable::Unreadable(path, error)) => {
            output.report(&path, output::cause(&error))?;
            return Ok(ExitCode::FAILURE);
        }
    };

    if parameters.has_blank_key() && !options.status {
        output.say("WARNING: the key is only white space, so anyone can compute these tags")?;
    }
    if let Err(error) = options.enter_directory() {
        output
            .report(options.directory.as_deref().unwrap_or(".".as_ref()), output::cause(&error))?;
        return Ok(ExitCode::FAILURE);
    }

    if options.wants_progress() {
        output.progress().start();
    }
    let hashing = Hashing::new(&parameters, options.num_threads, output.progress());
    let all_is_well = match options.check {
        true => check::run(&options, &parameters, &hashing, output)?,
        false if options.parts.is_given() => parts::run(&options, &parameters, output)?,
        false => sum::run(&options, &parameters, &hashing, output)?,
    };
    Ok(if all_is_well { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints a usage error, the help or the version.
fn show(message: &clap::Error, output: &mut Output) -> io::Result<ExitCode> {
    if message.use_stderr() {
        output.say(message.to_string().trim_start_matches("error: ").trim_end())?;
        return Ok(ExitCode::from(USAGE_ERROR));
    }
    output.write(message.to_string().as_bytes()).map(|()| ExitCode::SUCCESS)
}

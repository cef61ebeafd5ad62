//! `k12sum` prints and checks KangarooTwelve, TurboSHAKE, HopMAC and SHA-3 checksums.
//!
//! It has six layers: [`cli`], [`commands`], [`compare`], [`hashing`], [`report`] and [`files`].
//! Each imports only those that come after it. docs/architecture.md follows a file through them.

// The one exception is in `files/closed.rs`.
#![deny(unsafe_code)]

mod cli;
mod commands;
mod compare;
mod files;
mod hashing;
mod report;

use std::process::ExitCode;

use report::{Failure, Output};

const USAGE_ERROR: u8 = 2;

fn main() -> ExitCode {
    let output = Output::new();
    let outcome = cli::parse(&output).and_then(|(command, setup)| command.run(setup, &output));
    let status = match &outcome {
        Ok(true) => ExitCode::SUCCESS,
        Err(Failure::Usage(_)) => ExitCode::from(USAGE_ERROR),
        _ => ExitCode::FAILURE,
    };
    if output.close(outcome.err()) { status } else { ExitCode::FAILURE }
}

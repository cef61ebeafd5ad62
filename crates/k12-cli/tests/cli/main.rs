//! Runs the real `k12sum`. The modules share one test program, which links once.

mod audit;
#[cfg(unix)]
mod backups;
#[cfg(target_os = "linux")]
mod changing;
mod checking;
mod digests;
mod expect;
mod hints;
#[cfg(target_os = "linux")]
mod history;
mod inputs;
mod json;
#[cfg(unix)]
mod layers;
mod lists;
mod names;
mod options;
mod output;
mod parts;
#[cfg(target_os = "linux")]
mod process;
mod ranges;
mod recursive;
mod released;
mod resume;
mod selection;
mod signed;
#[cfg(target_os = "linux")]
mod slow;
#[cfg(unix)]
mod streams;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod tools;
mod update;

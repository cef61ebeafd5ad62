//! Runs the real `k12sum`. The modules share one test program, which links once.

mod checking;
mod digests;
mod inputs;
mod lists;
mod options;
mod output;
#[cfg(target_os = "linux")]
mod process;
mod recursive;
mod support;
#[cfg(target_os = "linux")]
mod terminal;

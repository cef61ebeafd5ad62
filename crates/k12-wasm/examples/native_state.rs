//! The native side of the test that saved states pass between Rust and JavaScript.
//!
//! `native_state ALGORITHM [STATE_FILE]` imports the state, appends standard input, and writes the new state
//! to standard output, followed by 32 bytes of output. Without the file it starts afresh.

use std::error::Error;
use std::io::{self, Read, Write};

use kangarootwelve::AnyHasher;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let algorithm =
        arguments.next().ok_or("usage: native_state ALGORITHM [STATE_FILE]")?.parse()?;
    let mut hasher = match arguments.next() {
        Some(file) => AnyHasher::import_state(algorithm, &std::fs::read(file)?)?,
        None => AnyHasher::new(algorithm),
    };
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;

    let state = hasher.update(&input).export_state();
    let mut output = [0; 32];
    hasher.finalize_xof().squeeze(&mut output);
    Ok(io::stdout().write_all(&[state.as_ref(), &output].concat())?)
}

//! The native side of the test that saved states pass between Rust and JavaScript.
//!
//! `native_state ALGORITHM [STATE_FILE]` imports the state, appends standard input, and writes the new state
//! to standard output, followed by 32 bytes of output. Without the file it starts afresh.

use std::error::Error;
use std::io::{self, Read, Write};

use kangarootwelve::{Kt128, Kt256, M14};
use turboshake::{TurboShake128, TurboShake256};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let algorithm = arguments.next().ok_or("usage: native_state ALGORITHM [STATE_FILE]")?;
    let saved = arguments.next().map(std::fs::read).transpose()?;
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;

    macro_rules! resume {
        ($hasher:ty) => {{
            let mut hasher = match saved {
                Some(saved) => <$hasher>::import_state(&saved)?,
                None => <$hasher>::new(),
            };
            (hasher.update(&input).export_state(), hasher.finalize_xof())
        }};
    }
    let (state, mut reader) = match algorithm.as_str() {
        "kt128" => resume!(Kt128),
        "kt256" => resume!(Kt256),
        "m14" => resume!(M14),
        "turboshake128" => resume!(TurboShake128),
        "turboshake256" => resume!(TurboShake256),
        _ => return Err(format!("unknown algorithm {algorithm}").into()),
    };

    let mut output = [0; 32];
    reader.squeeze(&mut output);
    Ok(io::stdout().write_all(&[state.as_ref(), &output].concat())?)
}

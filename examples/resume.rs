//! Hashes a file over several runs, 1 MB in each: `resume FILE STATE`.
//!
//! Run it again until it prints the digest. STATE holds the progress between runs.

use std::error::Error;
use std::fs::{self, File};
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;

use kangarootwelve::Kt128;

const BYTES_PER_RUN: u64 = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [path, state_path] = &arguments[..] else {
        return Err("usage: resume FILE STATE".into());
    };

    let mut hasher = match fs::read(state_path) {
        Ok(saved) => Kt128::import_state(&saved)?,
        Err(error) if error.kind() == ErrorKind::NotFound => Kt128::new(),
        Err(error) => return Err(error.into()),
    };

    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(hasher.count()))?;
    let mut part = file.take(BYTES_PER_RUN);
    hasher.update_reader(&mut part)?;

    // A state reveals input, so keep it as private as the file. The rename replaces it in one step.
    let mut temporary = state_path.clone().into_os_string();
    temporary.push(".new");
    fs::write(&temporary, hasher.export_state())?;
    fs::rename(&temporary, state_path)?;

    match part.limit() {
        0 => println!("stopped after {} bytes", hasher.count()),
        _ => println!("{}", hasher.finalize()),
    }
    Ok(())
}

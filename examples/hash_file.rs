//! Hashes a file on all cores, and fails if it changes meanwhile: `hash_file FILE`.

use std::error::Error;
use std::fs::File;

use kangarootwelve::Kt128;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: hash_file FILE")?;
    let digest = Kt128::new().update_file_rayon(&File::open(path)?)?.finalize();
    println!("{digest}");
    Ok(())
}

//! Hashes a file on all cores: `hash_file FILE`.

use std::error::Error;
use std::fs::File;

use kangarootwelve::Kt128;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: hash_file FILE")?;
    let digest = Kt128::new().update_reader_rayon(File::open(path)?)?.finalize();
    println!("{digest}");
    Ok(())
}

//! Hashes an asynchronous stream without blocking the runtime: `tokio_stream FILE`.
//!
//! Hashing is work for a CPU, so it goes to tokio's blocking pool, one piece at a time, while the
//! next piece is read. No thread is held while the stream is idle, and memory stays at two pieces.

use std::error::Error;
use std::{io, mem};

use kangarootwelve::{Hash, Kt128};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::task::spawn_blocking;

/// Long enough to repay the hand-over to another thread.
const PIECE_LEN: usize = 512 * 1024;

async fn hash_stream(mut stream: impl AsyncRead + Unpin) -> io::Result<Hash<32>> {
    let (mut hasher, mut piece, mut next) = (Kt128::new(), Vec::new(), Vec::new());
    loop {
        let hashing = spawn_blocking(move || {
            hasher.update(&piece);
            piece.clear();
            (hasher, piece)
        });
        let len = (&mut stream).take(PIECE_LEN as u64).read_to_end(&mut next).await?;
        (hasher, piece) = hashing.await?;
        if len == 0 {
            return Ok(hasher.finalize());
        }
        mem::swap(&mut piece, &mut next);
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: tokio_stream FILE")?;
    println!("{}", hash_stream(tokio::fs::File::open(path).await?).await?);
    Ok(())
}

//! Shares one KT128 hash among processes, and prints what `k12sum` does: `distributed FILE`.
//!
//! Each worker is this program again, given a range of the file. It sends 32 bytes for every 8192,
//! and could as well run on another machine. `k12sum --part` and `--join` do this with checks.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, Stdio};

use kangarootwelve::Kt128;
use kangarootwelve::leaves::{self, Algorithm, CHUNK_LEN};

const WORKERS: u64 = 4;
const CHUNK: u64 = CHUNK_LEN as u64;

fn main() -> Result<(), Box<dyn Error>> {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [path] => finish(path),
        [path, start, end] => work(path, start.parse()?, end.parse()?),
        _ => Err("usage: distributed FILE".into()),
    }
}

/// Writes the chaining values of the chunks from byte `start` to byte `end`.
fn work(path: &str, start: u64, end: u64) -> Result<(), Box<dyn Error>> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(start))?;

    // Sixteen chunks at a time fill the widest kernel.
    let (mut buffer, mut all_values) = (vec![0; 16 * CHUNK_LEN], Vec::new());
    for offset in (start..end).step_by(buffer.len()) {
        let chunks = &mut buffer[..(end - offset).min(16 * CHUNK) as usize];
        file.read_exact(chunks)?;
        let mut values = vec![0; chunks.len() / CHUNK_LEN * Kt128::VALUE_LEN];
        leaves::hash::<Kt128>(offset, chunks, &mut values)?;
        all_values.extend(values);
    }
    Ok(io::stdout().write_all(&all_values)?)
}

fn finish(path: &str) -> Result<(), Box<dyn Error>> {
    let mut file = File::open(path)?;
    let leaf_count = (file.metadata()?.len() / CHUNK).saturating_sub(1);
    let boundary = |worker: u64| CHUNK + leaf_count * worker / WORKERS * CHUNK;

    let mut workers = Vec::new();
    for (start, end) in (0..WORKERS).map(|worker| (boundary(worker), boundary(worker + 1))) {
        if start < end {
            let mut command = Command::new(std::env::current_exe()?);
            command.args([path, &start.to_string(), &end.to_string()]).stdout(Stdio::piped());
            workers.push((start, command.spawn()?));
        }
    }

    // The first chunk and the ragged tail go in as bytes.
    let mut hasher = Kt128::new();
    hasher.update_reader((&file).take(CHUNK))?;
    for (start, worker) in workers {
        let output = worker.wait_with_output()?;
        if !output.status.success() {
            return Err(format!("the worker for offset {start} failed").into());
        }
        leaves::absorb(&mut hasher, start, &output.stdout)?;
    }
    file.seek(SeekFrom::Start(hasher.count()))?;
    hasher.update_reader(file)?;

    println!("{}  {path}", hasher.finalize());
    Ok(())
}

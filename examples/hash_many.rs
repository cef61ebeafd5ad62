//! Hashes many short messages side by side, which is several times faster than a loop.

use kangarootwelve::{Hash, Kt128};

fn main() {
    let records: Vec<String> = (0..1000).map(|number| format!("record {number}")).collect();
    let mut digests = vec![[0; 32]; records.len()];
    Kt128::hash_many(&records, b"", &mut digests);

    for (record, digest) in records.iter().zip(digests).step_by(400) {
        println!("{}  {record}", Hash::from(digest));
    }
}

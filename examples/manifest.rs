//! Keeps digests in JSON with the `serde` feature.

use std::collections::BTreeMap;

use kangarootwelve::{Hash, kt128};

fn main() -> serde_json::Result<()> {
    let json = serde_json::to_string(&BTreeMap::from([("notes.txt", kt128(b"message"))]))?;
    println!("{json}");

    let manifest: BTreeMap<String, Hash<32>> = serde_json::from_str(&json)?;
    assert_eq!(manifest["notes.txt"], kt128(b"message"));
    Ok(())
}

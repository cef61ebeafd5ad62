//! Hashes with KT128: at once, in pieces, with a customization string, and to any length.

use kangarootwelve::{Kt128, kt128};

fn main() {
    let digest = kt128(b"message");
    println!("digest:     {digest}");

    let mut hasher = Kt128::new();
    hasher.update(b"mes").update(b"sage");
    assert_eq!(hasher.finalize(), digest);

    // Give each use in a protocol its own string, and their outputs are unrelated.
    println!("customized: {}", hasher.finalize_custom(b"example v1"));

    let mut output = [0; 48];
    hasher.finalize_xof().squeeze(&mut output);
    println!("48 bytes:   {}", hex::encode(output));
}

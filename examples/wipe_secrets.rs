//! Derives a key with the `zeroize` feature, so that the hasher and the key are wiped after use.

use kangarootwelve::Kt256;
use zeroize::Zeroizing;

fn main() {
    // A move would leave behind a copy that nothing wipes, so each value stays where it is made.
    let mut hasher = Kt256::new();
    hasher.update(b"use a random master secret");

    let mut key = Zeroizing::new([0; 32]);
    hasher.finalize_custom_xof(b"example v1 file key").squeeze(&mut *key);
    println!("key: {}", hex::encode(&key[..]));
}

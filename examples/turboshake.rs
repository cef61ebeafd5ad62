//! Expands a seed into a key and a nonce with TurboSHAKE128.

use turboshake::{Domain, TurboShake128};

/// Each use of TurboSHAKE in a protocol gets its own byte.
const SESSION_KEYS: Domain = Domain::of::<0x21>();

fn main() {
    let mut hasher = TurboShake128::with_domain(SESSION_KEYS);
    let mut reader = hasher.update(b"use a random seed").finalize_xof();

    let (mut key, mut nonce) = ([0; 32], [0; 12]);
    reader.squeeze(&mut key);
    reader.squeeze(&mut nonce);
    println!("key:   {}", hex::encode(key));
    println!("nonce: {}", hex::encode(nonce));
}

//! Derives a key with the `zeroize` feature, so that the states, the stack and the key are wiped.

use kangarootwelve::HopMac256;
use zeroize::Zeroizing;

fn main() {
    // The secret is HopMAC's key, because a plain hash does not wipe the stack that it used. A move
    // would leave behind a copy that nothing wipes, so each value stays where it is made.
    let mut mac = HopMac256::new(b"use a random master secret");
    mac.update(b"example v1 file key");

    let mut key = Zeroizing::new([0; 32]);
    mac.finalize_xof().squeeze(&mut *key);
    println!("key: {}", hex::encode(&key[..]));
}

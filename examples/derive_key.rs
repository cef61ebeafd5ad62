//! Derives keys from a secret and several labelled fields, so that no two lists of fields can give
//! the same key.
//!
//! A hasher sees only bytes: "ab" and then "c" is the same as "a" and then "bc". So every label and
//! value goes in after its length.

use kangarootwelve::HopMac256;

/// `secret` must be a random key. A password needs a slow function, such as Argon2, first.
fn derive<const LEN: usize>(secret: &[u8], purpose: &str, fields: &[(&str, &[u8])]) -> [u8; LEN] {
    let mut mac = HopMac256::new(secret);
    // Without this, a short key would be the start of a longer one.
    mac.update(&(LEN as u64).to_be_bytes());
    for (label, value) in fields {
        for part in [label.as_bytes(), value] {
            mac.update(&(part.len() as u64).to_be_bytes()).update(part);
        }
    }
    let mut key = [0; LEN];
    mac.finalize_custom_xof(purpose.as_bytes()).squeeze(&mut key);
    key
}

fn main() {
    let secret = [0x5A; 32]; // Use random bytes.
    for (purpose, user, device) in [
        ("example 1: encryption", "ab", "c"),
        ("example 1: encryption", "a", "bc"),
        ("example 1: signing", "ab", "c"),
    ] {
        let fields = [("user", user.as_bytes()), ("device", device.as_bytes())];
        let key: [u8; 32] = derive(&secret, purpose, &fields);
        println!("{}  {purpose}, user {user}, device {device}", hex::encode(key));
    }
}

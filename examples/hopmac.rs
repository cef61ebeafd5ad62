//! Authenticates a message with HopMAC128.

use kangarootwelve::HopMac128;

fn main() {
    let key = [0x5A; 32]; // Use random bytes.
    let tag = HopMac128::new(&key).update(b"pay 10").finalize();
    println!("tag: {tag}");

    let tag = &tag.as_bytes()[..];
    for (message, tag) in [("pay 10", tag), ("pay 99", tag), ("pay 10", &tag[..4])] {
        match HopMac128::new(&key).update(message.as_bytes()).verify(tag) {
            Ok(()) => println!("{message}: accepted"),
            Err(error) => println!("{message}: {error}"),
        }
    }
}

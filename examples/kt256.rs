//! Checks a message against a published KT256 digest. M14 has the same interface.

use kangarootwelve::{Hash, ParseHashError, kt256};

/// KT256 of the empty message, from RFC 9861.
const PUBLISHED: &str = "b23d2e9cea9f4904e02bec06817fc10ce38ce8e93ef4c89e6537076af8646404\
                         e3e8b68107b8833a5d30490aa33482353fd4adc7148ecb782855003aaebde4a9";

fn main() -> Result<(), ParseHashError> {
    let expected: Hash<64> = PUBLISHED.parse()?;
    for message in ["", "altered"] {
        // `Hash` compares in constant time.
        let verdict = if kt256(message.as_bytes()) == expected { "matches" } else { "differs" };
        println!("{message:?} {verdict}");
    }
    Ok(())
}

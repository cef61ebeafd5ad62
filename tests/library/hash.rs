//! The `Hash` type.

use std::collections::HashSet;

use kangarootwelve::{Hash, ParseHashError};

const HASH: Hash<4> = Hash::from_bytes([0x01, 0xAB, 0x00, 0xF9]);

#[test]
fn it_prints_as_hex() {
    assert_eq!(
        format!("{HASH} {HASH:x} {HASH:X} {HASH:?}"),
        "01ab00f9 01ab00f9 01AB00F9 Hash(01ab00f9)"
    );
    assert_eq!(format!("{HASH:.4}|{HASH:>10}"), "01ab|  01ab00f9");
}

#[test]
fn it_parses_exactly_its_digits_in_either_case() {
    assert_eq!("01aB00F9".parse(), Ok(HASH));
    for (text, message) in [
        ("", "expected 8 hex digits, found 0"),
        ("01ab00f", "expected 8 hex digits, found 7"),
        ("01ab00f900", "expected 8 hex digits, found 10"),
        ("01ab00f9\n", "'\\n' at index 8 is not a hex digit"),
        ("0x01ab00", "'x' at index 1 is not a hex digit"),
        ("+1ab00f9", "'+' at index 0 is not a hex digit"),
        ("01ab00é", "'é' at index 6 is not a hex digit"),
    ] {
        let error: ParseHashError = text.parse::<Hash<4>>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn every_bit_and_the_length_count_in_a_comparison() {
    let hash = Hash::from([0x55; 64]);
    assert!(hash == Hash::from([0x55; 64]) && hash == [0x55; 64] && hash == [0x55; 64][..]);
    for bit in 0..512 {
        let mut bytes: [u8; 64] = hash.into();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(hash != Hash::from(bytes) && hash != bytes && hash != bytes[..], "bit {bit}");
    }
    for len in [0, 63, 65] {
        assert_ne!(hash, vec![0x55; len][..]);
    }
}

#[test]
fn it_serves_as_a_key_and_as_bytes() {
    assert_eq!(HashSet::from([HASH, HASH, Hash::from([0; 4])]).len(), 2);
    assert_eq!(HASH.as_ref(), [0x01, 0xAB, 0x00, 0xF9]);
}

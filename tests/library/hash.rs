//! The `Hash` type.

use std::collections::{BTreeSet, HashSet};

use kangarootwelve::{Hash, Kt128, M14, ParseHashError, kt128};
use support::{model, noise};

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
        ("01ab0€", "'€' at index 5 is not a hex digit"),
        ("01ab🦘", "'🦘' at index 4 is not a hex digit"),
    ] {
        let error: ParseHashError = text.parse::<Hash<4>>().unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn only_the_22_digits_are_digits() {
    for character in ('\0'..='\u{900}').chain(['\u{FFFF}', '\u{10000}', char::MAX]) {
        for (index, text, shift) in
            [(0, format!("{character}0"), 4), (1, format!("0{character}"), 0)]
        {
            let expected = match character.to_digit(16) {
                Some(value) => Ok(Hash::from([(value as u8) << shift])),
                None => Err(ParseHashError::NotHex { character, index }),
            };
            assert_eq!(Hash::from_hex(&text), expected);
        }
    }
}

#[test]
fn it_goes_to_hex_and_comes_from_it_in_a_constant() {
    const PARSED: [Result<Hash<4>, ParseHashError>; 3] =
        [Hash::from_hex("01aB00F9"), Hash::from_hex("01ab"), Hash::from_hex("é")];
    assert_eq!(PARSED, [Ok(HASH), "01ab".parse(), "é".parse()]);

    let hex = HASH.to_hex();
    assert!(hex == "01ab00f9" && hex == HASH.to_string() && hex != "01AB00F9" && hex.len() == 8);
    assert_eq!(format!("{hex:>9} {hex:?}"), r#" 01ab00f9 "01ab00f9""#);
    let every_byte = Hash::<256>::from(std::array::from_fn(|index| index as u8));
    assert_eq!(every_byte.to_hex(), hex::encode(every_byte));
}

#[test]
fn every_bit_and_the_length_count_in_a_comparison() {
    // Whole words, and some bytes more.
    const LEN: usize = 67;
    let hash = Hash::from([0x55; LEN]);
    assert!(hash == Hash::from([0x55; LEN]) && hash == [0x55; LEN] && hash == [0x55; LEN][..]);
    for bit in 0..8 * LEN {
        let mut bytes: [u8; LEN] = hash.into();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(hash != Hash::from(bytes) && hash != bytes && hash != bytes[..], "bit {bit}");
    }
    for len in [0, LEN - 1, LEN + 1] {
        assert_ne!(hash, vec![0x55; len][..]);
    }
}

#[test]
fn it_serves_as_a_key_and_as_bytes() {
    assert_eq!(HashSet::from([HASH, HASH, Hash::from([0; 4])]).len(), 2);
    assert_eq!(HASH.as_ref(), [0x01, 0xAB, 0x00, 0xF9]);
}

#[test]
fn it_sorts_as_its_hex() {
    let mut hashes: Vec<_> = (0..100_u8).map(|byte| kt128(&[byte])).collect();
    hashes.extend([0, 31].map(|index| Hash::from(std::array::from_fn(|i| u8::from(i == index)))));
    let sorted: Vec<_> = BTreeSet::from_iter(&hashes).iter().map(ToString::to_string).collect();
    assert!(sorted.len() == 102 && sorted.is_sorted());
}

#[test]
fn it_is_made_from_a_slice_of_exactly_its_length() {
    assert_eq!(Hash::try_from(HASH.as_ref()), Ok(HASH));
    for len in [0, 3, 5] {
        let error = Hash::<4>::try_from(&vec![0; len][..]).unwrap_err();
        assert_eq!(error.to_string(), format!("expected a hash of 4 bytes, found {len}"));
    }
}

#[test]
fn batches_and_one_shots_give_it() {
    let messages = [0, 64, 9000].map(|len| noise(0, len));
    let mut hashes = [Hash::default(); 3];
    assert_eq!(hashes[0], [0; 32]);
    Kt128::hash_many(&messages, b"node", &mut hashes);
    for (message, hash) in messages.iter().zip(hashes) {
        assert_eq!(hash, model::tree(168, 12, message, b"node", 32)[..]);
        assert_eq!(Kt128::hash_custom(message, b"node"), hash);
        assert_eq!(
            M14::hash_custom(message, b"node"),
            model::tree(136, 14, message, b"node", 64)[..]
        );
    }
}

/// One more impl of any of these traits would make a line here ambiguous.
#[test]
fn calls_that_rely_on_inference_still_compile() {
    use std::borrow::Borrow;

    assert_eq!(HASH.as_ref().len(), 4);
    assert_eq!(HASH.borrow().as_bytes()[1], 0xAB);
    assert_eq!(HashSet::from([HASH]).get(&HASH.as_bytes().to_owned().into()), Some(&HASH));
    assert_eq!(Hash::from([1, 0xAB, 0, 0xF9]), HASH);
}

#[test]
fn every_ascii_character_is_parsed_or_refused_as_a_hex_digit_in_either_place() {
    for character in (0..=0x7F_u8).map(char::from) {
        let value = character.to_digit(16).map(|value| value as u8);
        let parsed = |text: String| Some(Hash::<1>::from_hex(&text).ok()?.as_bytes()[0]);
        assert_eq!(parsed(format!("0{character}")), value);
        assert_eq!(parsed(format!("{character}0")), value.map(|value| value << 4));
    }
    assert_eq!(Hash::<0>::from_hex(""), Ok(Hash::from([])));
}

#[test]
fn hex_is_text_to_a_function_that_takes_any() {
    assert_eq!(AsRef::<str>::as_ref(&Hash::from([0xA5, 0x0F]).to_hex()), "a50f");
}

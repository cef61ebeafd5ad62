//! Both libraries' `Hash` in serde's formats.

use serde_test::{
    Compact, Configure, Token, assert_de_tokens, assert_de_tokens_error, assert_tokens,
};

const BYTES: [u8; 4] = [0x01, 0xAB, 0x00, 0xF9];

macro_rules! tests_of {
    ($library:ident) => {
        mod $library {
            use ::$library::Hash;

            use super::*;

            const HASH: Hash<4> = Hash::from_bytes(BYTES);

            #[test]
            fn it_is_hex_where_readable_and_bytes_elsewhere() {
                assert_tokens(&HASH.readable(), &[Token::Str("01ab00f9")]);
                assert_tokens(&HASH.compact(), &[Token::Bytes(&BYTES)]);
                assert_de_tokens(&HASH.compact(), &[Token::ByteBuf(&BYTES)]);
                // What a flattened field of a binary format gets.
                assert_de_tokens(&HASH.readable(), &[Token::Bytes(&BYTES)]);
            }

            #[test]
            fn it_goes_through_json() {
                assert_eq!(serde_json::to_string(&HASH).unwrap(), r#""01ab00f9""#);
                assert_eq!(
                    serde_json::from_reader::<_, Hash<4>>(&br#""01AB00f9""#[..]).unwrap(),
                    HASH
                );
            }

            #[test]
            fn an_error_names_its_cause() {
                for (json, words) in [
                    (r#""01ab""#, "expected 8 hex digits, found 4"),
                    (r#""01ab00fg""#, "'g' at index 7 is not a hex digit"),
                    ("7", "expected a hash of 4 bytes, or 8 hex digits"),
                ] {
                    let error = serde_json::from_str::<Hash<4>>(json).unwrap_err();
                    assert!(error.to_string().contains(words), "{error}");
                }
                assert_de_tokens_error::<Compact<Hash<4>>>(
                    &[Token::Bytes(&[0; 5])],
                    "invalid length 5, expected a hash of 4 bytes, or 8 hex digits",
                );
            }
        }
    };
}

tests_of!(kangarootwelve);
tests_of!(keccak_modes);

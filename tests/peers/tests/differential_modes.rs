//! `keccak-modes` against RustCrypto, and against tiny-keccak for the functions that RustCrypto lacks.

use keccak_modes::{Kmac, ParallelHash, Reader, TupleHash};
use support::{for_each_seed, noise};
use tiny_keccak::{Hasher, IntoXof, Xof};

/// One body of code, compiled against RustCrypto's crates and against ours. Only the imports differ.
macro_rules! user_code {
    ($sha3:path, $shake:path, $cshake:path) => {{
        use cshakes::digest::CustomizedInit;
        use hashes::Digest;
        use hashes::digest::const_oid::AssociatedOid;
        use hmac::{KeyInit, Mac, SimpleHmac};
        use shakes::{ExtendableOutput, Update, XofReader};
        use {$cshake as cshakes, $sha3 as hashes, $shake as shakes};

        fn stream(hasher: impl ExtendableOutput, message: &[u8]) -> Vec<u8> {
            let (mut reader, mut output) = (hasher.chain(message).finalize_xof(), vec![0; 400]);
            output.chunks_mut(1 + message.len()).for_each(|piece| reader.read(piece));
            output
        }

        /// HMAC also depends on the size of a block.
        macro_rules! digests {
            ($message:ident, $hash:ty) => {{
                let mac = SimpleHmac::<$hash>::new_from_slice($message).unwrap();
                [<$hash>::digest($message).to_vec(), mac.finalize().into_bytes().to_vec()].concat()
            }};
        }

        |message: &[u8], string: &[u8]| {
            let oids = [
                hashes::Sha3_224::OID,
                hashes::Sha3_256::OID,
                hashes::Sha3_384::OID,
                hashes::Sha3_512::OID,
            ];
            let mut reader: shakes::Shake128Reader =
                shakes::Shake128::default().chain(string).finalize_xof();
            [
                digests!(message, hashes::Sha3_224),
                digests!(message, hashes::Sha3_256),
                digests!(message, hashes::Sha3_384),
                digests!(message, hashes::Sha3_512),
                digests!(message, hashes::Keccak224),
                digests!(message, hashes::Keccak256),
                digests!(message, hashes::Keccak384),
                digests!(message, hashes::Keccak512),
                stream(shakes::Shake128::default(), message),
                stream(shakes::Shake256::default(), message),
                stream(cshakes::CShake256::default(), message),
                stream(cshakes::CShake128::new_customized(string), message),
                stream(cshakes::CShake256::new_with_function_name(string, message), message),
                reader.read_boxed(10).into(),
                format!("{oids:?}").into(),
            ]
        }
    }};
}

#[test]
fn every_length_as_in_rustcrypto() {
    let theirs = user_code!(::sha3, ::shake, ::cshake);
    let ours = user_code!(keccak_modes::compat, keccak_modes::compat, keccak_modes::compat);
    let bytes = noise(0, 1_000_000);
    for len in (0..=700).chain([10_000, 999_999]) {
        let (message, string) = (&bytes[..len], &bytes[1..][..len * 7 % 351]);
        assert!(ours(message, string) == theirs(message, string), "{len} bytes");
    }
}

/// Compares the fixed and the XOF form of one function.
fn compare<H: Hasher + IntoXof + Clone>(
    theirs: H,
    len: usize,
    fixed: &dyn Fn(&mut [u8]),
    mut xof: Reader,
) {
    let [mut expected, mut found] = [vec![0; len], vec![1; len]];
    theirs.clone().finalize(&mut expected);
    fixed(&mut found);
    assert_eq!(found, expected, "{}", std::any::type_name::<H>());
    theirs.into_xof().squeeze(&mut expected);
    xof.squeeze(&mut found);
    assert_eq!(found, expected, "{} as an XOF", std::any::type_name::<H>());
}

/// Where the input of `bytepad` is already whole blocks, tiny-keccak 2.0.2 adds a block of zeros, which
/// the standard does not. tests/modes checks those lengths against the model, and RustCrypto's cSHAKE
/// meets them above.
fn trips_tiny_keccak(strength: usize, key: &[u8], custom: &[u8]) -> bool {
    let encoded = |string: &[u8]| string.len() + if string.len() < 32 { 2 } else { 3 };
    let names = ["KMAC", "TupleHash", "ParallelHash"].map(|name| encoded(name.as_bytes()));
    let mut lengths = names.map(|name| name + encoded(custom)).into_iter().chain([encoded(key)]);
    lengths.any(|len| (2 + len).is_multiple_of(200 - strength / 4))
}

#[test]
fn sp_800_185_as_in_tiny_keccak() {
    macro_rules! check {
        ($strength:literal, $new:ident, $seed:ident) => {
            let lengths = noise($seed, 5);
            let [key, custom, message] = [0, 1, 2]
                .map(|part| noise($seed ^ part as u64, usize::from(lengths[part]) * (1 + part)));
            if trips_tiny_keccak($strength, &key, &custom) {
                return;
            }
            let (len, block_size) = (1 + usize::from(lengths[3]), 1 + usize::from(lengths[4]));

            let mut theirs = tiny_keccak::Kmac::$new(&key, &custom);
            let mut ours = Kmac::<$strength>::new(&key, &custom);
            theirs.update(&message);
            ours.update(&message);
            compare(theirs, len, &|output| ours.finalize_into(output), ours.finalize_xof());

            let mut theirs = tiny_keccak::TupleHash::$new(&custom);
            let mut ours = TupleHash::<$strength>::new(&custom);
            for string in message.chunks(block_size) {
                theirs.update(string);
                ours.push(string);
            }
            compare(theirs, len, &|output| ours.finalize_into(output), ours.finalize_xof());

            let message = message.repeat(8);
            let mut theirs = tiny_keccak::ParallelHash::$new(&custom, block_size);
            let mut ours = ParallelHash::<$strength>::new(block_size, &custom).unwrap();
            theirs.update(&message);
            ours.update(&message);
            compare(theirs, len, &|output| ours.finalize_into(output), ours.finalize_xof());
        };
    }
    for_each_seed(1000, |seed| {
        check!(128, v128, seed);
        check!(256, v256, seed);
    });
}

//! The standard traits of the public types.

use std::fmt::Debug;

use keccak_modes::ketje::KetjeJr;
use keccak_modes::keyak::LunarKeyak;
use keccak_modes::*;
use keccak_sponge::{Duplex, Sponge, Suffix};

#[test]
fn states_cross_threads_and_print_only_a_name() {
    let sponge = Sponge::<400>::new(18, 20).unwrap();
    let states: [(&(dyn Debug + Send + Sync), &str); 15] = [
        (&sponge, "Sponge<400>"),
        (&sponge.finalize_xof(Suffix::of::<1>()), "SpongeReader<400>"),
        (&Duplex::<1600>::new(1346, 24).unwrap(), "Duplex<1600>"),
        (&Sha3_384::default(), "SHA3-384"),
        (&Keccak256::default(), "Keccak-256"),
        (&Shake128::default(), "SHAKE128"),
        (&Shake128::hash(b"secret"), "Reader"),
        (&Shake256::hash_each([b"one", b"two"]), "Readers<2>"),
        (&CShake256::new(b"", b"secret"), "cSHAKE256"),
        (&Kmac128::new(b"secret", b""), "KMAC128"),
        (&TupleHash128::new(b""), "TupleHash128"),
        (&ParallelHash256::new(1, b"").unwrap(), "ParallelHash256"),
        (&Prg128::new(b"secret"), "Prg128"),
        (&KetjeJr::new(&[1; 12], b"").unwrap(), "KetjeJr"),
        (&LunarKeyak::new(&[1; 16], b"").unwrap(), "LunarKeyak"),
    ];
    for (state, name) in states {
        assert_eq!(format!("{state:#?}"), format!("{name} {{ .. }}"));
    }
}

#[test]
fn a_hash_prints_parses_and_compares() {
    let hash = Hash::from([0x01, 0xAB]);
    assert_eq!(
        format!("{hash} {hash:x} {hash:X} {hash:>5} {hash:?}"),
        "01ab 01ab 01AB  01ab Hash(01ab)"
    );
    assert_eq!("01Ab".parse(), Ok(hash));
    assert_eq!(const { Hash::from_hex("01Ab") }, Ok(hash));
    assert_eq!(hash.to_hex(), "01ab");
    for bad in ["", "01", "01a", "01ab00", "01ag", " 01ab", "01é"] {
        assert!(bad.parse::<Hash<2>>().is_err(), "{bad:?}");
    }
    assert_eq!(<[u8; 2]>::from(hash), [0x01, 0xAB]);
    assert!(hash == [0x01, 0xAB] && hash == [0x01, 0xAB][..]);
    assert!(hash != Hash::from_bytes([0x01, 0xAA]) && hash != [0x00, 0xAB] && hash != [0x01][..]);
    assert_eq!(std::collections::HashSet::from([hash, hash, Hash::from([0; 2])]).len(), 2);
}

#[test]
fn hashes_sort_as_their_bytes() {
    let mut hashes = [[2, 0], [1, 255], [1, 3]].map(Hash::from);
    hashes.sort();
    assert_eq!(hashes, [[1, 3], [1, 255], [2, 0]]);
}

#[test]
fn a_hash_is_made_from_a_slice_or_filled_in_place() {
    assert_eq!(Hash::try_from(&[1, 2][..]), Ok(Hash::from([1, 2])));
    let error = Hash::<2>::try_from(&[1, 2, 3][..]).unwrap_err();
    assert_eq!(error.to_string(), "expected 2 bytes, found 3");

    let mut digests = [Hash::<32>::default(); 2];
    assert_eq!(digests[0], [0; 32]);
    Shake128::hash_many(&["one", "two"], &mut digests);
    assert_eq!(digests[1], support::model::modes::keccak(128, b"two", 0x1F, 32)[..]);
}

#[test]
fn ketje_jr_is_its_state_and_a_flag() {
    assert_eq!(size_of::<KetjeJr>(), 26);
}

#[test]
#[cfg(feature = "std")]
fn hashers_are_writers_and_outputs_are_readers() {
    use std::io::{Read, Write};

    let message = support::noise(0, 1000);
    let read = |reader: &mut dyn Read| {
        let mut output = Vec::new();
        reader.take(300).read_to_end(&mut output).unwrap();
        output
    };

    let mut sha3 = Sha3_256::new();
    sha3.write_all(&message).and_then(|()| sha3.flush()).unwrap();
    assert_eq!(sha3.finalize(), Sha3_256::hash(&message));

    let expected = support::model::modes::keccak(128, &message, 0x1F, 300);
    let (mut shake, mut sponge) = (Shake128::new(), Sponge::<1600>::new(168, 24).unwrap());
    assert_eq!((shake.write(&message).unwrap(), sponge.write(&message).unwrap()), (1000, 1000));
    assert_eq!(read(&mut shake.finalize_xof()), expected);
    assert_eq!(read(&mut sponge.finalize_xof(Suffix::of::<0x1F>())), expected);
}

#[test]
fn clone_from_takes_the_key_and_the_message() {
    let (mut target, mut source) = (Kmac128::new(b"old key", b""), Kmac128::new(b"key", b"custom"));
    target.clone_from(source.update(b"message"));
    let mut tag = [0; 32];
    source.finalize_into(&mut tag);
    assert!(target.verify(&tag).is_ok());
}

#[test]
fn keyak_options_keep_what_they_are_given() {
    use keccak_modes::keyak::Options;

    for backend in Backend::available() {
        let options = Options::new().forget(true).backend(backend);
        assert_eq!(options == Options::new().forget(true), backend == Backend::detect());
    }
}

#[test]
fn a_suffix_prints_its_byte() {
    assert_eq!(format!("{:?}", Suffix::of::<0x1F>()), "Suffix(0x1F)");
}

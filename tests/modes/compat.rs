//! The traits of `digest`, `rand_core` and `aead` give what the main types do.

use keccak_modes::compat::aead::consts::{U8, U12, U32};
use keccak_modes::compat::aead::inout::InOutBuf;
use keccak_modes::compat::aead::{AeadInOut, Key, Nonce, Tag};
use keccak_modes::compat::digest::{DynDigest, ExtendableOutputReset};
use keccak_modes::compat::rand_core::{CryptoRng, Rng, SeedableRng};
use keccak_modes::compat::{self, CustomizedInit, KeyInit, Mac, OneMessage, XofReader};
use keccak_modes::{Prg256, keyak};
use support::model::modes::{self, Derived};
use support::noise;

use crate::case::{Case, Start};

#[test]
fn digests_reset_when_they_finish() {
    let message = noise(0, 300);
    let digests: [(&mut dyn DynDigest, usize, u8); 8] = [
        (&mut compat::Sha3_224::default(), 28, 0x06),
        (&mut compat::Sha3_256::default(), 32, 0x06),
        (&mut compat::Sha3_384::default(), 48, 0x06),
        (&mut compat::Sha3_512::default(), 64, 0x06),
        (&mut compat::Keccak224::default(), 28, 0x01),
        (&mut compat::Keccak256::default(), 32, 0x01),
        (&mut compat::Keccak384::default(), 48, 0x01),
        (&mut compat::Keccak512::default(), 64, 0x01),
    ];
    for (digest, len, suffix) in digests {
        digest.update(b"forgotten");
        digest.reset();
        for _ in 0..2 {
            let mut output = vec![0; digest.output_size()];
            digest.update(&message);
            digest.finalize_into_reset(&mut output).unwrap();
            assert_eq!(output, modes::keccak(8 * len, &message, suffix, len));
        }
    }
}

#[test]
fn xofs_keep_their_strings_when_they_reset() {
    fn check(mut xof: impl ExtendableOutputReset, strength: usize, name: &[u8], custom: &[u8]) {
        for _ in 0..2 {
            let mut output = [0; 200];
            xof.update(b"message");
            xof.finalize_xof_reset().read(&mut output);
            assert_eq!(output[..], modes::cshake(strength, b"message", 200, name, custom));
        }
    }
    check(compat::Shake128::default(), 128, b"", b"");
    check(compat::Shake256::default(), 256, b"", b"");
    check(compat::CShake128::default(), 128, b"", b"");
    check(compat::CShake128::new_customized(b"custom"), 128, b"", b"custom");
    check(compat::CShake256::new_with_function_name(b"name", b"custom"), 256, b"name", b"custom");
}

#[test]
fn macs() {
    let model = |strength, key: &[u8], custom: &[u8]| {
        Derived { strength, is_xof: false, len: strength / 4, custom: custom.to_vec() }
            .kmac(key, b"message")
    };
    let mac = compat::Kmac128::new(&[7; 32].into()).chain_update(b"message");
    assert_eq!(mac.finalize().into_bytes()[..], model(128, &[7; 32], b""));

    let mac = compat::Kmac256::new_from_slice(&[7; 33]).unwrap().chain_update(b"message");
    assert!(mac.clone().verify_slice(&model(256, &[7; 33], b"")).is_ok());
    assert!(mac.verify_slice(&model(256, &[7; 32], b"")).is_err());

    let mut mac = compat::Kmac128::new_customized(b"key", b"custom");
    for _ in 0..2 {
        Mac::update(&mut mac, b"message");
        assert!(mac.verify_slice_reset(&model(128, b"key", b"custom")).is_ok());
    }
}

#[test]
fn a_generator_gives_its_bytes_in_order() {
    let prg: &mut dyn CryptoRng = &mut Prg256::from_seed([7; 32]);
    let mut output =
        [&prg.next_u32().to_le_bytes()[..], &prg.next_u64().to_le_bytes(), &[0; 200]].concat();
    prg.fill_bytes(&mut output[12..]);

    let mut model = modes::Prg::new(510);
    model.feed(&[7; 32]);
    assert_eq!(output, model.fetch(212));

    // A generator that is made from another takes the next 32 bytes as its seed.
    let mut parent = Prg256::from_seed([7; 32]);
    parent.fetch(&mut output);
    for mut child in [parent.fork(), parent.try_fork().unwrap()] {
        let mut expected = Prg256::new(&model.fetch(32));
        assert_eq!(child.next_u64(), expected.next_u64());
    }
}

fn check_cipher<C: AeadInOut + KeyInit + Clone>(
    instance: &'static str,
    key_len: usize,
    nonce_len: usize,
) {
    let (key, nonce, plaintext) = (noise(1, key_len), noise(2, nonce_len), noise(3, 200));
    let cipher = C::new(&Key::<C>::try_from(&key[..]).unwrap()).clone();
    let start = Start::plain(instance, key, nonce.clone());
    let expected =
        Case::Session { start, messages: vec![(b"header".to_vec(), plaintext.clone())] }.model();
    let nonce = Nonce::<C>::try_from(&nonce[..]).unwrap();

    let mut output = vec![0xAA; 200];
    let buffer = InOutBuf::new(&plaintext, &mut output).unwrap();
    let tag = cipher.encrypt_inout_detached(&nonce, b"header", buffer).unwrap();
    assert_eq!([&output[..], &tag].concat(), expected, "{instance}");

    for (tag, result) in [(tag, Some(())), (Tag::<C>::default(), None)] {
        let buffer = InOutBuf::new(&expected[..200], &mut output).unwrap();
        assert_eq!(cipher.decrypt_inout_detached(&nonce, b"header", buffer, &tag).ok(), result);
        assert_eq!(output, result.map_or(vec![0; 200], |()| plaintext.clone()));
    }
}

#[test]
fn ciphers() {
    check_cipher::<compat::KetjeJr>("Jr", 12, 10);
    check_cipher::<compat::KetjeSr>("Sr", 16, 16);
    check_cipher::<compat::KetjeMinor>("Minor", 16, 16);
    check_cipher::<compat::KetjeMajor>("Major", 16, 16);
    check_cipher::<compat::RiverKeyak>("River", 16, 16);
    check_cipher::<compat::LakeKeyak>("Lake", 16, 16);
    check_cipher::<compat::SeaKeyak>("Sea", 16, 16);
    check_cipher::<compat::OceanKeyak>("Ocean", 16, 16);
    check_cipher::<compat::LunarKeyak>("Lunar", 16, 16);
    check_cipher::<OneMessage<keyak::LakeKeyak, U32, U12>>("Lake", 32, 12);

    let short_key = OneMessage::<keyak::LakeKeyak, U8>::new(&[1; 8].into());
    assert!(short_key.encrypt_inout_detached(&[2; 16].into(), b"", (&mut [][..]).into()).is_err());
}

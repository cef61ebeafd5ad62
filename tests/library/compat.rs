//! The `digest` traits against the model. tests/peers/ runs one body on RustCrypto's types and ours.

use std::fmt;
use std::marker::PhantomData;

use kangarootwelve::compat::digest::common::hazmat::SerializableState;
use kangarootwelve::compat::digest::common::{AlgorithmName, BlockSizeUser};
use kangarootwelve::compat::digest::typenum::Unsigned;
use kangarootwelve::compat::digest::{
    CollisionResistance, ExtendableOutputReset, FixedOutputReset, HashMarker, Key,
};
use kangarootwelve::compat::{self as kt, Digest, KeyInit, Mac, XofReader};
use kangarootwelve::{Algorithm, AnyHasher};
use support::{Function, Setup, model, noise};
use turboshake::compat as shake;

struct Name<T>(PhantomData<T>);

impl<T: AlgorithmName> fmt::Display for Name<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::write_alg_name(f)
    }
}

fn check_xof<H>(mut hasher: H, name: &str, extra: &[u8])
where
    H: ExtendableOutputReset + HashMarker + AlgorithmName + CollisionResistance + Clone,
{
    let setup = Setup { extra: extra.to_vec(), ..Setup::plain(Function::named(name)) };
    assert_eq!(Name::<H>(PhantomData).to_string(), name);
    assert_eq!(H::CollisionResistance::USIZE, (200 - setup.function.rate()) / 2);

    hasher.update(b"forgotten");
    hasher.reset();
    for message in [noise(0, 20_000), noise(1, 5)] {
        message.chunks(3000).for_each(|piece| hasher.update(piece));
        for mut reader in [hasher.clone().finalize_xof(), hasher.finalize_xof_reset()] {
            let mut output = [0; 400];
            output.chunks_mut(99).for_each(|piece| reader.read(piece));
            assert_eq!(output[..], setup.model(&message, 400), "{name}");
        }
    }
}

#[test]
fn extendable_output() {
    check_xof(shake::TurboShake128::default(), "TurboSHAKE128", &[0x1F]);
    check_xof(shake::TurboShake256::default(), "TurboSHAKE256", &[0x1F]);
    check_xof(shake::CTurboShake128::<0x01>::default(), "TurboSHAKE128", &[0x01]);
    check_xof(shake::CTurboShake256::<0x7F>::default(), "TurboSHAKE256", &[0x7F]);
    check_xof(kt::Kt128::default(), "KT128", b"");
    check_xof(kt::Kt256::default(), "KT256", b"");
    check_xof(kt::M14::default(), "M14", b"");
    check_xof(kt::CustomRefKt128::new_customized(b"custom"), "KT128", b"custom");
    check_xof(kt::CustomRefKt256::new_customized(b"custom"), "KT256", b"custom");
    #[cfg(feature = "alloc")]
    {
        use kt::digest::CustomizedInit;
        check_xof(kt::CustomKt128::new_customized(b"custom"), "KT128", b"custom");
        check_xof(kt::CustomKt256::new_customized(b"custom"), "KT256", b"custom");
    }
}

#[test]
fn fixed_size_digests() {
    fn check<D>(name: &str, function: Function, len: usize)
    where
        D: Digest + FixedOutputReset + AlgorithmName + CollisionResistance,
    {
        assert_eq!(Name::<D>(PhantomData).to_string(), name);
        assert_eq!(D::CollisionResistance::USIZE, len / 2);
        let expected = |message: &[u8]| Setup::plain(function).model(message, len);
        let mut hasher = D::new_with_prefix(b"first");
        assert_eq!(hasher.finalize_reset()[..], expected(b"first"));
        assert_eq!(hasher.chain_update(b"second").finalize()[..], expected(b"second"));
    }
    check::<kt::K12_256>("k12-256", Function::Kt128, 32);
    check::<kt::K12_512>("k12-512", Function::Kt256, 64);
}

#[test]
fn macs_take_any_key() {
    fn check<M: Mac + KeyInit + FixedOutputReset + AlgorithmName + Clone>(name: &str, len: usize) {
        assert_eq!(Name::<M>(PhantomData).to_string(), name);
        for key in [0, 1, len, 200, 10_000].map(|key_len| noise(0, key_len)) {
            let setup = Setup { key, ..Setup::plain(Function::named(name)) };
            let tag = setup.model(b"message", len);
            let mut mac = match <&Key<M>>::try_from(&setup.key[..]) {
                Ok(key) => M::new(key),
                Err(_) => M::new_from_slice(&setup.key).unwrap(),
            };
            assert_eq!(mac.finalize_reset().into_bytes()[..], setup.model(b"", len));
            Mac::update(&mut mac, b"message");
            assert!(mac.clone().verify_slice(&tag[..len - 1]).is_err());
            // The trait's own method, of which the docs warn.
            assert!(mac.clone().verify_truncated_left(&tag[..1]).is_ok());
            assert!(mac.verify_slice_reset(&tag).is_ok());
            assert!(mac.verify_slice(&tag).is_err());
        }
    }
    check::<kt::HopMac128>("HopMAC128", 32);
    check::<kt::HopMac256>("HopMAC256", 64);
}

#[test]
fn debug_shows_no_key_or_customization() {
    let mac = kt::HopMac128::new_from_slice(b"key").unwrap();
    assert_eq!(format!("{mac:?}"), "HopMAC128 { .. }");
    assert_eq!(format!("{:?}", kt::CustomRefKt256::new_customized(b"custom")), "KT256 { .. }");
}

/// RFC 2104, over the model.
fn model_hmac(rate: usize, key: &[u8], message: &[u8]) -> Vec<u8> {
    let hash = |parts: &[&[u8]]| model::tree(rate, 12, &parts.concat(), b"", 200 - rate);
    let mut key = if key.len() > rate { hash(&[key]) } else { key.to_vec() };
    key.resize(rate, 0);
    let padded = |pad: u8| Vec::from_iter(key.iter().map(|byte| byte ^ pad));
    hash(&[&padded(0x5C), &hash(&[&padded(0x36), message])])
}

#[test]
fn the_digests_serve_hmac_and_hkdf() {
    fn check<D: Digest + BlockSizeUser + Clone>(rate: usize) {
        for key in [0, 32, rate, rate + 1].map(|len| noise(0, len)) {
            let mac = hmac::SimpleHmac::<D>::new_from_slice(&key).unwrap().chain_update(b"message");
            assert_eq!(mac.finalize().into_bytes()[..], model_hmac(rate, &key, b"message"));
        }

        // RFC 5869, for two blocks of output.
        let key = model_hmac(rate, b"salt", b"secret");
        let first = model_hmac(rate, &key, b"info\x01");
        let second = model_hmac(rate, &key, &[&first, &b"info\x02"[..]].concat());
        let mut output = vec![0; 2 * first.len()];
        hkdf::SimpleHkdf::<D>::new(Some(b"salt"), b"secret").expand(b"info", &mut output).unwrap();
        assert_eq!(output, [first, second].concat());
    }
    check::<kt::K12_256>(168);
    check::<kt::K12_512>(136);
}

#[test]
fn states_serialize_as_they_export() {
    fn check<H: SerializableState + kt::Update + Default>(algorithm: Algorithm) {
        let message = noise(0, 20_000);
        let exported = |len| AnyHasher::new(algorithm).update(&message[..len]).export_state();
        let mut saved =
            H::default().chain(&message[..9000]).chain(&message[9000..9100]).serialize();
        assert_eq!(saved[..], *exported(9100).as_ref());
        let resumed = H::deserialize(&saved).unwrap().chain(&message[9100..]);
        assert_eq!(resumed.serialize()[..], *exported(20_000).as_ref());
        saved[100] ^= 1;
        assert!(H::deserialize(&saved).is_err());
    }
    check::<kt::K12_256>(Algorithm::Kt128);
    check::<kt::K12_512>(Algorithm::Kt256);
    check::<kt::Kt128>(Algorithm::Kt128);
    check::<kt::Kt256>(Algorithm::Kt256);
    check::<kt::M14>(Algorithm::M14);
    check::<shake::TurboShake128>(Algorithm::TurboShake128);
    check::<shake::TurboShake256>(Algorithm::TurboShake256);

    assert!(kt::K12_512::deserialize(&kt::M14::default().serialize()).is_err());
    let other_domain = shake::CTurboShake128::<0x42>::default().serialize();
    assert!(shake::TurboShake128::deserialize(&other_domain).is_err());
}

#[test]
#[cfg(feature = "rand_core")]
fn readers_are_random_generators() {
    use kangarootwelve::rand_core::CryptoRng;
    use kt::ExtendableOutput;

    fn check(mut rng: impl CryptoRng, function: Function) {
        let mut output =
            [&rng.next_u32().to_le_bytes()[..], &rng.next_u64().to_le_bytes()].concat();
        output.resize(300, 0);
        rng.fill_bytes(&mut output[12..]);
        assert_eq!(output, Setup::plain(function).model(b"", 300));
    }
    check(kangarootwelve::Kt128::new().finalize_xof(), Function::Kt128);
    check(kt::Kt256::default().finalize_xof(), Function::Kt256);
    check(shake::TurboShake128::default().finalize_xof(), Function::TurboShake128);
}

//! The `digest` traits against the model. tests/peers/ runs one body on RustCrypto's types and ours.

use std::fmt;
use std::marker::PhantomData;

use kangarootwelve::compat::digest::common::AlgorithmName;
use kangarootwelve::compat::digest::typenum::Unsigned;
use kangarootwelve::compat::digest::{
    CollisionResistance, ExtendableOutputReset, FixedOutputReset, HashMarker, Key,
};
use kangarootwelve::compat::{self as kt, Digest, KeyInit, Mac, XofReader};
use support::{Function, Setup, noise};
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

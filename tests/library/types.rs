//! What the public types promise besides their output, and the entry points that choose their own
//! back end.

use std::fmt::Debug;
use std::mem::needs_drop;

use kangarootwelve::{HopMac128, HopMac256, Kt, Kt128, Kt256, M14, kt128, kt256, m14};
use keccak_p::{State, States};
use support::{model, noise, squeeze};
use turboshake::{Domain, TurboShake, TurboShake128, TurboShake256};

#[test]
fn hashers_are_small() {
    assert!(size_of::<TurboShake128>().max(size_of::<TurboShake256>()) <= 256);
    assert!(size_of::<Kt128>().max(size_of::<Kt256>()).max(size_of::<M14>()) <= 512);
    assert!(size_of::<HopMac128>().max(size_of::<HopMac256>()) <= 1024);
}

/// If `Drop` came only with `zeroize`, turning that on could stop other crates from compiling.
#[test]
fn what_holds_secrets_always_drops_and_never_prints_them() {
    fn check<T: Clone + Debug + Send + Sync + Unpin + 'static>(value: T, debug: &str) {
        assert!(needs_drop::<T>(), "{debug}");
        assert_eq!(format!("{value:?}"), debug);
    }
    check(State::default(), "State { .. }");
    check(States::<4>::default(), "States<4> { .. }");
    check(TurboShake128::default(), "TurboSHAKE128 { .. }");
    check(TurboShake256::default(), "TurboSHAKE256 { .. }");
    check(Kt128::default(), "KT128 { .. }");
    check(Kt256::default(), "KT256 { .. }");
    check(M14::default(), "M14 { .. }");
    check(HopMac128::new(b"key"), "HopMAC128 { .. }");
    check(HopMac256::new(b"key"), "HopMAC256 { .. }");
    check(Kt128::new().finalize_xof(), "Reader { .. }");
    check(Kt128::new().export_state(), "SavedState { .. }");
}

#[test]
fn the_tree_functions_agree_with_the_model() {
    fn check<const N: usize, const ROUNDS: usize>(digest: fn(&[u8]) -> kangarootwelve::Hash<N>) {
        let message = noise(0, 20_000);
        let expected = |custom: &[u8]| model::tree(200 - N, ROUNDS, &message, custom, N);
        assert_eq!(digest(&message), expected(b"")[..]);
        assert_eq!(squeeze(Kt::<N, ROUNDS>::hash(&message, b"custom"), N), expected(b"custom"));

        let mut outputs = [[0; N]; 2];
        Kt::<N, ROUNDS>::hash_many(&[&message; 2], b"custom", &mut outputs);
        assert_eq!(outputs, [&expected(b"custom")[..]; 2]);

        let mut hasher = Kt::<N, ROUNDS>::new();
        assert_eq!(hasher.update(&message).finalize(), expected(b"")[..]);
        assert_eq!(hasher.finalize_custom(b"custom"), expected(b"custom")[..]);
        assert_eq!(squeeze(hasher.finalize_xof(), N), expected(b""));
    }
    check::<32, 12>(kt128);
    check::<64, 12>(kt256);
    check::<64, 14>(m14);
}

#[test]
fn the_sponge_functions_agree_with_the_model() {
    fn check<const CAPACITY: usize>() {
        let (message, domain) = (noise(0, 500), Domain::of::<0x42>());
        let expected = |domain| model::sponge(200 - CAPACITY, 12, &message, domain, 32);
        assert_eq!(squeeze(TurboShake::<CAPACITY>::hash(&message, domain), 32), expected(0x42));

        let mut outputs = [[0; 32]; 2];
        TurboShake::<CAPACITY>::hash_many(&[&message; 2], domain, &mut outputs);
        assert_eq!(outputs, [&expected(0x42)[..]; 2]);

        for (mut hasher, domain) in [
            (TurboShake::<CAPACITY>::new(), 0x1F),
            (TurboShake::with_backend(Default::default()), 0x1F),
            (TurboShake::with_domain(domain), 0x42),
        ] {
            assert_eq!(squeeze(hasher.update(&message).finalize_xof(), 32), expected(domain));
        }
    }
    check::<32>();
    check::<64>();
}

#[test]
fn a_domain_byte_is_checked() {
    for byte in 0..=255 {
        let expected = (0x01..=0x7F).contains(&byte).then_some(byte);
        assert_eq!(Domain::try_from(byte).ok().map(Domain::get), expected);
    }
    let error = Domain::new(0x80).unwrap_err();
    assert_eq!(error.to_string(), "the domain byte must be from 0x01 to 0x7F, not 0x80");
    assert_eq!(format!("{:?}", Domain::default()), "Domain(0x1F)");
}

#[test]
#[should_panic(expected = "each message needs one output")]
fn a_tree_batch_needs_its_outputs() {
    Kt128::hash_many(&["one", "two"], b"", &mut [[0; 32]]);
}

#[test]
#[should_panic(expected = "each message needs one output")]
fn a_sponge_batch_needs_its_outputs() {
    TurboShake128::hash_many(&["one"], Domain::DEFAULT, &mut [[0; 32]; 2]);
}

#[test]
#[cfg(feature = "std")]
fn hashers_are_writers_and_readers_are_readers() {
    use std::io::{Read, Write};

    let (mut tree, mut sponge, mut mac) =
        (Kt128::new(), TurboShake128::new(), HopMac128::new(b"k"));
    for writer in [&mut tree as &mut dyn Write, &mut sponge, &mut mac] {
        assert_eq!(writer.write(b"message").unwrap(), 7);
        writer.flush().unwrap();
    }
    for (reader, expected) in [
        (tree.finalize_xof(), model::tree(168, 12, b"message", b"", 500)),
        (sponge.finalize_xof(), model::sponge(168, 12, b"message", 0x1F, 500)),
        (mac.finalize_xof(), model::hop_mac(168, b"k", b"message", b"", 500)),
    ] {
        let mut output = Vec::new();
        reader.take(500).read_to_end(&mut output).unwrap();
        assert_eq!(output, expected);
    }
}

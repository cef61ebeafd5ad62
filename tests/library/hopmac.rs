//! HopMAC's keys and its verification. The vectors and the other topics cover its output.

use kangarootwelve::{Backend, HopMac, HopMac128, VerifyError};
use support::{Function, Setup, model, noise, squeeze};

#[test]
fn a_key_may_have_any_length() {
    for function in [Function::HopMac128, Function::HopMac256] {
        // The inner digest and its encoded length follow the key.
        let (rate, after_key) = (function.rate(), 200 - function.rate() + 2);
        let ends = [rate, 8192, 2 * 8192, 9 * 8192];
        let near_ends = ends.into_iter().flat_map(|end| [end - after_key, end]);
        for len in near_ends.flat_map(|len| len - 1..=len + 1).chain([0, 1]) {
            let setup = Setup { function, extra: b"custom".to_vec(), key: noise(0, len) };
            let expected = setup.model(b"message", 200);
            for backend in Backend::available() {
                assert_eq!(squeeze(setup.hash(backend, b"message"), 200), expected, "{len}");
            }
        }
    }
}

#[test]
fn the_finalizers_agree_and_leave_the_mac_unchanged() {
    fn check<const N: usize>() {
        let expected =
            |custom: &[u8], len| model::hop_mac(200 - N, b"key", b"message", custom, len);
        let mut mac = HopMac::<N>::new(b"key");
        assert_eq!(mac.update(b"forgotten").reset().update(b"mes").update(b"sage").count(), 7);
        assert_eq!(mac.finalize(), expected(b"", N)[..]);
        assert_eq!(mac.finalize_custom(b"custom"), expected(b"custom", N)[..]);
        assert_eq!(squeeze(mac.finalize_xof(), 300), expected(b"", 300));
        assert_eq!(squeeze(mac.finalize_custom_xof(b"custom"), 300), expected(b"custom", 300));
    }
    check::<32>();
    check::<64>();
}

#[test]
fn only_the_whole_right_tag_verifies() {
    fn check<const N: usize>() {
        let mut mac = HopMac::<N>::new(b"key");
        mac.update(b"message");
        for custom in [&b""[..], b"custom"] {
            let output = squeeze(mac.finalize_custom_xof(custom), 2 * N);
            let verify = |tag: &[u8]| match custom {
                b"" => mac.verify(tag),
                _ => mac.verify_custom(tag, custom),
            };
            for len in 0..=2 * N {
                let expected = if len == N { Ok(()) } else { Err(VerifyError::WrongLength) };
                assert_eq!(verify(&output[..len]), expected, "{len} bytes");
            }
            for bit in 0..8 * N {
                let mut tag = output[..N].to_vec();
                tag[bit / 8] ^= 1 << (bit % 8);
                assert_eq!(verify(&tag), Err(VerifyError::Mismatch), "bit {bit}");
            }
        }
    }
    check::<32>();
    check::<64>();
}

#[test]
fn a_tag_belongs_to_one_key_message_and_customization() {
    let tag = HopMac128::new(b"key").update(b"message").finalize_custom(b"custom");
    let verify = |key: &str, message: &str, custom: &str| {
        let mut mac = HopMac128::new(key.as_bytes());
        mac.update(message.as_bytes()).verify_custom(tag.as_bytes(), custom.as_bytes())
    };
    assert_eq!(verify("key", "message", "custom"), Ok(()));
    for (key, message, custom) in [
        ("key\0", "message", "custom"),
        ("keym", "essage", "custom"),
        ("key", "messagec", "ustom"),
        ("key", "message", ""),
    ] {
        assert_eq!(verify(key, message, custom), Err(VerifyError::Mismatch));
    }
}

#[test]
fn each_error_names_its_cause() {
    assert!(VerifyError::WrongLength.to_string().contains("wrong length"));
    assert!(VerifyError::Mismatch.to_string().contains("does not match"));
}

#[test]
fn a_truncated_tag_verifies_on_every_bit_of_its_length() {
    fn check<const N: usize, const L: usize>() {
        let tag = |custom: &[u8]| -> [u8; L] {
            model::hop_mac(200 - N, b"key", b"message", custom, L).try_into().unwrap()
        };
        let mut mac = HopMac::<N>::new(b"key");
        assert_eq!(mac.update(b"message").verify_truncated(&tag(b"")), Ok(()));
        assert_eq!(mac.verify_truncated_custom(&tag(b"custom"), b"custom"), Ok(()));
        assert_eq!(mac.verify_truncated(&tag(b"custom")), Err(VerifyError::Mismatch));
        let right = tag(b"");
        for bit in 0..8 * L {
            let mut forged = right;
            forged[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(mac.verify_truncated(&forged), Err(VerifyError::Mismatch), "bit {bit}");
        }
    }
    check::<32, 16>();
    check::<32, 40>();
    check::<64, 16>();
    check::<64, 33>();
}

#[test]
fn a_batch_gives_each_message_its_own_tag() {
    fn check<const N: usize>() {
        let lengths = (0..70).map(|index| 5 * index).chain([8191, 8192, 20_000]);
        let messages: Vec<_> = lengths.map(|len| noise(len as u64, len)).collect();
        // The outer hash ends a block, and then a chunk, after keys of about these lengths.
        let ends = [200 - N, 8192].map(|end| end - N - 2);
        let near_ends = ends.into_iter().flat_map(|len| len - 1..=len + 1);
        for key in near_ends.chain([0, 32, 200 - N, 500, 20_000]).map(|len| noise(1, len)) {
            let mut mac = HopMac::<N>::new(&key);
            for count in [0, 1, 3, messages.len()] {
                let mut tags: Vec<_> =
                    (0..count).map(|index| vec![0; (N + 7 * index) % 300]).collect();
                HopMac::<N>::mac_many(&key, &messages[..count], b"custom", &mut tags);
                for (message, tag) in messages.iter().zip(tags) {
                    let expected = mac.reset().update(message).finalize_custom_xof(b"custom");
                    assert_eq!(squeeze(expected, tag.len()), tag, "key of {}", key.len());
                }
            }
        }
    }
    check::<32>();
    check::<64>();
}

#[test]
#[should_panic(expected = "each message needs one output")]
fn a_batch_needs_its_outputs() {
    HopMac128::mac_many(b"key", &["one", "two"], b"", &mut [[0; 32]]);
}

#[test]
fn clone_from_takes_the_key_and_the_message() {
    use kangarootwelve::{Algorithm, AnyHopMac};

    let (mut target, mut source) = (HopMac128::new(b"old key"), HopMac128::new(b"key"));
    target.clone_from(source.update(b"message"));
    assert_eq!(target.finalize(), source.finalize());

    let mut target = AnyHopMac::new(Algorithm::Kt256, b"old key").unwrap();
    target.clone_from(AnyHopMac::new(Algorithm::Kt128, b"key").unwrap().update(b"message"));
    assert_eq!(source.finalize(), squeeze(target.finalize_xof(), 32)[..]);
}

//! The choice of algorithm at run time.

use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac, Domain, ImportError, Kt256};
use kangarootwelve::{Unsupported, VerifyError};
use support::{model, noise, squeeze};

const DOMAIN: Domain = Domain::of::<0x42>();

fn expected(algorithm: Algorithm, message: &[u8], domain: Domain, custom: &[u8]) -> Vec<u8> {
    match algorithm {
        Algorithm::Kt128 => model::tree(168, 12, message, custom, 200),
        Algorithm::Kt256 => model::tree(136, 12, message, custom, 200),
        Algorithm::M14 => model::tree(136, 14, message, custom, 200),
        Algorithm::TurboShake128 => model::sponge(168, 12, message, domain.get(), 200),
        Algorithm::TurboShake256 => model::sponge(136, 12, message, domain.get(), 200),
    }
}

#[test]
fn names_print_and_parse() {
    let described = Algorithm::ALL.map(|a| format!("{a} {} {}", a.standard_name(), a.digest_len()));
    let trees = ["kt128 KT128 32", "kt256 KT256 64", "m14 M14 64"];
    let sponges = ["turboshake128 TurboSHAKE128 32", "turboshake256 TurboSHAKE256 64"];
    assert_eq!(described[..], [&trees[..], &sponges].concat());
    for algorithm in Algorithm::ALL {
        assert_eq!(algorithm.name().parse(), Ok(algorithm));
        assert_eq!(algorithm.standard_name().parse(), Ok(algorithm));
    }
    for name in ["", "kt", "kt128 ", "sha256"] {
        assert_eq!(
            name.parse::<Algorithm>().unwrap_err().to_string(),
            "unknown algorithm: expected kt128, kt256, m14, turboshake128, or turboshake256"
        );
    }
}

#[test]
fn every_entry_point_agrees_with_the_model() {
    let message = noise(0, 20_000);
    for algorithm in Algorithm::ALL {
        let (domain, custom) =
            if algorithm.is_tree() { (Domain::DEFAULT, &b"custom"[..]) } else { (DOMAIN, &[][..]) };
        let right = expected(algorithm, &message, domain, custom);
        assert_eq!(squeeze(algorithm.hash(&message, domain, custom).unwrap(), 200), right);

        let mut outputs = [[0; 200]; 2];
        algorithm.hash_many(&[&message; 2], domain, custom, &mut outputs).unwrap();
        assert_eq!(outputs, [&right[..]; 2]);

        #[cfg(feature = "rayon")]
        {
            let mut outputs = [[0; 200]; 100];
            algorithm.hash_many_rayon(&[&message; 100], domain, custom, &mut outputs).unwrap();
            assert_eq!(outputs, [&right[..]; 100]);
        }

        let mut hasher = AnyHasher::with_domain(algorithm, domain).unwrap();
        let saved = hasher.update(b"forgotten").reset().update(&message[..9000]).export_state();
        let mut resumed = AnyHasher::import_state(algorithm, saved.as_ref()).unwrap();
        assert_eq!((resumed.algorithm(), resumed.count()), (algorithm, 9000));
        let reader = resumed.update(&message[9000..]).finalize_custom_xof(custom).unwrap();
        assert_eq!(squeeze(reader, 200), right);

        let plain = AnyHasher::new(algorithm).update(&message).finalize_xof();
        assert_eq!(squeeze(plain, 200), expected(algorithm, &message, Domain::DEFAULT, b""));
    }
}

#[test]
#[cfg(feature = "rayon")]
fn readers_writers_and_threads_agree_with_the_model() {
    use std::io::Write;

    let message = noise(0, 100_000);
    for algorithm in Algorithm::ALL {
        let mut hasher = AnyHasher::new(algorithm);
        hasher.write_all(&message[..5]).unwrap();
        hasher.update_reader(&message[5..70_000]).unwrap().update_rayon(&message[70_000..80_000]);
        hasher.update_reader_rayon(&message[80_000..]).unwrap();
        let right = expected(algorithm, &message, Domain::DEFAULT, b"");
        assert_eq!(squeeze(hasher.finalize_xof(), 200), right);
    }
}

#[test]
fn a_parameter_that_the_algorithm_lacks_is_never_ignored() {
    for algorithm in Algorithm::ALL {
        let (domain, custom, error) = if algorithm.is_tree() {
            (DOMAIN, &[][..], Unsupported::Domain)
        } else {
            (Domain::DEFAULT, &b"custom"[..], Unsupported::Customization)
        };
        assert_eq!(algorithm.hash(b"", domain, custom).err(), Some(error));
        assert_eq!(algorithm.hash_many(&[b""], domain, custom, &mut [[0; 1]]), Err(error));
        let hasher = AnyHasher::with_domain(algorithm, domain);
        assert_eq!(hasher.and_then(|hasher| hasher.finalize_custom_xof(custom)).err(), Some(error));
    }
    for algorithm in [Algorithm::M14, Algorithm::TurboShake128, Algorithm::TurboShake256] {
        assert_eq!(AnyHopMac::new(algorithm, b"key").err(), Some(Unsupported::Key));
        let outcome = AnyHopMac::mac_many(algorithm, b"key", &[b""], b"", &mut [[0; 1]]);
        assert_eq!(outcome, Err(Unsupported::Key));
    }
}

#[test]
fn a_saved_state_is_that_of_the_algorithms_own_type() {
    let saved = Kt256::new().update(b"message").export_state();
    let ours = AnyHasher::new(Algorithm::Kt256).update(b"message").export_state();
    assert_eq!(ours.as_ref(), saved.as_ref());
    assert_eq!(
        AnyHasher::import_state(Algorithm::M14, saved.as_ref()).err(),
        Some(ImportError::OtherAlgorithm { found: "KT256", expected: "M14" })
    );
}

#[test]
fn macs_agree_with_the_model() {
    for (algorithm, rate) in [(Algorithm::Kt128, 168), (Algorithm::Kt256, 136)] {
        let len = algorithm.digest_len();
        let tag = |custom: &[u8]| model::hop_mac(rate, b"key", b"message", custom, len);
        let mut mac = AnyHopMac::new(algorithm, b"key").unwrap();
        mac.update(b"forgotten").reset().update(b"message");
        assert_eq!((mac.algorithm(), mac.count()), (algorithm, 7));
        assert_eq!(squeeze(mac.finalize_xof(), len), tag(b""));
        assert_eq!(squeeze(mac.finalize_custom_xof(b"custom"), len), tag(b"custom"));
        assert_eq!(mac.verify(&tag(b"")), Ok(()));
        assert_eq!(mac.verify_custom(&tag(b"custom"), b"custom"), Ok(()));
        assert_eq!(mac.verify(&tag(b"custom")), Err(VerifyError::Mismatch));

        let mut tags = [vec![0; len]];
        AnyHopMac::mac_many(algorithm, b"key", &["message"], b"custom", &mut tags).unwrap();
        assert_eq!(tags, [tag(b"custom")]);
    }
}

#[test]
fn a_mac_checks_a_truncated_tag() {
    for (algorithm, rate) in [(Algorithm::Kt128, 168), (Algorithm::Kt256, 136)] {
        let [plain, custom]: [[u8; 16]; 2] = [&b""[..], b"custom"]
            .map(|custom| model::hop_mac(rate, b"key", b"message", custom, 16).try_into().unwrap());
        let mut mac = AnyHopMac::new(algorithm, b"key").unwrap();
        assert_eq!(mac.update(b"message").verify_truncated(&plain), Ok(()));
        assert_eq!(mac.verify_truncated_custom(&custom, b"custom"), Ok(()));
        assert_eq!(mac.verify_truncated(&custom), Err(VerifyError::Mismatch));
    }
}

#[test]
#[cfg(feature = "rayon")]
fn a_mac_is_a_writer_and_uses_threads() {
    use std::io::Write;

    let message = noise(0, 100_000);
    for (algorithm, rate) in [(Algorithm::Kt128, 168), (Algorithm::Kt256, 136)] {
        let mut mac = AnyHopMac::new(algorithm, b"key").unwrap();
        mac.write_all(&message[..5]).and_then(|()| mac.flush()).unwrap();
        mac.update_rayon(&message[5..50_000]).update_reader_rayon(&message[50_000..]).unwrap();
        let tag = model::hop_mac(rate, b"key", &message, b"", algorithm.digest_len());
        assert_eq!(mac.verify(&tag), Ok(()));
    }
}

#[test]
fn they_are_small_and_print_no_secret() {
    assert!(size_of::<AnyHasher>() <= 512 && size_of::<AnyHopMac>() <= 1024);
    let mut hasher = AnyHasher::new(Algorithm::M14);
    assert_eq!(format!("{:?}", hasher.update(b"secret")), "AnyHasher { algorithm: M14, .. }");
    let mac = AnyHopMac::new(Algorithm::Kt128, b"secret").unwrap();
    assert_eq!(format!("{mac:?}"), "AnyHopMac(Kt128(HopMAC128 { .. }))");
}

#[test]
#[cfg(feature = "std")]
fn the_trait_of_the_front_ends_takes_slices() {
    use kangarootwelve::internal::Absorb;

    let (mut tree, mut sponge) = (kangarootwelve::Kt128::new(), turboshake::TurboShake128::new());
    for sink in [&mut tree as &mut dyn Absorb, &mut sponge] {
        sink.absorb(b"message");
    }
    assert_eq!(tree.finalize(), kangarootwelve::kt128(b"message"));
    assert_eq!(squeeze(sponge.finalize_xof(), 32), model::sponge(168, 12, b"message", 0x1F, 32));
}

//! Bad parameters and bad tags give errors that name them.

use std::error::Error;

use keccak_modes::ketje::KetjeJr;
use keccak_modes::{Hash, Kmac128, Kmac256, ParallelHash128, VerifyError};
use keccak_sponge::{Duplex, Sponge, Suffix};
use support::noise;

#[track_caller]
fn says<T>(result: Result<T, impl Error>, message: &str) {
    assert_eq!(result.err().map(|error| error.to_string()).as_deref(), Some(message));
}

#[test]
fn each_width_has_its_range_of_rates_and_rounds() {
    fn check<const WIDTH: usize>(full: usize) {
        for rounds in [0, 1, full, full + 1, 256 + full, usize::MAX] {
            let has_rounds = rounds == 1 || rounds == full;
            for (rate, is_valid) in [
                (0, false),
                (1, true),
                (WIDTH / 8 - 1, true),
                (WIDTH / 8, false),
                (256 + 8, false),
                (usize::MAX, false),
            ] {
                assert_eq!(Sponge::<WIDTH>::new(rate, rounds).is_ok(), is_valid && has_rounds);
            }
            for (rate, is_valid) in [
                (0, false),
                (1, false),
                (2, true),
                (WIDTH - 1, true),
                (WIDTH, false),
                (65_536 + 8, false),
            ] {
                assert_eq!(Duplex::<WIDTH>::new(rate, rounds).is_ok(), is_valid && has_rounds);
            }
        }
    }
    check::<200>(18);
    check::<400>(20);
    check::<800>(22);
    check::<1600>(24);
}

#[test]
fn a_suffix_is_from_1_to_127() {
    let valid = (0..=255).filter_map(|byte| Suffix::new(byte).ok()).map(Suffix::get);
    assert!(valid.eq(1..=127));
}

#[test]
fn errors_name_their_cause() {
    says(Sponge::<1600>::new(1088, 24), "this sponge's rate must be from 1 to 199 bytes, not 1088");
    says(Duplex::<400>::new(400, 20), "this duplex's rate must be from 2 to 399 bits, not 400");
    says(Sponge::<200>::new(5, 24), "the number of rounds must be from 1 to 18, not 24");
    says(Suffix::new(0x80), "a delimited suffix must be from 0x01 to 0x7F, not 0x80");

    let mut duplex = Duplex::<1600>::new(1346, 24).unwrap();
    says(
        duplex.duplexing(&[0; 168], Suffix::of::<0x02>(), &mut []),
        "the input and its suffix have 1345 bits, but only 1344 fit a block",
    );
    says(
        duplex.duplexing(&[], Suffix::of::<0x01>(), &mut [0; 169]),
        "the output has 169 bytes, but a block gives only 168",
    );

    says(ParallelHash128::new(0, b""), "ParallelHash's block size must be at least 1 byte, not 0");
    says(KetjeJr::new(&[0; 32], b""), "the key must have from 12 to 22 bytes, not 32");
    says(
        KetjeJr::new(&[0; 16], &[0; 12]),
        "beside this key the nonce may have at most 6 bytes, not 12",
    );
    says(
        Kmac128::new(b"key", b"").verify(&[0; 8]),
        "the tag is too short: it needs 16 bytes or more",
    );
    says("00ff".parse::<Hash<28>>(), "expected 56 hex digits, found 4");
    says("0x00".parse::<Hash<2>>(), "'x' at index 1 is not a hex digit");
}

#[test]
fn any_flipped_bit_fails_verify() {
    fn verify([key, custom, message, tag]: &[Vec<u8>; 4]) -> Result<(), VerifyError> {
        Kmac256::new(key, custom).update(message).verify(tag)
    }
    // `verify` compares 64 bytes at a time.
    for len in [16, 64, 65, 200] {
        let mut sent = [noise(1, 32), noise(2, 9), noise(3, 150), vec![0; len]];
        Kmac256::new(&sent[0], &sent[1]).update(&sent[2]).finalize_into(&mut sent[3]);
        assert_eq!(verify(&sent), Ok(()));
        for (part, bit) in
            (0..4).flat_map(|part| (0..8 * sent[part].len()).map(move |bit| (part, bit)))
        {
            let mut altered = sent.clone();
            altered[part][bit / 8] ^= 1 << (bit % 8);
            assert_eq!(verify(&altered), Err(VerifyError::Mismatch), "bit {bit} of part {part}");
        }
    }
}

#[test]
fn verify_refuses_short_cut_and_xof_tags() {
    let (mac, mut tag) = (Kmac128::new(&[1; 16], b""), [0; 32]);
    for len in 0..16 {
        mac.finalize_into(&mut tag[..len]);
        assert_eq!(mac.verify(&tag[..len]), Err(VerifyError::TooShort));
    }
    mac.finalize_into(&mut tag);
    assert_eq!(mac.verify(&tag), Ok(()));
    assert_eq!(mac.verify(&tag[..16]), Err(VerifyError::Mismatch));
    mac.finalize_xof().squeeze(&mut tag);
    assert_eq!(mac.verify(&tag), Err(VerifyError::Mismatch));
}

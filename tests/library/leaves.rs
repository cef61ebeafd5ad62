//! Chaining values in place of bytes.

use kangarootwelve::leaves::{self, Algorithm, CHUNK_LEN, Error};
use kangarootwelve::{Backend, HopMac, Kt, Kt128, Kt256, M14};
use support::{Function, Setup, model, noise, saved, squeeze};

const CHUNK: u64 = CHUNK_LEN as u64;

#[test]
fn a_value_is_turboshake_of_the_chunk() {
    fn check<A: Algorithm>(rate: usize, rounds: usize) {
        let chunks = noise(0, 17 * CHUNK_LEN);
        let value = |chunk| model::sponge(rate, rounds, chunk, 0x0B, 200 - rate);
        let expected: Vec<_> = chunks.chunks(CHUNK_LEN).flat_map(value).collect();
        for count in 0..=17 {
            let mut values = vec![0xAA; count * A::VALUE_LEN];
            leaves::hash::<A>(CHUNK << 40, &chunks[..count * CHUNK_LEN], &mut values).unwrap();
            assert_eq!(values, expected[..count * (200 - rate)]);
        }
    }
    check::<Kt128>(168, 12);
    check::<Kt256>(136, 12);
    check::<M14>(136, 14);
}

#[test]
fn a_mac_takes_the_values_of_its_hash() {
    fn check<const N: usize>() {
        let message = noise(0, 3 * CHUNK_LEN + 5);
        let (chunks, mut values) = (&message[CHUNK_LEN..3 * CHUNK_LEN], vec![0; 2 * N]);
        leaves::hash::<HopMac<N>>(CHUNK, chunks, &mut values).unwrap();
        let mut mac = HopMac::<N>::new(b"key");
        leaves::absorb(mac.update(&message[..CHUNK_LEN]), CHUNK, &values).unwrap();
        let tag = mac.update(&message[3 * CHUNK_LEN..]).finalize();
        assert_eq!(tag, HopMac::<N>::new(b"key").update(&message).finalize());
    }
    check::<32>();
    check::<64>();
}

#[test]
fn values_stand_in_for_any_run_of_leaves() {
    let bytes = noise(0, 6 * CHUNK_LEN);
    for setup in [Function::Kt128, Function::Kt256, Function::M14].map(Setup::plain) {
        for (first, count) in [(1, 0), (1, 1), (1, 3), (2, 0), (3, 2)] {
            let (start, end) = (first * CHUNK_LEN, (first + count) * CHUNK_LEN);
            for message in [0, 1, CHUNK_LEN - 1].map(|tail| &bytes[..end + tail]) {
                let (state, digest) = (saved::state(&setup, message), setup.model(message, 32));
                for backend in Backend::available() {
                    let mut hasher = setup.hasher(backend);
                    // Small pieces are still in the staging buffer when the values come.
                    message[..start].chunks(1024).for_each(|piece| hasher.update(piece));
                    hasher.update_leaves(&message[start..end]);
                    hasher.update(&message[end..]);
                    assert_eq!(hasher.export().unwrap(), state, "{first}, {count} on {backend:?}");
                    assert_eq!(squeeze(hasher.finalize(b""), 32), digest);
                }
            }
        }
    }
}

#[test]
fn hash_refuses_misalignment_and_writes_nothing() {
    let chunks = [0; 2 * CHUNK_LEN];
    for (offset, len, values_len, expected) in [
        (0, CHUNK_LEN, 32, Error::FirstChunk),
        (CHUNK + 1, CHUNK_LEN, 32, Error::Misaligned { offset: CHUNK + 1 }),
        (u64::MAX, CHUNK_LEN, 32, Error::Misaligned { offset: u64::MAX }),
        (CHUNK, CHUNK_LEN - 1, 32, Error::PartialChunk { len: CHUNK_LEN - 1 }),
        (CHUNK, CHUNK_LEN + 1, 32, Error::PartialChunk { len: CHUNK_LEN + 1 }),
        (CHUNK, CHUNK_LEN, 64, Error::WrongOutputLength { found: 64, expected: 32 }),
        (CHUNK, 2 * CHUNK_LEN, 63, Error::WrongOutputLength { found: 63, expected: 64 }),
    ] {
        let mut values = vec![0xAA; values_len];
        assert_eq!(leaves::hash::<Kt128>(offset, &chunks[..len], &mut values), Err(expected));
        assert_eq!(values, vec![0xAA; values_len]);
    }
}

#[test]
fn absorb_refuses_misalignment_and_changes_nothing() {
    for (count, offset, values_len, expected) in [
        (0, 0, 64, Error::FirstChunk),
        (100, 100, 64, Error::Misaligned { offset: 100 }),
        (0, CHUNK, 64, Error::OutOfOrder { offset: CHUNK, count: 0 }),
        (CHUNK + 1, CHUNK, 64, Error::OutOfOrder { offset: CHUNK, count: CHUNK + 1 }),
        (CHUNK, 2 * CHUNK, 64, Error::OutOfOrder { offset: 2 * CHUNK, count: CHUNK }),
        (CHUNK, CHUNK, 32, Error::PartialValue { len: 32 }),
        (CHUNK, CHUNK, 65, Error::PartialValue { len: 65 }),
    ] {
        let mut hasher = Kt::<64, 12>::new();
        let before = hasher.update(&noise(0, count as usize)).export_state();
        assert_eq!(leaves::absorb(&mut hasher, offset, &vec![1; values_len]), Err(expected));
        assert_eq!(hasher.export_state().as_ref(), before.as_ref());
    }
}

#[test]
fn each_error_names_its_cause() {
    for (error, words) in [
        (Error::FirstChunk, "first chunk"),
        (Error::Misaligned { offset: 5 }, "offset 5 is not a multiple of 8192"),
        (Error::OutOfOrder { offset: 8192, count: 7 }, "offset 8192, but the hasher is at 7"),
        (Error::PartialChunk { len: 5 }, "5 bytes are not whole chunks"),
        (Error::PartialValue { len: 5 }, "5 bytes are not whole chaining values"),
        (Error::WrongOutputLength { found: 5, expected: 32 }, "32 bytes, but the output has 5"),
    ] {
        assert!(error.to_string().contains(words), "{error}");
    }
}

//! Every length around each boundary of a block, a chunk and a SIMD group, against the model.

use kangarootwelve::Backend;
use support::{Function, Setup, boundary_lengths, noise, squeeze};

#[test]
fn every_message_length() {
    let bytes = noise(0, 19 * 8192);
    for setup in Function::ALL.map(Setup::plain) {
        let is_tree = !setup.function.is_turboshake() && !setup.function.is_keyed();
        let lengths = boundary_lengths(setup.function.rate());
        for (index, len) in lengths.filter(|&len| is_tree || len < 3 * 8192).enumerate() {
            // The start moves through every alignment that a vector could care about.
            let message = &bytes[index % 64..][..len];
            let expected = setup.model(message, 32);
            for backend in Backend::available() {
                setup.check_each_entry_point(backend, message, &expected);
            }
        }
    }
}

/// These take a route of their own for a message of one chunk.
#[test]
fn the_functions_that_give_a_digest() {
    use kangarootwelve::{kt128, kt256, m14};

    let bytes = noise(0, 8200);
    for message in (0..=340).chain(8188..=8194).map(|len| &bytes[..len]) {
        assert_eq!(kt128(message), Setup::plain(Function::Kt128).model(message, 32)[..]);
        assert_eq!(kt256(message), Setup::plain(Function::Kt256).model(message, 64)[..]);
        assert_eq!(m14(message), Setup::plain(Function::M14).model(message, 64)[..]);
    }
}

#[test]
fn every_output_length_and_cut() {
    for setup in Function::UNKEYED.map(Setup::plain) {
        let expected = setup.model(b"seed", 3 * setup.function.rate() + 2);
        for backend in Backend::available() {
            let mut outputs: Vec<_> = (0..=expected.len()).map(|len| vec![0xAA; len]).collect();
            setup.hash_many(backend, &vec![b"seed"; outputs.len()], &mut outputs);
            for (cut, batched) in outputs.iter().enumerate() {
                assert_eq!(batched, &expected[..cut], "{setup:?} on {backend:?}");

                let (mut reader, mut output) =
                    (setup.hash(backend, b"seed"), vec![0xAA; expected.len()]);
                reader.squeeze(&mut output[..cut]);
                reader.squeeze(&mut output[cut..]);
                assert_eq!(output, expected, "{setup:?} on {backend:?}, cut at {cut}");
            }
        }
    }
}

/// Pieces of up to a word have a route of their own. These start at every place in a block.
#[test]
fn small_updates_and_squeezes() {
    use turboshake::TurboShake128;

    let message = noise(0, 9 * 168);
    let expected = Setup::plain(Function::TurboShake128).model(&message, message.len());
    for (len, first) in (1..=9).flat_map(|len| (0..len).map(move |first| (len, first))) {
        let mut hasher = TurboShake128::new();
        hasher.update(&message[..first]);
        for piece in message[first..].chunks(len) {
            hasher.update(piece);
        }
        let (mut reader, mut output) = (hasher.finalize_xof(), vec![0xAA; message.len()]);
        reader.squeeze(&mut output[..first]);
        for piece in output[first..].chunks_mut(len) {
            reader.squeeze(piece);
        }
        assert!(output == expected, "pieces of {len} after {first}");
    }
}

/// The string and its encoded length cross a chunk boundary at each of their bytes.
#[test]
fn every_place_for_the_customization_string() {
    for function in [Function::Kt128, Function::Kt256, Function::M14] {
        for (custom_len, chunks) in [(1, 1), (255, 1), (256, 1), (256, 2), (256, 8), (65536, 9)] {
            let setup = Setup { extra: noise(1, custom_len), ..Setup::plain(function) };
            let messages: Vec<_> =
                (0..7).map(|over| noise(2, chunks * 8192 - custom_len - 5 + over)).collect();
            let expected: Vec<_> =
                messages.iter().map(|message| setup.model(message, 32)).collect();
            for backend in Backend::available() {
                let context = (function, backend, custom_len, chunks);
                let mut outputs = vec![vec![0; 32]; messages.len()];
                setup.hash_many(backend, &messages, &mut outputs);
                assert_eq!(outputs, expected, "{context:?}");
                for (message, expected) in messages.iter().zip(&expected) {
                    assert_eq!(&squeeze(setup.hash(backend, message), 32), expected, "{context:?}");
                }
            }
        }
    }
}

/// A batch is cut up where its chaining values outgrow a buffer, and a message with too many of
/// them goes alone.
#[test]
fn batches_of_any_size() {
    let bytes = noise(0, 130 * 8192);
    for setup in [Function::Kt128, Function::Kt256].map(Setup::plain) {
        let alone = 4096 / (200 - setup.function.rate());
        let long =
            [1, alone, 0, alone + 1, 0, 2].map(|chunks| &bytes[..chunks * 8192 - chunks.min(1)]);
        let medium = (0..110).map(|index| &bytes[index..][..8192 + index]);
        let messages: Vec<_> = long.into_iter().chain(medium).collect();
        let expected: Vec<_> = messages.iter().map(|message| setup.model(message, 32)).collect();
        for backend in Backend::available() {
            for range in (0..=17).map(|count| 6..6 + count).chain([0..messages.len(), 1..3]) {
                let mut outputs = vec![vec![0; 32]; range.len()];
                setup.hash_many(backend, &messages[range.clone()], &mut outputs);
                assert_eq!(outputs, expected[range], "{setup:?} on {backend:?}");
            }
        }
    }
}

#[test]
fn every_domain_byte_at_the_end_of_a_block() {
    for function in [Function::TurboShake128, Function::TurboShake256] {
        let message = noise(0, function.rate() - 1);
        for domain in 0x01..=0x7F {
            let setup = Setup { extra: vec![domain], ..Setup::plain(function) };
            let expected = setup.model(&message, 32);
            for backend in Backend::available() {
                let mut outputs = [[0; 32]; 2];
                setup.hash_many(backend, &[&message; 2], &mut outputs);
                assert_eq!(outputs, [&expected[..]; 2]);
                assert_eq!(squeeze(setup.hash(backend, &message), 32), expected);
            }
        }
    }
}

#[test]
#[cfg(feature = "rayon")]
fn every_thread_count() {
    // A thread starts for each MiB.
    let message = noise(0, (16 << 20) + 12_345);
    let setup = Setup::plain(Function::Kt128);
    let expected = setup.model(&message, 32);
    for (threads, backend) in (1..=16).zip(Backend::available().cycle()) {
        setup.check_threads(backend, threads, &message, &expected);
    }
}

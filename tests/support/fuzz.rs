//! What the targets in fuzz/ do with their input. It is here so that the tests can run it too.

use std::sync::LazyLock;

use kangarootwelve::index::Index;
use kangarootwelve::{Algorithm, Hash, ParseHashError};

use crate::{Function, Setup, index, noise, saved, squeeze, steps};

/// Any sequence of calls gives what the model gives.
pub fn hasher(input: &[u8]) {
    steps::run(input, &Function::ALL, Setup::model);
}

/// No bytes make an import panic, and a state that is accepted exports as the same bytes and works.
pub fn saved_state(input: &[u8]) {
    import_as_each(input);
    import_as_each(&saved::seal(input));

    // No search finds a sound header quickly, so the input also serves as changes to a real state.
    let Some((&[function, len], changes)) = input.split_first_chunk() else { return };
    let setup = Setup::plain(Function::UNKEYED[usize::from(function) % Function::UNKEYED.len()]);
    let mut body = saved::body(&saved::state(&setup, &noise(0, len.into())));
    body.iter_mut().zip(changes).for_each(|(byte, change)| *byte ^= change);
    import_as_each(&saved::seal(&body));
}

fn import_as_each(state: &[u8]) {
    for setup in Function::UNKEYED.map(Setup::plain) {
        let mut hasher = match setup.import(state) {
            Ok(hasher) => hasher,
            Err(error) => {
                assert!(error.to_string().contains("saved state"));
                continue;
            }
        };
        assert_eq!(hasher.export().unwrap(), state);

        let (count, mut in_pieces) = (hasher.count(), hasher.duplicate());
        let more = [0xA5; 8192 + 200];
        hasher.update(&more);
        more.chunks(1000).for_each(|piece| in_pieces.update(piece));
        // A made-up count steps back at the format's limit, so that the state still imports.
        let counted = count + more.len() as u64;
        assert_eq!(hasher.count() == counted, counted < 3 << 62);
        assert!(setup.import(&hasher.export().unwrap()).is_ok());
        assert_eq!(squeeze(hasher.finalize(b""), 32), squeeze(in_pieces.finalize(b""), 32));
    }
}

/// No bytes make `Index::open` panic. It takes an index only if that has the file's length and body,
/// and then only the file's bytes pass.
pub fn index(input: &[u8]) {
    struct Sample {
        algorithm: Algorithm,
        file: Vec<u8>,
        index: Vec<u8>,
        digest: Vec<u8>,
    }
    static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
        let sample = |(len, algorithm)| {
            let file = noise(0, len);
            let (index, digest) =
                (index::of(algorithm, &file), index::digest(algorithm, &file, b""));
            Sample { algorithm, file, index, digest }
        };
        let lengths = [0, 50, 8191, 8192, 8193, 16_383, 16_384, 24_600];
        lengths.into_iter().zip(index::TREES.into_iter().cycle()).map(sample).collect()
    });

    let Some((&[choice, resize], changes)) = input.split_first_chunk() else { return };
    let Sample { algorithm, file, index: real, digest } =
        &SAMPLES[usize::from(choice) % SAMPLES.len()];
    // No search finds a checksum, so the input also serves as changes to both ends of a real index.
    let mut forged = real.clone();
    forged.resize(real.len().saturating_add_signed((resize as i8).into()), 0);
    let (front, back) = changes.split_at(changes.len().min(128));
    forged.iter_mut().zip(front).for_each(|(byte, change)| *byte ^= change);
    forged.iter_mut().rev().skip(32).zip(back).for_each(|(byte, change)| *byte ^= change);

    for stored in [changes.to_vec(), index::reseal(changes.to_vec()), index::reseal(forged)] {
        let opened = match Index::open(&stored, *algorithm, digest, b"") {
            Ok(opened) => opened,
            Err(error) => {
                assert_ne!(stored, *real, "{error}");
                continue;
            }
        };
        assert_eq!(opened.file_len(), file.len() as u64);
        assert!(stored[..stored.len() - 32].ends_with(index::body(real)));
        let (start, len) = (u64::from(choice) * 101, u64::from(resize) * 67);
        let range = opened.cover(start..start + len);
        let mut bytes = file[range.start as usize..range.end as usize].to_vec();
        assert_eq!(opened.verify(range.start, &bytes), Ok(()));
        if let Some(byte) = bytes.last_mut() {
            *byte ^= 1;
            assert!(opened.verify(range.start, &bytes).is_err());
        }
    }
}

/// Parsing a hash agrees with the `hex` crate, and an error names a true cause.
pub fn hex(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    parse::<1>(&text);
    parse::<32>(&text);
    parse::<64>(&text);
}

fn parse<const N: usize>(text: &str) {
    let expected = hex::decode(text).ok().filter(|bytes| bytes.len() == N);
    let parsed = text.parse::<Hash<N>>();
    assert_eq!(parsed.ok().map(|hash| hash.as_bytes().to_vec()), expected);
    match parsed {
        Ok(hash) => assert_eq!(hash.to_string(), text.to_ascii_lowercase()),
        Err(ParseHashError::NotHex { character, index }) => {
            assert_eq!(text.chars().position(|other| !other.is_ascii_hexdigit()), Some(index));
            assert_eq!(text.chars().nth(index), Some(character));
        }
        Err(error) => {
            let found = text.chars().count();
            assert_ne!(found, 2 * N);
            assert_eq!(error, ParseHashError::WrongLength { found, expected: 2 * N });
        }
    }
}

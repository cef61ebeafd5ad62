//! What the targets in fuzz/ do with their input. It is here so that the tests can run it too.

use kangarootwelve::{Hash, ParseHashError};

use crate::{Function, Setup, noise, saved, squeeze, steps};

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
        assert_eq!(hasher.count(), count + more.len() as u64);
        assert_eq!(squeeze(hasher.finalize(b""), 32), squeeze(in_pieces.finalize(b""), 32));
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

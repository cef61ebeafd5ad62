//! `export_state` and `import_state`.

use kangarootwelve::{Backend, ImportError, Kt128, Kt256};
use support::saved::{self, body, seal};
use support::{Function, Setup, model, noise, pattern, squeeze};
use turboshake::{Domain, TurboShake128};

const VERSION: usize = 5;
const ALGORITHM: usize = 6;
const DOMAIN: usize = 7;
const COUNT: std::ops::Range<usize> = 8..16;

fn export(setup: &Setup, len: usize) -> Vec<u8> {
    let mut hasher = setup.hasher(Backend::detect());
    hasher.update(&pattern(len));
    hasher.export().unwrap()
}

/// The error, if any, for the state of `len` bytes after `edit`, with a checksum that matches.
fn import_edited(setup: &Setup, len: usize, edit: impl Fn(&mut Vec<u8>)) -> Option<ImportError> {
    let mut body = body(&export(setup, len));
    edit(&mut body);
    setup.import(&seal(&body)).err()
}

/// Users have stored these. Add rows for a new format, and never change one.
#[test]
fn the_frozen_samples_import_and_are_what_is_exported() {
    let rows: Vec<_> = include_str!("saved_states.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 26);
    for row in rows {
        let [function, domain, len, state] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has four cells: {row}");
        };
        let mut setup = Setup::plain(Function::named(function));
        if setup.function.is_turboshake() {
            setup.extra = vec![domain.parse().unwrap()];
        }
        let (len, state) = (len.parse().unwrap(), hex::decode(state).unwrap());
        let message = pattern(len + 20_000);
        assert_eq!(saved::state(&setup, &message[..len]), state, "the model, for {function} {len}");

        let mut resumed = setup.import(&state).unwrap();
        assert_eq!(resumed.count(), len as u64);
        resumed.update(&message[len..]);
        assert_eq!(squeeze(resumed.finalize(b""), 64), setup.model(&message, 64));

        for backend in Backend::available() {
            for piece_len in [usize::MAX, 8192, 777, 1] {
                let mut hasher = setup.hasher(backend);
                message[..len].chunks(piece_len).for_each(|piece| hasher.update(piece));
                assert_eq!(hasher.export().unwrap(), state, "{function} {len} on {backend:?}");
            }
        }
    }
}

/// The final node's position in its block is not stored: it follows from the count.
#[test]
fn a_hasher_resumes_after_any_number_of_chunks() {
    let message = noise(0, 24 * 8192);
    for setup in Function::UNKEYED.map(Setup::plain) {
        let expected = setup.model(&message, 32);
        for piece_len in [8192, 8191, 4097] {
            let mut hasher = setup.hasher(Backend::detect());
            for piece in message.chunks(piece_len) {
                hasher.update(piece);
                hasher = setup.import(&hasher.export().unwrap()).unwrap();
            }
            assert_eq!(squeeze(hasher.finalize(b""), 32), expected, "{setup:?}, {piece_len}");
        }
    }
}

#[test]
fn turboshake_keeps_its_domain_byte() {
    let domain = Domain::of::<0x42>();
    let saved = TurboShake128::with_domain(domain).export_state();
    assert_eq!(TurboShake128::import_state(saved.as_ref()).unwrap().domain(), domain);
}

#[test]
fn every_prefix_is_too_short() {
    for setup in Function::UNKEYED.map(Setup::plain) {
        let state = export(&setup, 20_000);
        for len in 0..state.len() {
            assert_eq!(setup.import(&state[..len]).err(), Some(ImportError::TooShort), "{len}");
        }
    }
}

#[test]
fn every_flipped_bit_and_added_byte_is_damage() {
    for setup in Function::UNKEYED.map(Setup::plain) {
        let state = export(&setup, 20_000);
        for bit in 0..8 * state.len() {
            let mut damaged = state.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            let expected =
                if bit / 8 < VERSION { ImportError::NotAState } else { ImportError::Damaged };
            assert_eq!(setup.import(&damaged).err(), Some(expected), "{setup:?}, bit {bit}");
        }
        assert_eq!(setup.import(&[&state, &b"\n"[..]].concat()).err(), Some(ImportError::Damaged));
    }

    // It is shorter than a tree's state, but it is whole.
    let mut damaged = export(&Setup::plain(Function::TurboShake128), 5);
    damaged[100] ^= 1;
    assert_eq!(Kt128::import_state(&damaged).err(), Some(ImportError::Damaged));
}

#[test]
fn another_algorithm_is_named() {
    let names = ["TurboSHAKE128", "TurboSHAKE256", "KT128", "KT256", "M14"];
    for found in names {
        let state = export(&Setup::plain(Function::named(found)), 100);
        for expected in names {
            let error = Setup::plain(Function::named(expected)).import(&state).err();
            assert_eq!(
                error,
                (found != expected).then_some(ImportError::OtherAlgorithm { found, expected })
            );
        }
    }
    for code in [0, 6, 255] {
        let error = import_edited(&Setup::plain(Function::M14), 0, |body| body[ALGORITHM] = code);
        assert_eq!(
            error.unwrap().to_string(),
            "the saved state is for an unknown algorithm, not M14"
        );
    }
}

#[test]
fn a_newer_version_of_any_length_is_named() {
    for setup in Function::UNKEYED.map(Setup::plain) {
        for (version, len) in [(2, 16), (2, 216), (2, 416), (255, 1000)] {
            let error = import_edited(&setup, 100, |body| {
                body[VERSION] = version;
                body.resize(len, 0);
            });
            assert_eq!(error, Some(ImportError::NewerVersion { version }));
        }
    }
}

#[test]
fn a_state_that_no_hasher_can_have_is_inconsistent() {
    for setup in Function::UNKEYED.map(Setup::plain) {
        let refuses = |len: usize, edit: &dyn Fn(&mut Vec<u8>)| {
            assert_eq!(
                import_edited(&setup, len, edit),
                Some(ImportError::Inconsistent),
                "{setup:?}"
            );
        };
        assert_eq!(import_edited(&setup, 5, |_| ()), None);
        refuses(5, &|body| body[VERSION] = 0);
        refuses(5, &|body| body.push(0));
        refuses(5, &|body| body.truncate(16));
        refuses(5, &|body| body[DOMAIN] = 0x80);
        refuses(5, &|body| body[DOMAIN] = u8::from(!setup.function.is_turboshake()));
        // A sponge in its first block has nothing beyond the message.
        refuses(5, &|body| body[COUNT.end + 5] = 1);
        refuses(5, &|body| *body.last_mut().unwrap() = 1);
        if !setup.function.is_turboshake() {
            refuses(2 * 8192 + 5, &|body| body[COUNT.end + 200 + 5] = 1);
        }

        for count in [3 << 62, u64::MAX - 8192, u64::MAX] {
            refuses(9000, &|body| body[COUNT].copy_from_slice(&u64::to_le_bytes(count)));
        }
        let largest = i64::MAX.to_le_bytes();
        assert_eq!(import_edited(&setup, 9000, |body| body[COUNT].copy_from_slice(&largest)), None);
    }
}

/// Only a made-up state has such a count, but its hasher must not be a dead end.
#[test]
fn what_exports_imports_at_any_count() {
    let more = noise(0, 100_000);
    for setup in Function::UNKEYED.map(Setup::plain) {
        for count in [(1 << 63) - 1, (3 << 62) - 1, (3 << 62) - 50_000] {
            let mut hasher = setup.hasher(Backend::detect());
            hasher.update(&more[..9000]);
            let mut body = body(&hasher.export().unwrap());
            body[COUNT].copy_from_slice(&u64::to_le_bytes(count));
            let [mut whole, mut resumed] = [(); 2].map(|()| setup.import(&seal(&body)).unwrap());
            whole.update(&more);
            for piece in more.chunks(30_000) {
                resumed.update(piece);
                resumed = setup.import(&resumed.export().unwrap()).unwrap();
            }
            assert_eq!(resumed.count(), whole.count());
            assert_eq!(squeeze(resumed.finalize(b""), 32), squeeze(whole.finalize(b""), 32));
            assert!(count > 1 << 63 || whole.count() == count + 100_000);
        }
    }
}

/// No test can hash this much, so it adds whole blocks of chaining values to the count alone.
#[test]
fn a_vast_count_is_encoded_in_full() {
    let message = noise(0, 2 * 8192);
    let state = Kt128::new().update(&message).export_state();
    for skipped_leaves in [21 << 15, 21 << 28, 21 << 44] {
        let count: u64 = (2 + skipped_leaves) * 8192;
        let mut body = body(state.as_ref());
        body[COUNT].copy_from_slice(&count.to_le_bytes());
        let mut hasher = Kt128::import_state(&seal(&body)).unwrap();
        assert_eq!(hasher.update(b"tail").count(), count + 4);

        let node = [
            &message[..8192],
            &[3, 0, 0, 0, 0, 0, 0, 0],
            &model::sponge(168, 12, &message[8192..], 0x0B, 32),
            &model::sponge(168, 12, b"tail\0", 0x0B, 32),
            &model::length_encode(2 + skipped_leaves),
            &[0xFF, 0xFF],
        ];
        assert_eq!(hasher.finalize(), model::sponge(168, 12, &node.concat(), 0x06, 32)[..]);
    }
}

#[test]
fn each_error_names_its_cause() {
    let other = Kt128::import_state(Kt256::new().export_state().as_ref()).unwrap_err();
    for (error, words) in [
        (ImportError::NotAState, "not a saved state"),
        (ImportError::TooShort, "too short"),
        (ImportError::Damaged, "damaged"),
        (ImportError::Inconsistent, "inconsistent"),
        (ImportError::NewerVersion { version: 7 }, "newer format 7"),
        (other, "for KT256, not KT128"),
    ] {
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn no_count_reaches_the_limit() {
    use turboshake::internal::count_after;

    const LIMIT: u64 = 3 << 62;
    assert_eq!(count_after(LIMIT - 2, 1), LIMIT - 1);
    assert!(count_after(LIMIT - 2, 2) < LIMIT);
}

//! Opening an index, and verifying ranges against it.

use std::ops::Range;

use kangarootwelve::index::{Index, OpenError, VerifyError};
use kangarootwelve::{Algorithm, kt128};
use support::index::{self, HEADER_LEN, TREES, reseal};
use support::{model, noise};

const CHUNK: usize = 8192;

/// Lengths around each change in what an index holds, and in the tree's shape.
pub(crate) const LENGTHS: [usize; 10] = [
    0,
    1,
    CHUNK - 1,
    CHUNK,
    CHUNK + 1,
    2 * CHUNK - 1,
    2 * CHUNK,
    2 * CHUNK + 1,
    9 * CHUNK,
    19 * CHUNK + 5,
];

pub(crate) fn open<'a>(stored: &'a [u8], file: &[u8]) -> Result<Index<'a>, OpenError> {
    Index::open(stored, Algorithm::Kt128, kt128(file).as_bytes(), b"")
}

pub(crate) fn chunks(range: Range<usize>, file: &[u8]) -> Range<u64> {
    (range.start * CHUNK) as u64..(range.end * CHUNK).min(file.len()) as u64
}

#[test]
fn each_chunk_verifies_alone_and_any_change_to_it_is_found() {
    for (algorithm, len) in TREES.into_iter().flat_map(|tree| LENGTHS.map(|len| (tree, len))) {
        let file = noise(1, len);
        let (stored, digest) = (index::of(algorithm, &file), index::digest(algorithm, &file, b""));
        let index = Index::open(&stored, algorithm, &digest, b"").unwrap();
        assert_eq!((index.file_len(), index.verify(0, &file)), (len as u64, Ok(())));
        for (number, chunk) in file.chunks(CHUNK).enumerate() {
            let range = chunks(number..number + 1, &file);
            assert_eq!(index.verify(range.start, chunk), Ok(()), "{algorithm} {len} {number}");
            // Two equal changes must not cancel each other.
            let last = chunk.len() - 1;
            for places in [[0, 0], [last, last], [0, last]] {
                let flip = |(at, byte): (usize, &u8)| byte ^ u8::from(places.contains(&at)) << 7;
                let changed: Vec<_> = chunk.iter().enumerate().map(flip).collect();
                let damaged = VerifyError::Damaged { range: range.clone() };
                assert_eq!(index.verify(range.start, &changed), Err(damaged));
            }
        }
    }
}

#[test]
fn one_index_serves_every_customization_string_and_length_of_digest() {
    for len in [0, CHUNK - 2, CHUNK, 3 * CHUNK - 2] {
        let file = noise(2, len);
        let stored = index::of(Algorithm::Kt128, &file);
        for (custom, digest_len) in [(&b""[..], 16), (b"x", 33), (&[7; 20_000], 200)] {
            let open = |digest: &[u8], custom| {
                Index::open(&stored, Algorithm::Kt128, digest, custom).err()
            };
            let mut digest = model::tree(168, 12, &file, custom, digest_len);
            assert_eq!(open(&digest, custom), None);
            assert_eq!(open(&digest, b"other"), Some(OpenError::WrongDigest));
            assert_eq!(open(&digest[..15], custom), Some(OpenError::ShortDigest));
            assert_eq!(open(&[], custom), Some(OpenError::ShortDigest));
            for at in [0, digest_len - 1] {
                digest[at] ^= 1;
                assert_eq!(open(&digest, custom), Some(OpenError::WrongDigest));
                digest[at] ^= 1;
            }
        }
    }
}

#[test]
fn the_error_names_the_first_whole_run_of_wrong_chunks() {
    let file = noise(3, 40 * CHUNK + 9);
    let stored = index::of(Algorithm::Kt128, &file);
    let (index, mut copy) = (open(&stored, &file).unwrap(), file.clone());
    let runs = [0..2, 3..4, 10..37, 39..41];
    runs.iter().cloned().flatten().for_each(|number| copy[number * CHUNK + 3] ^= 1);

    let (mut offset, mut found) = (0, Vec::new());
    while let Err(VerifyError::Damaged { range }) = index.verify(offset, &copy[offset as usize..]) {
        offset = range.end;
        found.push(range);
    }
    assert_eq!(found, runs.map(|run| chunks(run, &file)));
    assert_eq!(index.verify(0, &copy).unwrap_err().to_string(), "bytes 0-16383 are damaged");
    // A sound chunk in another's place is wrong too.
    assert!(index.verify(2 * CHUNK as u64, &file[CHUNK..2 * CHUNK]).is_err());
}

#[test]
fn only_whole_chunks_of_the_file_can_be_verified() {
    let file = noise(4, 20_000);
    let stored = index::of(Algorithm::Kt128, &file);
    let index = open(&stored, &file).unwrap();
    #[allow(clippy::reversed_empty_ranges, reason = "a caller may compute one")]
    for (wanted, cover) in [
        (0..1, 0..8192),
        (0..8192, 0..8192),
        (8191..8193, 0..16_384),
        (8192..16_384, 8192..16_384),
        (19_999..u64::MAX, 16_384..20_000),
        (9000..9000, 8192..8192),
        (9000..5, 8192..8192),
        (20_000..20_001, 20_000..20_000),
        (u64::MAX..u64::MAX, 20_000..20_000),
    ] {
        assert_eq!(index.cover(wanted), cover);
        assert_eq!(
            index.verify(cover.start, &file[cover.start as usize..cover.end as usize]),
            Ok(())
        );
    }
    for (range, cover) in [(1..8192, 0..8192), (0..8191, 0..8192), (8192..19_999, 8192..20_000)] {
        let error = index.verify(range.start as u64, &file[range]).unwrap_err();
        assert!(
            error.to_string().ends_with(&format!("{}-{}", cover.start, cover.end - 1)),
            "{error}"
        );
        assert_eq!(error, VerifyError::NotWholeChunks { cover });
    }
    for (offset, len) in [(0, 20_001), (16_384, CHUNK), (24_576, 0), (u64::MAX, 1)] {
        assert_eq!(
            index.verify(offset, &vec![0; len]),
            Err(VerifyError::PastEnd { file_len: 20_000 })
        );
    }
}

#[test]
fn the_caller_names_the_algorithm() {
    let file = noise(5, 3 * CHUNK);
    let (stored, digest) =
        (index::of(Algorithm::M14, &file), index::digest(Algorithm::M14, &file, b""));
    let open = |stored, algorithm| Index::open(stored, algorithm, &digest, b"").unwrap_err();
    assert_eq!(open(&stored, Algorithm::Kt256).to_string(), "the index is for M14, not KT256");
    assert_eq!(open(&stored, Algorithm::TurboShake256), OpenError::NoTree);
    let relabelled = index::with_body(Algorithm::Kt256, file.len() as u64, index::body(&stored));
    assert_eq!(open(&relabelled, Algorithm::Kt256), OpenError::WrongDigest);
}

#[test]
fn damage_is_refused_with_its_cause() {
    let file = noise(6, 3 * CHUNK + 40);
    let stored = index::of(Algorithm::Kt128, &file);
    let refuses = |stored: &[u8], cause: &str| {
        let error = open(stored, &file).unwrap_err();
        assert!(
            matches!(error, OpenError::Malformed(_)) && error.to_string().contains(cause),
            "{error}"
        );
    };
    for at in (0..HEADER_LEN + 1).chain(stored.len() - 140..stored.len()) {
        let mut damaged = stored.clone();
        damaged[at] ^= 4;
        refuses(&damaged, "damaged");
        refuses(
            &stored[..at],
            if at == 0 { "the index is empty" } else { "the index is cut short" },
        );
    }
    refuses(&[&stored[..], b"\n"].concat(), "more after the index's end");
    refuses(b"<html>404</html>", "not an index");
    refuses(b"\xFF\xFEK\x001\x002\x00p\x00t\x00", "saved as text");
    for (at, byte, cause) in [
        (5, 2, "the newer format 2"),
        (5, 0, "inconsistent"),
        (8, 1, "inconsistent"),
        (9, 4, "inconsistent"),
        (10, 0, "inconsistent"),
        (34, 1, "inconsistent"),
        (42, 0, "inconsistent"),
    ] {
        let mut forged = stored.clone();
        forged[at] = byte;
        refuses(&reseal(forged), cause);
    }
    let mut first_half = stored.clone();
    first_half[18] = 2;
    first_half[42..50].copy_from_slice(&(2 * CHUNK as u64).to_le_bytes());
    refuses(&reseal(first_half), "this is part 1/2 of a file");
}

#[test]
fn a_forgery_with_right_checksums_is_refused() {
    for len in [100, CHUNK, 3 * CHUNK, 3 * CHUNK + 32, 4 * CHUNK - 1] {
        let file = noise(7, len);
        let stored = index::of(Algorithm::Kt128, &file);
        let body = index::body(&stored);
        let forge = |len: usize, body: &[u8]| {
            open(&index::with_body(Algorithm::Kt128, len as u64, body), &file).map(drop)
        };
        assert_eq!(forge(len, body), Ok(()));
        for at in [0, CHUNK - 1, CHUNK, CHUNK + 32, body.len() - 1] {
            let mut changed = body.to_vec();
            changed[at.min(body.len() - 1)] ^= 1;
            assert_eq!(forge(len, &changed), Err(OpenError::WrongDigest), "{len} {at}");
        }
        assert_eq!(forge(len + 1, &[body, &[0]].concat()).ok(), None);

        // The tree's last leaf is the tail and the 0 that encodes no customization string. Its value
        // must not pass for that of a whole chunk, and 32 bytes of tail not for a value.
        if len >= CHUNK {
            let (whole, tail) = body.split_at(body.len() - len % CHUNK);
            let last_leaf = model::sponge(168, 12, &[tail, &[0]].concat(), 0x0B, 32);
            let longer = len - len % CHUNK + CHUNK;
            assert_eq!(forge(longer, &[whole, &last_leaf].concat()), Err(OpenError::WrongDigest));
            assert_eq!(forge(longer, body).ok(), None);
        }
        for claimed in [1 << 40, 1 << 63, u64::MAX] {
            let forged = index::with_body(Algorithm::Kt128, claimed, body);
            assert!(open(&forged, &file).unwrap_err().to_string().contains("cut short"));
        }
    }
}

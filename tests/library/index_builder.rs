//! Making an index, and changing it.

use kangarootwelve::index::{Index, IndexBuilder, VerifyError};
use kangarootwelve::{Algorithm, Unsupported};
use support::index::{self, TREES};
use support::noise;

use crate::index::{LENGTHS, chunks, open};

const CHUNK: usize = 8192;

#[test]
fn an_index_is_as_the_manual_says_however_the_file_is_sliced() {
    for (algorithm, len) in TREES.into_iter().flat_map(|tree| LENGTHS.map(|len| (tree, len))) {
        let file = noise(1, len);
        let (expected, digest) =
            (index::of(algorithm, &file), index::digest(algorithm, &file, b"label"));
        for piece_len in [1000, CHUNK, 8 * CHUNK + 1, usize::MAX] {
            let mut builder = IndexBuilder::new(algorithm).unwrap();
            file.chunks(piece_len).for_each(|piece| _ = builder.update(piece).update(&[]));
            assert_eq!(builder.count(), len as u64);
            assert!(builder.finish() == expected, "{algorithm} {len} {piece_len}");
            assert_eq!(builder.digest(b"label"), digest);
        }
    }
    assert_eq!(IndexBuilder::new(Algorithm::TurboShake128).err(), Some(Unsupported::Index));
}

#[test]
fn rewritten_and_appended_chunks_give_the_index_of_the_new_file() {
    for (len, algorithm) in LENGTHS.into_iter().zip(TREES.into_iter().cycle()) {
        let mut file = noise(2, len);
        let (stored, digest) = (index::of(algorithm, &file), index::digest(algorithm, &file, b""));
        let reopened = IndexBuilder::from(&Index::open(&stored, algorithm, &digest, b"").unwrap());
        assert!(reopened.finish() == stored);
        let mut builders = [reopened, IndexBuilder::new(algorithm).unwrap().update(&file).clone()];

        let count = len.div_ceil(CHUNK);
        let runs = [0..1, count / 2..count / 2 + 1, count.saturating_sub(1)..count, 0..count];
        for (seed, run) in (10..).zip(runs) {
            let range = chunks(run, &file);
            let new = noise(seed, (range.end - range.start) as usize);
            file[range.start as usize..range.end as usize].copy_from_slice(&new);
            let expected = IndexBuilder::new(algorithm).unwrap().update(&file).finish();
            for builder in &mut builders {
                assert!(
                    builder.rewrite(range.start, &new).unwrap().finish() == expected,
                    "{len} {range:?}"
                );
                assert_eq!(builder.digest(b""), index::digest(algorithm, &file, b""));
            }
        }
        file.extend(noise(3, 9 * CHUNK + 1));
        let expected = index::of(algorithm, &file);
        assert!(
            builders.iter_mut().all(|builder| builder.update(&file[len..]).finish() == expected)
        );
    }
}

#[test]
fn a_rewrite_of_anything_but_whole_chunks_changes_nothing() {
    let mut builder = IndexBuilder::new(Algorithm::Kt128).unwrap();
    let before = builder.update(&noise(4, 20_000)).finish();
    let not_whole = VerifyError::NotWholeChunks { cover: 8192..16_384 };
    assert_eq!(builder.rewrite(8192, &[0; 3616]).err(), Some(not_whole));
    assert_eq!(
        builder.rewrite(16_384, &[0; CHUNK]).err(),
        Some(VerifyError::PastEnd { file_len: 20_000 })
    );
    assert!(builder.finish() == before);
}

#[test]
fn an_owned_index_outlives_the_stored_bytes_and_shows_none_of_them() {
    let file = noise(5, 3 * CHUNK);
    let index = open(&index::of(Algorithm::Kt128, &file), &file).unwrap().into_owned();
    let index: Index<'static> = index.clone().into_owned();
    assert_eq!(index.verify(0, &file), Ok(()));
    assert!(index.verify(0, &file[CHUNK..]).is_err());
    assert_eq!(format!("{index:?}"), "Index { algorithm: Kt128, file_len: 24576, .. }");
    assert_eq!(
        format!("{:?}", IndexBuilder::from(&index)),
        "IndexBuilder { algorithm: Kt128, .. }"
    );
}

#[test]
#[cfg(feature = "std")]
fn a_builder_reads_and_is_written_to() {
    let file = noise(6, 30 * CHUNK + 7);
    let mut builder = IndexBuilder::new(Algorithm::Kt128).unwrap();
    assert_eq!(std::io::copy(&mut &file[..20_000], &mut builder).unwrap(), 20_000);
    assert!(
        builder.update_reader(&file[20_000..]).unwrap().finish()
            == index::of(Algorithm::Kt128, &file)
    );
}

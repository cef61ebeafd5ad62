//! The reader that gives only verified bytes.

use std::io::{self, BufRead, ErrorKind, Read};

use kangarootwelve::Algorithm;
use kangarootwelve::index::VerifyError;
use support::{index, noise};

use crate::index::{LENGTHS, chunks, open};

const CHUNK: usize = 8192;

/// Gives a few bytes at a time, with a passing error before each.
struct Halting<'a> {
    rest: &'a [u8],
    step: usize,
    calls: usize,
}

impl Read for Halting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.calls += 1;
        match self.calls % 2 {
            0 => self.rest.by_ref().take(self.step as u64).read(buffer),
            _ => Err(ErrorKind::Interrupted.into()),
        }
    }
}

/// All that a reader gives, and the error that follows. A second try must fail in the same way.
fn drain(mut reader: impl Read) -> (Vec<u8>, Option<(ErrorKind, VerifyError)>) {
    let mut bytes = Vec::new();
    let [first, second] = [(); 2].map(|()| {
        let error = reader.read_to_end(&mut bytes).err()?;
        Some((error.kind(), error.downcast().unwrap()))
    });
    assert_eq!(first, second);
    (bytes, first)
}

#[test]
fn a_sound_source_is_read_to_the_end_from_any_chunk() {
    for len in LENGTHS {
        let file = noise(1, len);
        let stored = index::of(Algorithm::Kt128, &file);
        let index = open(&stored, &file).unwrap();
        for offset in [0, CHUNK, len - len % CHUNK, len].map(|offset| offset.min(len)) {
            for step in [3000, CHUNK + 1, usize::MAX] {
                let source = Halting { rest: &file[offset..], step, calls: 0 };
                assert!(
                    drain(index.reader(offset as u64, source)) == (file[offset..].to_vec(), None)
                );
            }
        }
    }
}

#[test]
fn it_gives_all_before_the_first_bad_chunk_and_nothing_after() {
    let file = noise(2, 19 * CHUNK + 5);
    let stored = index::of(Algorithm::Kt128, &file);
    let (index, file_len) = (open(&stored, &file).unwrap(), file.len() as u64);
    for step in [5000, usize::MAX] {
        let read = |rest: &[u8]| drain(index.reader(0, Halting { rest, step, calls: 0 }));
        for number in [0, 1, 7, 8, 18, 19] {
            let (range, before) =
                (chunks(number..number + 1, &file), file[..number * CHUNK].to_vec());
            let mut changed = file.clone();
            changed[number * CHUNK + 4] ^= 1;
            let damaged = (ErrorKind::InvalidData, VerifyError::Damaged { range: range.clone() });
            assert!(read(&changed) == (before.clone(), Some(damaged)), "{number}");

            let missing =
                (ErrorKind::UnexpectedEof, VerifyError::Missing { range: range.start..file_len });
            for cut in [range.start, range.end - 1] {
                assert!(
                    read(&file[..cut as usize]) == (before.clone(), Some(missing.clone())),
                    "{cut}"
                );
            }
        }
        let past_end = (ErrorKind::InvalidData, VerifyError::PastEnd { file_len });
        assert!(read(&[&file[..], &[0]].concat()) == (file.clone(), Some(past_end.clone())));
        assert!(
            drain(index.reader(0, file.chain(io::repeat(0)))) == (file.clone(), Some(past_end))
        );
    }
}

#[test]
fn an_offset_that_starts_no_chunk_gives_nothing() {
    let file = noise(3, 3 * CHUNK);
    let stored = index::of(Algorithm::Kt128, &file);
    let index = open(&stored, &file).unwrap();
    let (bytes, failure) = drain(index.reader(9000, &file[9000..]));
    let (kind, error) = failure.unwrap();
    assert_eq!((bytes.len(), kind), (0, ErrorKind::InvalidInput));
    assert_eq!(error.to_string(), "the offset is inside a chunk, which starts at 8192");
    assert!(matches!(
        drain(index.reader(1 << 40, io::empty())).1,
        Some((_, VerifyError::PastEnd { .. }))
    ));
}

#[test]
fn it_waits_for_no_more_than_a_chunk() {
    struct Stalled;
    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would block")
        }
    }
    let file = noise(4, 20 * CHUNK);
    let stored = index::of(Algorithm::Kt128, &file);
    let mut reader = open(&stored, &file).unwrap().reader(0, file[..CHUNK + 9].chain(Stalled));
    assert_eq!(reader.fill_buf().unwrap(), &file[..CHUNK]);
    reader.consume(5);
    assert_eq!(reader.fill_buf().unwrap(), &file[5..CHUNK]);
    assert!(format!("{reader:?}").starts_with("VerifiedReader { index: Index {"));
    reader.consume(usize::MAX);
    assert_eq!(reader.read(&mut []).unwrap(), 0);
}

#[test]
fn to_consume_too_much_skips_only_what_was_offered() {
    let file = noise(5, 2 * CHUNK);
    let stored = index::of(Algorithm::Kt128, &file);
    let mut reader = open(&stored, &file).unwrap().reader(0, file[..CHUNK].chain(&file[CHUNK..]));
    reader.read_exact(&mut [0; 5]).unwrap();
    reader.consume(usize::MAX);
    assert_eq!(reader.fill_buf().unwrap(), &file[CHUNK..]);
}

#[test]
fn the_first_read_is_short_and_none_is_over_128_kib() {
    struct Noting<'a>(&'a [u8], &'a mut Vec<usize>);
    impl Read for Noting<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1.push(buffer.len() / 1024);
            self.0.read(buffer)
        }
    }
    let (file, mut asked_kib) = (noise(1, 40 * CHUNK), Vec::new());
    let stored = index::of(Algorithm::Kt128, &file);
    let index = open(&stored, &file).unwrap();
    assert!(drain(index.reader(0, Noting(&file, &mut asked_kib))) == (file.clone(), None));
    assert_eq!(asked_kib, [64, 128, 128, 128]);
}

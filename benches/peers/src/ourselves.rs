//! Each way to hash, beside the simplest way to do as many permutations. A ratio near 1 shows that
//! the work around the rounds is small.

use std::hint::black_box;
use std::io;

use kangarootwelve::index::{Index, IndexBuilder};
use kangarootwelve::{Algorithm, HopMac128, Kt128, kt128};

use crate::duel::Duel;
use crate::work::{KIB, MIB, size};

const RATE: usize = 168;
const LONG_LEN: usize = 256 * KIB;
const BATCH: usize = 256;

/// Every row, on input that is cut from `data`.
pub fn duels(data: &[u8]) -> Vec<Duel<'_>> {
    let mut duels = Vec::new();
    for (len, custom) in [(32, ""), (64, ""), (13, ""), (100, ""), (167, ""), (500, ""), (4000, "")]
        .into_iter()
        .chain([64, 160].map(|len| (len, "a protocol, version 1")))
    {
        let title = format!("batch of {}, {} of customization", size(len), size(custom.len()));
        duels.push(batch(title, data, |_| len, custom.as_bytes()));
    }
    for longest in [128, KIB, 8000] {
        let random = |index: usize| usize::from(u16::from_le_bytes(data.as_chunks().0[index]));
        let title = format!("batch of 0 to {}", size(longest));
        duels.push(batch(title, data, |index| random(index) % (longest + 1), b""));
    }
    duels.extend(threads(data));
    duels.extend(fixed_costs(data));
    duels.extend(index(data));
    duels
}

/// Permutations a second in a batch, over those in one long message.
fn batch<'a>(
    title: String,
    data: &'a [u8],
    len: impl Fn(usize) -> usize,
    custom: &'a [u8],
) -> Duel<'a> {
    let mut rest = data;
    let messages: Vec<_> = (0..BATCH).map(|index| rest.split_off(..len(index)).unwrap()).collect();
    let ending_len = custom.len() + if custom.is_empty() { 1 } else { 2 };
    let ours: usize = messages.iter().map(|message| (message.len() + ending_len) / RATE + 1).sum();

    // The final node has S₀, 8 bytes, the chaining values and 4 bytes. The last leaf has one byte.
    let leaves = LONG_LEN / 8192;
    let long = (leaves - 1) * (8192 / RATE + 1) + 1 + (8192 + 8 + 32 * leaves + 4) / RATE + 1;

    let mut outputs = vec![[0; 32]; BATCH];
    Duel::new(
        format!("{title} | permutations of 256 KiB"),
        move || Kt128::hash_many(black_box(&messages), custom, black_box(&mut outputs)),
        || kt128(black_box(&data[..LONG_LEN])),
    )
    .weighted(ours as f64 / long as f64)
}

fn threads(data: &[u8]) -> Vec<Duel<'_>> {
    let mut duels = Vec::new();
    for len in [256 * KIB, 512 * KIB, MIB, 3_000_000, 16 * MIB] {
        let message = &data[..len];
        duels.push(Duel::new(
            format!("update_rayon, {} | one thread", size(len)),
            || Kt128::new().update_rayon(black_box(message)).finalize(),
            || kt128(black_box(message)),
        ));
        duels.push(Duel::new(
            format!("BLAKE3's update_rayon, {} | one thread", size(len)),
            || blake3::Hasher::new().update_rayon(black_box(message)).finalize(),
            || blake3::hash(black_box(message)),
        ));
    }
    for len in [64, 4000] {
        let messages = move || data[..3_000_000].chunks_exact(len).collect::<Vec<_>>();
        let [(ours, mut our_outputs), (base, mut base_outputs)] =
            [(); 2].map(|()| (messages(), vec![[0; 32]; 3_000_000 / len]));
        duels.push(Duel::new(
            format!("hash_many_rayon, 3 MB of {} | one thread", size(len)),
            move || Kt128::hash_many_rayon(&ours, b"", black_box(&mut our_outputs)),
            move || Kt128::hash_many(&base, b"", black_box(&mut base_outputs)),
        ));
    }
    duels
}

fn fixed_costs(data: &[u8]) -> Vec<Duel<'_>> {
    let mut state = [0; 25];
    let mut duels = vec![Duel::new(
        "kt128 of 64 B | a bare p1600 of 12 rounds".into(),
        || kt128(black_box(&data[..64])),
        move || keccak_p::p1600(black_box(&mut state), 12),
    )];
    for len in [64, 16 * KIB, 32 * KIB, 72 * KIB, 128 * KIB] {
        let message = &data[..len];
        duels.push(Duel::new(
            format!("new, update and finalize, {} | kt128", size(len)),
            || Kt128::new().update(black_box(message)).finalize(),
            || kt128(black_box(message)),
        ));
    }
    for count in [2, 4, 7] {
        let messages: Vec<_> = data.chunks(64).take(count).collect();
        let (same, mut outputs) = (messages.clone(), vec![[0; 32]; count]);
        duels.push(Duel::new(
            format!("batch of only {count} messages of 64 B | kt128 of each"),
            move || Kt128::hash_many(black_box(&messages), b"", black_box(&mut outputs)),
            move || black_box(&same).iter().for_each(|message| _ = black_box(kt128(message))),
        ));
    }
    let (key, message) = (&data[64..96], &data[..64]);
    duels.push(Duel::new(
        "HopMAC, 64 B | two hashes".into(),
        || HopMac128::new(black_box(key)).update(black_box(message)).finalize(),
        || [kt128(black_box(message)), kt128(black_box(message))],
    ));
    for len in [1, 8, 64] {
        let pieces = move || black_box(&data[..LONG_LEN]).chunks(black_box(len));
        duels.push(Duel::new(
            format!("256 KiB in updates of {} | BLAKE3", size(len)),
            move || pieces().fold(&mut Kt128::new(), Kt128::update).finalize(),
            move || pieces().fold(&mut blake3::Hasher::new(), blake3::Hasher::update).finalize(),
        ));
    }
    let pieces = || black_box(&data[..LONG_LEN]).chunks(KIB);
    duels.push(Duel::new(
        "256 KiB, with a digest after each KiB | kt128 of each KiB".into(),
        move || {
            let mut hasher = Kt128::new();
            pieces().for_each(|piece| _ = black_box(hasher.update(piece).finalize()));
        },
        move || pieces().for_each(|piece| _ = black_box(kt128(piece))),
    ));
    duels
}

/// Each way to verify includes opening the index.
fn index<'a>(data: &'a [u8]) -> Vec<Duel<'a>> {
    let builder = || IndexBuilder::new(Algorithm::Kt128).unwrap();
    let mut duels = Vec::new();
    for file in [&data[..MIB], &data[..64 * MIB]] {
        let title =
            |work: &str, base: &str| format!("index of {}: {work} | {base}", size(file.len()));
        let (stored, digest) = (&*builder().update(file).finish().leak(), kt128(file));
        let open = move || Index::open(stored, Algorithm::Kt128, digest.as_bytes(), b"").unwrap();
        let hash = || kt128(black_box(file));
        duels.push(Duel::new(
            title("making it", "kt128"),
            move || builder().update(black_box(file)).finish(),
            hash,
        ));
        for len in [KIB, 100_000] {
            let pieces = move || black_box(file).chunks(len);
            duels.push(Duel::new(
                title(&format!("making it in updates of {}", size(len)), "a hasher"),
                move || pieces().fold(&mut builder(), IndexBuilder::update).finish(),
                move || pieces().fold(&mut Kt128::new(), Kt128::update).finalize(),
            ));
        }
        duels.push(Duel::new(
            title("verify", "kt128"),
            move || open().verify(0, black_box(file)).unwrap(),
            hash,
        ));
        duels.push(Duel::new(
            title("reader, through io::copy", "update_reader"),
            move || io::copy(&mut open().reader(0, black_box(file)), &mut Discard).unwrap(),
            move || Kt128::new().update_reader(black_box(file)).unwrap().finalize(),
        ));
    }
    duels
}

/// Unlike `io::sink`, it makes the compiler deliver the bytes.
struct Discard;

impl io::Write for Discard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

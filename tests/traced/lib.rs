//! Uses a secret as a message, a key, a customization string and a tag. Whatever the secret is, this must run
//! the very same instructions.
//!
//! It is for the code that Valgrind cannot run. AVX-512 is traced by single-stepping, and Arm by qemu's log.
//! It needs neither an allocator nor much stack, so that a Cortex-M can run it.

#![no_std]

use core::fmt::{self, Write};
use core::hint::black_box;

use kangarootwelve::{Algorithm, Backend, Domain, Hash, HopMac, Kt, Kt128, internal};
use keccak_modes::ketje::{KetjeJr, KetjeMajor, KetjeMinor, KetjeSr};
use keccak_modes::keyak::{LakeKeyak, LunarKeyak, Options, RiverKeyak};
use keccak_modes::{Kmac128, Prg256, Sha3_256, Shake128};

/// A tree of this length has a whole group of leaves for vectors of up to eight, and some left over.
pub const SECRET_LEN: usize = 9 * 8192 + 77;

/// What qemu traces. `input` is the secret and one more byte, which plants a leak unless it is zero.
/// `on_done` gets the name of each back end that has done the work.
pub fn run(input: &[u8], on_done: impl Fn(&str)) {
    let (secret, rest) = input.split_first_chunk().unwrap();
    for backend in Backend::available() {
        use_secret(backend, secret);
        use_secret_in_pieces(backend, secret);
        on_done(backend.name());
    }
    if rest != [0] {
        leak(secret);
    }
}

/// All the work that never allocates.
pub fn use_secret(backend: Backend, secret: &[u8; SECRET_LEN]) {
    hash::<32>(backend, secret);
    hash::<64>(backend, &secret[..2 * 8192 + 5]);
    hash_batches::<32>(backend, secret, &[(32, 0), (200, 0), (60, 1), (300, 50)]);
    hash_batches::<64>(backend, secret, &[(60, 1)]);
    compare_and_print(secret);
    verify(backend, secret);
    use_other_hashes(backend, secret);
    use_ciphers(backend, secret);
}

/// Small updates. These may allocate, so their path is the same only from the same state of the heap.
fn use_secret_in_pieces(backend: Backend, secret: &[u8; SECRET_LEN]) {
    let mut hasher = Kt128::with_backend(backend);
    for piece in secret[..40].chunks(5).chain(secret.chunks(1001)) {
        hasher.update(piece);
    }
    black_box(hasher.export_state());
    black_box(hasher.finalize());
}

/// The planted leak, which the check must catch: `==` on bytes stops at the first that differs.
pub fn leak(secret: &[u8; SECRET_LEN]) {
    let tag = [7; 200];
    assert!(black_box(&tag[..]) != black_box(&forge(tag, secret)[..]));
}

/// Spoils a tag. It is always wrong in its last byte, so the verdict, which is public, is the same for each
/// secret. The secret decides which other bytes are wrong, and so where a leaky comparison would stop.
fn forge<const N: usize>(mut tag: [u8; N], secret: &[u8]) -> [u8; N] {
    for (byte, change) in tag[..N - 1].iter_mut().zip(secret) {
        *byte ^= change;
    }
    tag[N - 1] ^= 1;
    tag
}

#[inline(never)]
fn hash<const N: usize>(backend: Backend, secret: &[u8]) {
    // These reach part blocks and the single node. The whole secret reaches the tree's kernels.
    for (len, custom_len) in [(1, 0), (135, 9), (168, 0), (1000, 9), (secret.len(), 0)] {
        let mut reader = internal::hash::<N, 12>(backend, &secret[..len], &secret[..custom_len]);
        reader.squeeze(black_box(&mut [0; 400]));
    }

    black_box(Kt::<N, 12>::hash_custom(&secret[..64], b""));
}

/// Each shape gives the length of the first message, and how much longer each next one is. Equal and nearly
/// equal lengths make groups of each width, and the others make jobs.
#[inline(never)]
fn hash_batches<const N: usize>(backend: Backend, secret: &[u8], shapes: &[(usize, usize)]) {
    for &(shortest, step) in shapes {
        let messages: [_; 17] = core::array::from_fn(|at| &secret[at..][..shortest + step * at]);
        for count in [1, 2, 4, 17] {
            let (mut digests, mut outputs) = ([[0; N]; 17], [[0; 200]; 17]);
            internal::hash_many::<N, 12>(backend, &messages[..count], b"", &mut digests[..count]);
            internal::hash_many::<N, 12>(backend, &messages[..count], b"", &mut outputs[..count]);
            black_box((&digests, &outputs));
        }
    }
}

#[inline(never)]
fn compare_and_print(secret: &[u8]) {
    let hash = Hash::<32>::try_from(&secret[..32]).unwrap();
    assert!(black_box(hash) != Hash::from(forge(*hash.as_bytes(), secret)));
    assert!(Hash::<32>::from_hex(black_box(&hash.to_hex())).unwrap() == hash);
    // Only a letter has bit 6 set, and to flip its bit 5 makes it a capital.
    let digits: [u8; 64] = hash.to_hex().as_bytes().try_into().unwrap();
    let capitals = digits.map(|digit| digit ^ (digit >> 1 & 0x20));
    assert!(Hash::<32>::from_hex(black_box(str::from_utf8(&capitals).unwrap())).unwrap() == hash);
    write!(Discard, "{hash} {hash:X}").unwrap();
}

struct Discard;

impl Write for Discard {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

#[inline(never)]
fn verify(backend: Backend, secret: &[u8]) {
    fn hop_mac<const N: usize>(backend: Backend, secret: &[u8]) {
        let (key, message) = (&secret[..32], &secret[..300]);
        let mut mac = HopMac::<N>::with_backend(key, backend);
        let tag = *mac.update(message).finalize().as_bytes();
        assert!(mac.verify(&tag).is_ok());
        assert!(mac.verify(&forge(tag, secret)).is_err());
        assert!(mac.verify_truncated(&forge::<16>(*tag.first_chunk().unwrap(), secret)).is_err());
        HopMac::<N>::mac_many(key, &[message; 3], b"", black_box(&mut [[0; N]; 3]));
    }
    hop_mac::<32>(backend, secret);
    hop_mac::<64>(backend, secret);

    let (mut mac, mut tag) = (Kmac128::with_backend(&secret[..32], &secret[..9], backend), [0; 32]);
    mac.update(&secret[..300]).finalize_into(&mut tag);
    assert!(mac.verify(&tag).is_ok());
    assert!(mac.verify(&forge(tag, secret)).is_err());
}

#[inline(never)]
fn use_other_hashes(backend: Backend, secret: &[u8]) {
    let (message, mut outputs) = (&secret[..401], [[0; 300]; 2]);
    black_box(Sha3_256::with_backend(backend).update(message).finalize());
    let [first, second] = black_box(&mut outputs);
    Shake128::with_backend(backend).finalize_each([message; 2]).squeeze([first, second]);

    // These take no back end, so they run on the fastest.
    for algorithm in [Algorithm::M14, Algorithm::TurboShake128, Algorithm::TurboShake256] {
        let mut digests = [[0; 32]; 9];
        algorithm.hash_many(&[&secret[..200]; 9], Domain::DEFAULT, b"", &mut digests).unwrap();
        black_box(&digests);
    }

    let mut prg = Prg256::with_backend(message, backend);
    prg.fetch(first);
    prg.feed(message);
    prg.forget();
    prg.fetch(second);
}

#[inline(never)]
fn use_ciphers(backend: Backend, secret: &[u8]) {
    let (key, associated) = (&secret[..16], &secret[..250]);
    macro_rules! wrap_and_unwrap {
        ($len:expr, $start:expr) => {{
            let mut buffer: [u8; $len] = *secret.first_chunk().unwrap();
            let tag = $start.unwrap().wrap(associated, &mut buffer);
            assert!($start.unwrap().unwrap(associated, &mut buffer, &tag).is_ok());
            _ = $start.unwrap().wrap(associated, &mut buffer);
            assert!($start.unwrap().unwrap(associated, &mut buffer, &forge(tag, secret)).is_err());
        }};
    }
    wrap_and_unwrap!(9, KetjeJr::with_backend(key, b"", backend));
    wrap_and_unwrap!(9, KetjeSr::with_backend(key, b"", backend));
    wrap_and_unwrap!(100, KetjeMinor::with_backend(key, b"", backend));
    wrap_and_unwrap!(100, KetjeMajor::with_backend(key, b"", backend));
    let options = Options::new().forget(true).backend(backend);
    wrap_and_unwrap!(400, RiverKeyak::with_options(key, b"", options));
    wrap_and_unwrap!(400, LakeKeyak::with_options(key, b"", options));
    wrap_and_unwrap!(1500, LunarKeyak::with_options(key, b"", options));
}

//! KMAC, the generator, both ciphers and the hashes under them, with Valgrind following the secrets.

use std::hint::black_box;

use keccak_modes::ketje::{KetjeJr, KetjeMajor, KetjeMinor, KetjeSr, UnwrapError};
use keccak_modes::keyak::{LakeKeyak, LunarKeyak, OceanKeyak, Options, RiverKeyak, SeaKeyak};
use keccak_modes::*;
use keccak_sponge::{Duplex, Sponge, Suffix};

use crate::valgrind::{leaks, reveal, secret};

/// Part of a block, several blocks, and enough for every piston of Lunar Keyak twice.
const LENGTHS: [usize; 3] = [1, 401, 4100];

#[track_caller]
fn check(action: impl Fn(Backend, &[u8])) {
    for backend in Backend::available() {
        for len in LENGTHS {
            assert_eq!(leaks(|| action(backend, &secret(0, len))), 0, "{len} bytes on {backend:?}");
        }
    }
}

fn reveal_output(fill: impl FnOnce(&mut [u8])) -> [u8; 300] {
    let mut output = [0; 300];
    fill(&mut output);
    reveal(output)
}

#[test]
#[ignore = "needs Valgrind"]
fn hashes() {
    check(|backend, message| {
        let digest = Sha3_224::with_backend(backend).update(message).finalize();
        assert!(reveal(digest == Sha3_224::hash(message)));
        black_box(digest.to_string());

        let mut digests = [[0; 64]; 5];
        Keccak512::with_backend(backend).finalize_many(&[message; 5], &mut digests);
        _ = digests.map(reveal);

        let mut readers = Shake256::with_backend(backend).finalize_each([message; 2]);
        reveal_output(|output| readers.squeeze([output, &mut [0; 300]]));
        reveal_output(|output| {
            TupleHash128::with_backend(b"", backend).push(message).finalize_into(output);
        });
        let mut tree = ParallelHash128::with_backend(200, b"", backend).unwrap();
        reveal_output(|output| tree.update(message).update(message).finalize_into(output));
    });
}

#[test]
#[ignore = "needs Valgrind"]
fn constructions() {
    check(|_, message| {
        let suffix = Suffix::of::<0x01>();
        let mut reader = Sponge::<400>::new(18, 20).unwrap().update(message).finalize_xof(suffix);
        reveal_output(|output| reader.squeeze(output));
        let mut duplex = Duplex::<800>::new(550, 22).unwrap();
        reveal_output(|output| duplex.duplexing(&message[..1], suffix, &mut output[..68]).unwrap());
    });
}

#[test]
#[ignore = "needs Valgrind"]
fn kmac() {
    fn verify<const STRENGTH: usize>(backend: Backend, message: &[u8]) {
        let mut mac = Kmac::<STRENGTH>::with_backend(&secret(1, 200), &secret(2, 9), backend);
        let mut tags = [[0; 100]; 3];
        mac.finalize_many(&[message; 3], &mut tags);
        mac.update(message);
        assert_eq!(reveal(mac.verify(&tags[2])), Ok(()));
        assert_eq!(reveal(mac.verify(&secret(3, 32))), Err(VerifyError::Mismatch));
    }
    check(verify::<128>);
    check(verify::<256>);
}

#[test]
#[ignore = "needs Valgrind"]
fn prg() {
    check(|backend, seed| {
        let mut prg = Prg256::with_backend(seed, backend);
        reveal_output(|output| prg.fetch(output));
        prg.feed(seed);
        prg.forget();
        reveal_output(|output| prg.fetch(output));
    });
}

/// A session unwraps only once here: its next call would test the verdict, which is public by then.
macro_rules! check_cipher {
    ($start:expr) => {
        check(|backend, message| {
            let (key, associated) = (secret(1, 16), secret(2, 250));
            let start = || $start(&key, b"nonce", backend).unwrap();
            let mut buffer = message.to_vec();
            let tag = start().wrap(&associated, &mut buffer);
            let forged = start().unwrap(&associated, &mut buffer.clone(), &secret(3, 16));
            assert_eq!(reveal(forged), Err(UnwrapError::Mismatch));
            assert_eq!(reveal(start().unwrap(&associated, &mut buffer, &tag)), Ok(()));
        })
    };
}

#[test]
#[ignore = "needs Valgrind"]
fn ketje() {
    check_cipher!(KetjeJr::with_backend);
    check_cipher!(KetjeSr::with_backend);
    check_cipher!(KetjeMinor::with_backend);
    check_cipher!(KetjeMajor::with_backend);
}

#[test]
#[ignore = "needs Valgrind"]
fn keyak() {
    macro_rules! check_each {
        ($($session:ty),+) => {$(
            check_cipher!(|key, nonce, backend| {
                <$session>::with_options(key, nonce, Options::new().forget(true).backend(backend))
            });
        )+};
    }
    check_each!(RiverKeyak, LakeKeyak, SeaKeyak, OceanKeyak, LunarKeyak);
}

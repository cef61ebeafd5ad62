//! When the libraries may allocate. scripts/check/features.sh runs this without `alloc` too.

use std::hint::black_box;

use kangarootwelve::index::Index;
use kangarootwelve::{Algorithm, Backend, HopMac128, Kt128, leaves};
use support::{Function, Setup, index, noise, squeeze};
use turboshake::TurboShake128;

use crate::spy::{watch, without_memory};

#[test]
fn the_spy_sees_an_allocation() {
    let report = watch(|| drop(black_box(vec![1_u8; 5000])));
    assert_eq!((report.allocations, report.allocated_bytes), (1, 5000));
    assert_eq!((report.freed_buffers, report.nonzero_in_freed_buffers), (1, 5000));
}

#[test]
fn one_shots_and_batches_never_allocate() {
    let messages = [0, 100, 8192, 30_000, 70_000, 2_000_000].map(|len| noise(0, len));
    let mut outputs = [[0; 500]; 6];
    for function in Function::UNKEYED {
        let mut setup = Setup::plain(function);
        if !function.is_turboshake() {
            setup.extra = noise(1, 9000);
        }
        for backend in Backend::available() {
            let report = watch(|| {
                setup.hash_many(backend, &messages, &mut outputs);
                for (message, output) in messages.iter().zip(&mut outputs) {
                    setup.hash(backend, message).squeeze(output);
                }
            });
            assert_eq!(report.allocations, 0, "{function:?} on {backend:?}");
        }
    }
}

#[test]
fn a_message_of_one_chunk_never_allocates() {
    for setup in Function::ALL.map(Setup::plain) {
        for backend in Backend::available() {
            let mut hasher = setup.hasher(backend);
            let report = watch(|| {
                [1; 8192].chunks(100).for_each(|piece| hasher.update(piece));
                hasher.finalize(&[2; 20_000]).squeeze(&mut [0; 500]);
            });
            assert_eq!(report.allocations, 0, "{setup:?} on {backend:?}");
        }
    }
}

#[test]
fn nothing_but_a_staging_buffer_is_allocated() {
    let bytes = noise(0, 9 * 8192);
    let report = watch(|| {
        let (mut tree, mut values) = (Kt128::new(), [0; 8 * 32]);
        leaves::hash::<Kt128>(8192, &bytes[8192..], &mut values).unwrap();
        leaves::absorb(tree.update(&bytes[..8192]), 8192, &values).unwrap();
        let resumed = Kt128::import_state(tree.export_state().as_ref()).unwrap();
        HopMac128::new(&bytes).verify(resumed.clone().finalize().as_bytes()).unwrap_err();

        let saved = TurboShake128::new().update(&bytes).update(&bytes).export_state();
        TurboShake128::import_state(saved.as_ref()).unwrap();
    });
    assert_eq!(report.allocations, 0);
}

#[test]
fn a_long_message_takes_one_buffer_with_alloc_and_none_without() {
    let message = noise(0, 300_000);
    for setup in Function::ALL.map(Setup::plain) {
        for backend in Backend::available() {
            let mut hasher = setup.hasher(backend);
            let report = watch(|| {
                for piece_len in [1000, 8192, 65_535, 100_000] {
                    hasher.reset();
                    message.chunks(piece_len).for_each(|piece| hasher.update(piece));
                    hasher.finalize(b"").squeeze(&mut [0; 32]);
                }
            });
            let has_simd = keccak_p::internal::width(backend) > 1;
            let stages = cfg!(feature = "alloc") && has_simd && !setup.function.is_turboshake();
            assert_eq!(report.allocations, usize::from(stages), "{setup:?} on {backend:?}");
            assert!(report.allocated_bytes <= 64 * 1024);
        }
    }
}

#[test]
fn a_hasher_that_gets_no_buffer_goes_on_without() {
    let (setup, message) = (Setup::plain(Function::Kt128), noise(0, 200_000));
    for backend in Backend::available() {
        let mut hasher = setup.hasher(backend);
        let (first, second) = message.split_at(100_000);
        without_memory(|| first.chunks(1000).for_each(|piece| hasher.update(piece)));
        second.chunks(1000).for_each(|piece| hasher.update(piece));
        assert_eq!(squeeze(hasher.finalize(b""), 32), setup.model(&message, 32));
    }
}

#[test]
#[cfg(feature = "std")]
fn reading_with_no_memory_for_a_buffer_is_an_error() {
    use kangarootwelve::AnyHasher;

    for mut hasher in Algorithm::ALL.map(AnyHasher::new) {
        let mut kinds = [None; 2];
        without_memory(|| {
            kinds[0] = hasher.update_reader(&[1; 100][..]).err().map(|error| error.kind());
            #[cfg(feature = "rayon")]
            let outcome = hasher.update_reader_rayon(&[1; 100][..]);
            #[cfg(not(feature = "rayon"))]
            let outcome = hasher.update_reader(&[1; 100][..]);
            kinds[1] = outcome.err().map(|error| error.kind());
        });
        assert_eq!((kinds, hasher.count()), ([Some(std::io::ErrorKind::OutOfMemory); 2], 0));
    }
}

#[test]
fn a_batch_of_macs_never_allocates() {
    let messages = [0, 100, 30_000].map(|len| noise(0, len));
    for key in &messages {
        let report = watch(|| HopMac128::mac_many(key, &messages, b"", &mut [[0; 32]; 3]));
        assert_eq!(report.allocations, 0);
    }
}

#[test]
fn a_clone_that_gets_no_buffer_goes_on_without() {
    let message = noise(0, 200_000);
    for backend in support::backends() {
        let mut hasher = Kt128::with_backend(backend);
        let (first, second) = message.split_at(100_000);
        first.chunks(1000).for_each(|piece| _ = hasher.update(piece));
        let mut clone = None;
        without_memory(|| clone = Some(hasher.clone()));
        assert_eq!(clone.unwrap().update(second).finalize(), kangarootwelve::kt128(&message));
    }
}

#[test]
fn opening_an_index_and_verifying_never_allocate() {
    let (algorithm, file) = (Algorithm::Kt256, noise(0, 200_000));
    let (stored, digest) = (index::of(algorithm, &file), index::digest(algorithm, &file, b""));
    let boastful = index::with_body(algorithm, 1 << 50, index::body(&stored));
    let report = watch(|| {
        let index = Index::open(&stored, algorithm, &digest, b"").unwrap();
        index.verify(0, &file).unwrap();
        index.verify(0, &file[8192..][..8192]).unwrap_err();
        Index::open(&boastful, algorithm, &digest, b"").unwrap_err();
    });
    assert_eq!(report.allocations, 0);
}

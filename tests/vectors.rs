//! Every expected value, through every entry point, on every back end that the CPU has.

use kangarootwelve::Backend;
use support::{Setup, squeeze, vectors};

fn check_all(hash: impl Fn(&Setup, Backend, &[u8], usize) -> Vec<u8>) {
    let mut rows = 0;
    for vector in vectors() {
        for backend in Backend::available() {
            let output = hash(&vector.setup, backend, &vector.message, vector.output_len);
            let tail = &output[vector.output_len - vector.expected.len()..];
            assert_eq!(tail, vector.expected, "{} on {backend:?}", vector.label);
        }
        rows += 1;
    }
    assert_eq!(rows, 199);
}

#[test]
fn at_once() {
    check_all(|setup, backend, message, len| squeeze(setup.hash(backend, message), len));
}

#[test]
fn in_pieces() {
    check_all(|setup, backend, message, len| {
        let mut hasher = setup.hasher(backend);
        message.chunks(1000).for_each(|piece| hasher.update(piece));
        squeeze(hasher.finalize(&setup.extra), len)
    });
}

#[test]
fn in_a_batch() {
    check_all(|setup, backend, message, len| {
        if setup.function.is_keyed() {
            return squeeze(setup.hash(backend, message), len);
        }
        let mut outputs = [vec![0; 1], vec![0; len], vec![0; 200]];
        setup.hash_many(backend, &[&b"before"[..], message, b"after"], &mut outputs);
        outputs[1].clone()
    });
}

#[test]
fn the_model_agrees() {
    for vector in vectors().filter(|vector| vector.message.len() < 200_000) {
        let output = vector.setup.model(&vector.message, vector.output_len);
        assert!(output.ends_with(&vector.expected), "{}", vector.label);
    }
}

/// A back end that the CPU lacks is passed over in silence, so CI names those that must have run.
#[test]
fn the_expected_back_ends_ran() {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    println!("back ends: {}", names.join(","));
    assert_eq!(Backend::detect().name(), names[0]);
    if let Ok(expected) = std::env::var("K12_BACKENDS") {
        assert_eq!(names.join(","), expected);
    }
}

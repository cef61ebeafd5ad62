//! Inlined SIMD code is slow when it is not optimised, and can take a vast stack. `make test` runs
//! this file in the `dev` profile too.

use kangarootwelve::Backend;
use support::{Function, Setup, noise, squeeze};

/// What musl gives a new thread, the least of the common platforms.
const STACK_LEN: usize = 128 * 1024;

/// One state at a time is many times as fast as SIMD that is not optimised.
#[test]
#[ignore = "for the `dev` profile"]
fn an_unoptimised_build_chooses_no_simd() {
    assert_eq!(keccak_p::internal::width(Backend::detect()), 1);
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2") {
        assert_eq!(Backend::detect().name(), "bmi");
        assert!(Backend::available().any(|backend| backend.name() == "sse2"));
    }
}

fn use_every_kernel(backend: Backend) {
    for function in [Function::TurboShake128, Function::Kt128, Function::M14] {
        let setup = Setup::plain(function);
        // These reach the one-, two-, four- and eight-way kernels, and the sliced one.
        let messages = [100, 9000, 30_000, 70_000, 1_100_000].map(|len| noise(0, len));
        let mut outputs = [[0; 32]; 5];
        setup.hash_many(backend, &messages, &mut outputs);
        for (message, output) in messages.iter().zip(outputs) {
            assert_eq!(squeeze(setup.hash(backend, message), 32), output);
        }
        // These make whole groups, of unequal lengths.
        let messages: Vec<_> = (0..24).map(|len| noise(0, 400 + len % 8)).collect();
        let mut outputs = [[0; 32]; 24];
        setup.hash_many(backend, &messages, &mut outputs);
        assert_eq!(squeeze(setup.hash(backend, &messages[7]), 32), outputs[7]);
    }
    let mut states = [[0; 25]; 8];
    keccak_p::internal::permute_each(backend, &mut states, 24);
    assert_eq!(states[7][0], 0xF125_8F79_40E1_DDE7);
}

fn on_a_stack_of(len: usize, work: fn()) {
    std::thread::Builder::new().stack_size(len).spawn(work).unwrap().join().unwrap();
}

#[test]
#[cfg_attr(target_family = "wasm", ignore = "no threads")]
fn everything_fits_a_small_stack() {
    on_a_stack_of(STACK_LEN, || Backend::available().for_each(use_every_kernel));
}

/// docs/platforms.md promises this size.
#[test]
#[ignore = "for the `dev` profile"]
fn an_unoptimised_build_needs_48_kib_with_bmi() {
    on_a_stack_of(48 << 10, || {
        Backend::available().filter(|backend| backend.name() == "bmi").for_each(use_every_kernel);
    });
}

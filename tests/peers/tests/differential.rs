//! Our output against the peers', on every back end that the CPU has.

use k12_peer_tests::{IN_RUSTCRYPTO, IN_XKCP, rustcrypto, xkcp};
use kangarootwelve::Backend;
use support::steps::{self, Reference};
use support::{Function, Setup, boundary_lengths, for_each_seed, noise};

const PEERS: [(&[Function], Reference); 2] = [(&IN_RUSTCRYPTO, rustcrypto), (&IN_XKCP, xkcp)];

fn check_lengths(lengths: impl Fn(Function) -> Vec<usize>) {
    let bytes = noise(0, 19 * 8192);
    for (functions, peer) in PEERS {
        for setup in functions.iter().copied().map(Setup::plain) {
            for (index, len) in lengths(setup.function).into_iter().enumerate() {
                let message = &bytes[index % 64..][..len];
                let expected = peer(&setup, message, 32 + len % 400);
                for backend in Backend::available() {
                    setup.check_each_entry_point(backend, message, &expected);
                }
            }
        }
    }
}

#[test]
fn every_length_around_a_boundary() {
    check_lengths(|function| boundary_lengths(function.rate()).collect());
}

#[test]
#[ignore = "slow"]
fn every_length_up_to_three_chunks() {
    check_lengths(|_| (0..=3 * 8192).collect());
}

#[test]
fn any_calls_on_a_hasher() {
    for (functions, peer) in PEERS {
        for_each_seed(1000, |seed| steps::run(&noise(!seed, 100), functions, peer));
    }
}

#[test]
fn every_thread_count() {
    // Long input gets a thread for each MiB.
    let message = noise(0, (17 << 20) + 1);
    for (function, peer) in [(Function::Kt128, xkcp as Reference), (Function::Kt256, rustcrypto)] {
        let setup = Setup::plain(function);
        let expected = peer(&setup, &message, 64);
        for threads in 1..=16 {
            for backend in Backend::available() {
                setup.check_threads(backend, threads, &message, &expected);
            }
        }
    }
}

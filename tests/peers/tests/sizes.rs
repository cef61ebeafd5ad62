//! Lengths that overflow 32 bits, or that no other test can afford. scripts/evidence/sizes.sh runs this.

#![cfg(all(target_pointer_width = "64", target_os = "linux"))]

use std::fs;
use std::io::{self, Read};

use k12::{ExtendableOutput, Update, XofReader};
use k12_peer_tests::{IN_RUSTCRYPTO, rustcrypto, xkcp};
use kangarootwelve::{Backend, Kt128};
use support::{Function, Setup, noise, squeeze};

const GIB: usize = 1 << 30;

/// 4 GiB that take little memory: untouched pages, with a mark in each MiB and at the end.
fn sparse_message() -> Vec<u8> {
    let mut message = vec![0; 4 * GIB];
    for (index, mebibyte) in message.chunks_mut(1 << 20).enumerate() {
        mebibyte[index..][..8].copy_from_slice(&(index + 1).to_le_bytes());
    }
    message[4 * GIB - 1] = 0xEE;
    message
}

/// The calls that overflowed a buffer in CVE-2022-37454.
#[test]
fn one_byte_and_then_the_largest_u32() {
    let message = sparse_message();
    for setup in Function::ALL.map(Setup::plain) {
        let expected = if IN_RUSTCRYPTO.contains(&setup.function) {
            rustcrypto(&setup, &message, 64)
        } else {
            let mut hasher = setup.hasher(Backend::detect());
            message.chunks(1_000_000).for_each(|piece| hasher.update(piece));
            squeeze(hasher.finalize(b""), 64)
        };
        let on_all = matches!(setup.function, Function::TurboShake128 | Function::Kt128);
        for backend in Backend::available().take(if on_all { usize::MAX } else { 1 }) {
            let mut hasher = setup.hasher(backend);
            hasher.update(&message[..1]);
            hasher.update(&message[1..]);
            assert_eq!(hasher.count(), 1 << 32);
            assert_eq!(squeeze(hasher.finalize(b""), 64), expected, "{setup:?} on {backend:?}");
        }
    }
}

#[test]
fn four_gib_at_once_on_threads_and_in_a_batch() {
    let message = sparse_message();
    let setup = Setup::plain(Function::Kt128);
    let expected = xkcp(&setup, &message, 32);
    assert_eq!(kangarootwelve::kt128(&message), expected[..]);
    assert_eq!(
        Kt128::new().update(&message[..1]).update_rayon(&message[1..]).finalize(),
        expected[..]
    );

    let setup = Setup::plain(Function::TurboShake128);
    let mut outputs = [[0; 32]; 2];
    setup.hash_many(Backend::detect(), &[&message; 2], &mut outputs);
    assert_eq!(outputs, [&rustcrypto(&setup, &message, 32)[..]; 2]);
}

/// The same overflow, on the way out. This one does take 4 GiB.
#[test]
fn one_byte_of_output_and_then_the_largest_u32() {
    let (mut ours, mut output) = (Kt128::hash(b"seed", b""), vec![0; 4 * GIB]);
    ours.squeeze(&mut output[..1]);
    ours.squeeze(&mut output[1..]);

    let (mut theirs, mut expected) =
        (k12::Kt128::default().chain(b"seed").finalize_xof(), [0; 4096]);
    for piece in output.chunks(expected.len()) {
        theirs.read(&mut expected);
        assert!(piece == expected);
    }
}

/// From 16 MiB on, its length takes four bytes.
#[test]
fn a_customization_string_over_16_mib() {
    for function in Function::ALL.into_iter().filter(|function| !function.is_turboshake()) {
        for len in [(1 << 24) - 1, 1 << 24, (1 << 24) + 8193] {
            let setup = Setup { extra: noise(0, len), ..Setup::plain(function) };
            let expected = setup.model(b"message", 64);
            for backend in Backend::available() {
                setup.check_each_entry_point(backend, b"message", &expected);
            }
        }
    }
}

/// It reads the whole process's figures, so it needs a process to itself.
#[test]
#[ignore = "must run alone"]
fn time_is_linear_and_memory_flat_from_1_to_10_gib() {
    let stream = |gib: u64| io::repeat(0x5A).take(gib << 30);
    let ways: [(&str, &dyn Fn(u64) -> u64); 4] = [
        ("Kt128::update", &|gib| io::copy(&mut stream(gib), &mut Kt128::new()).unwrap()),
        ("TurboShake128::update", &|gib| {
            io::copy(&mut stream(gib), &mut turboshake::TurboShake128::new()).unwrap()
        }),
        ("update_reader", &|gib| Kt128::new().update_reader(stream(gib)).unwrap().count()),
        ("update_reader_rayon", &|gib| {
            Kt128::new().update_reader_rayon(stream(gib)).unwrap().count()
        }),
    ];
    for (name, hash) in ways {
        let [(small_ticks, small_kib), (large_ticks, large_kib)] = [1, 10].map(|gib| {
            let start = cpu_ticks();
            assert_eq!(hash(gib), gib << 30);
            (cpu_ticks() - start, peak_memory_kib())
        });
        let growth = large_ticks as f64 / small_ticks as f64;
        println!(
            "{name}: {growth:.1} times the CPU time; peak {small_kib} KiB, then {large_kib} KiB"
        );
        // Quadratic time would be 100 times, and kept chaining values 36 MiB more.
        assert!(growth < 25.0);
        assert!(large_kib - small_kib < 1024);
    }
}

/// User and system time, which other work on the machine hardly changes.
fn cpu_ticks() -> u64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let after_name = stat.rsplit_once(')').unwrap().1;
    after_name.split_whitespace().skip(11).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
}

fn peak_memory_kib() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

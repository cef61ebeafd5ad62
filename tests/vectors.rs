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

/// The back ends that this CPU should get, by std's detection and not by the libraries' own.
fn back_ends_of_this_cpu() -> Vec<&'static str> {
    #[cfg(target_arch = "x86_64")]
    let simd = {
        use std::arch::is_x86_feature_detected as has;
        let bmi = has!("bmi1") && has!("bmi2");
        let avx512 = has!("avx512f") && has!("avx512vl");
        [("avx512", avx512), ("avx2", bmi && has!("avx2")), ("bmi", bmi), ("sse2", true)]
    };
    #[cfg(target_arch = "aarch64")]
    let simd = {
        let apple = cfg!(target_vendor = "apple");
        let detects = apple || cfg!(any(target_os = "linux", target_os = "android"));
        let sha3 = detects && std::arch::is_aarch64_feature_detected!("sha3");
        let [first, second] = if apple { ["sha3-apple", "sha3"] } else { ["sha3", "sha3-apple"] };
        let hybrid = is_neoverse();
        [
            ("sha3-hybrid", hybrid && sha3),
            (first, sha3),
            (second, sha3),
            ("neon-hybrid", hybrid),
            ("neon", detects),
        ]
    };
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let simd = [("simd128", cfg!(all(target_arch = "wasm32", target_feature = "simd128")))];

    let is_wide = cfg!(any(target_pointer_width = "64", target_family = "wasm"));
    let scalar = if is_wide { "portable" } else { "bit-interleaved" };
    simd.into_iter().filter_map(|(name, present)| present.then_some(name)).chain([scalar]).collect()
}

/// An emulator shows its host's CPU in `/sys`, so under one this goes by the names that CI expects.
#[cfg(target_arch = "aarch64")]
fn is_neoverse() -> bool {
    if let Ok(expected) = std::env::var("K12_BACKENDS") {
        return expected.contains("hybrid");
    }
    let id = std::fs::read_to_string("/sys/devices/system/cpu/cpu0/regs/identification/midr_el1");
    let id = u64::from_str_radix(id.unwrap_or_default().trim().trim_start_matches("0x"), 16);
    let cores =
        [0x410FD0C0, 0x410FD490, 0x410FD8E0, 0x410FD400, 0x410FD4F0, 0x410FD840, 0x6D0FD490];
    cfg!(target_os = "linux") && id.is_ok_and(|id| cores.contains(&(id & 0xFF0F_FFF0)))
}

/// A back end that is not detected is passed over in silence. Under an emulator CI also names
/// them, in case it does not emulate the CPU that was asked for.
#[test]
fn the_expected_back_ends_ran() {
    let names: Vec<_> = Backend::available().map(Backend::name).collect();
    println!("back ends: {}", names.join(","));
    assert_eq!(Backend::detect().name(), names[0]);
    assert_eq!(names, back_ends_of_this_cpu());
    if let Ok(expected) = std::env::var("K12_BACKENDS") {
        assert_eq!(names.join(","), expected);
    }
}

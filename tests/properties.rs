//! Seeded random inputs against the naive model, on every back end that the CPU has.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` give longer or other runs.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use support::{Function, Setup, noise};

fn config(cases: u32) -> ProptestConfig {
    // `proptest!` lets the environment override these.
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9861),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Lengths up to about this many chunks, crowded around the boundaries of blocks and chunks.
fn length(chunks: usize) -> impl Strategy<Value = usize> {
    let near = |unit: usize, most: usize| {
        (0..=most, 0..6_usize).prop_map(move |(n, off)| (n * unit + off).saturating_sub(3))
    };
    prop_oneof![0..400_usize, near(136, 4), near(168, 4), near(8192, chunks), 0..chunks * 8192]
}

fn setup() -> impl Strategy<Value = Setup> {
    let custom_len = prop_oneof![Just(0), 0..300_usize, length(3)];
    (select(&Function::ALL[..]), 1..=0x7F_u8, custom_len, length(2)).prop_map(
        |(function, domain, custom_len, key_len)| {
            let extra = if function.is_turboshake() { vec![domain] } else { noise(1, custom_len) };
            let key = noise(2, if function.is_keyed() { key_len } else { 0 });
            Setup { function, extra, key }
        },
    )
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_slicing_of_input_and_output(
        setup in setup(),
        seed: u64,
        inputs in vec(length(10), 0..8),
        outputs in vec(0..400_usize, 1..5),
    ) {
        let message = noise(seed, inputs.iter().sum());
        let expected = setup.model(&message, outputs.iter().sum());
        for backend in support::backends() {
            let mut hasher = setup.hasher(backend);
            let mut rest = &message[..];
            for &len in &inputs {
                hasher.update(rest.split_off(..len).unwrap());
            }
            prop_assert_eq!(hasher.count(), message.len() as u64);

            for mut reader in [hasher.finalize(&setup.extra), setup.hash(backend, &message)] {
                let mut output = vec![0; expected.len()];
                let mut rest = &mut output[..];
                for &len in &outputs {
                    reader.squeeze(rest.split_off_mut(..len).unwrap());
                }
                prop_assert_eq!(&output, &expected, "{:?}", backend);
            }
        }
    }

    #[test]
    fn any_batch(
        setup in setup().prop_filter("has hash_many", |setup| !setup.function.is_keyed()),
        lengths in vec((length(3), prop_oneof![Just(32), 0..600_usize]), 0..20),
    ) {
        let messages: Vec<_> = lengths.iter().zip(0..).map(|(&(len, _), seed)| noise(seed, len)).collect();
        let expected: Vec<_> =
            messages.iter().zip(&lengths).map(|(message, &(_, len))| setup.model(message, len)).collect();
        for backend in support::backends() {
            let mut outputs: Vec<_> = lengths.iter().map(|&(_, len)| vec![0xAA; len]).collect();
            setup.hash_many(backend, &messages, &mut outputs);
            prop_assert_eq!(&outputs, &expected, "{:?}", backend);
        }
    }
}

#[cfg(feature = "rayon")]
proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn any_thread_count(
        setup in setup().prop_filter("has threads", |setup| !setup.function.is_turboshake()),
        threads in 1..=16_usize,
        (before, after) in (length(10), length(2)),
        // The widest back end starts threads at 8 MiB.
        large in (8_usize << 20) - 10..10 << 20,
    ) {
        let message = noise(3, before + large + after);
        let expected = setup.model(&message, 64);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for backend in support::backends() {
            for from_reader in [false, true] {
                let mut hasher = setup.hasher(backend);
                message[..before].chunks(5000).for_each(|piece| hasher.update(piece));
                let mut middle = &message[before..before + large];
                if from_reader {
                    pool.install(|| hasher.update_reader(&mut middle, true).unwrap());
                } else {
                    pool.install(|| hasher.update_rayon(middle));
                }
                hasher.update(&message[before + large..]);
                prop_assert_eq!(hasher.count(), message.len() as u64);
                prop_assert_eq!(&support::squeeze(hasher.finalize(&setup.extra), 64), &expected, "{:?}", backend);
            }
        }
    }
}

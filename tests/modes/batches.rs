//! Batches, lock step and threads give what one message at a time does.

use keccak_modes::{Backend, CShake, Kmac, Reader, Readers, Sha3, Shake};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use support::model::modes::{self, Derived};

use crate::case::Bytes;
use crate::drive::with_constant;
use crate::properties::{bytes, length};

/// Messages of mixed lengths, or all of one, which takes another path.
fn messages() -> impl Strategy<Value = Vec<Bytes>> {
    let equal = (prop_oneof![select(&[32, 64][..]), length(400)], 0..20_u64)
        .prop_map(|(len, count)| (0..count).map(|seed| support::noise(seed << 56, len)).collect());
    prop_oneof![vec(bytes(400), 0..20), equal]
}

fn prefix() -> impl Strategy<Value = Bytes> {
    prop_oneof![Just(Bytes::new()), bytes(200)]
}

fn config() -> ProptestConfig {
    let default = ProptestConfig::default();
    ProptestConfig { failure_persistence: None, cases: default.cases.div_ceil(2), ..default }
}

fn sha3_many<const N: usize, const SUFFIX: u8>(prefix: &[u8], endings: &[Bytes]) {
    let model = |ending: &Bytes| modes::keccak(8 * N, &[prefix, ending].concat(), SUFFIX, N);
    let expected = Bytes::from_iter(endings.iter().flat_map(model));
    for backend in support::backends() {
        let mut outputs = vec![[0; N]; endings.len()];
        Sha3::<N, SUFFIX>::with_backend(backend)
            .update(prefix)
            .finalize_many(endings, &mut outputs);
        assert_eq!(outputs.as_flattened(), expected, "{backend:?}");
    }
    let whole = Vec::from_iter(endings.iter().map(|ending| [prefix, ending].concat()));
    let mut outputs = vec![[0; N]; endings.len()];
    Sha3::<N, SUFFIX>::hash_many(&whole, &mut outputs);
    assert_eq!(outputs.as_flattened(), expected);
}

/// Squeezes `readers` once for each list of lengths, and compares it with each reader alone.
fn check_lock_step<const N: usize>(
    mut readers: Readers<N>,
    mut alone: [Reader; N],
    steps: &[Vec<usize>],
) {
    for lengths in steps {
        let mut outputs: [Bytes; N] = std::array::from_fn(|index| vec![0; lengths[index]]);
        let mut expected = outputs.clone();
        readers.squeeze(outputs.each_mut().map(|output| &mut output[..]));
        alone.iter_mut().zip(&mut expected).for_each(|(reader, output)| reader.squeeze(output));
        assert_eq!(outputs, expected);
        readers = readers.clone();
    }
}

fn lock_step<const N: usize>(prefix: &[u8], endings: &[Bytes], steps: &[Vec<usize>]) {
    let endings: [&[u8]; N] = std::array::from_fn(|index| &endings[index][..]);
    check_lock_step(Shake::<128>::hash_each(endings), endings.map(Shake::<128>::hash), steps);
    for backend in support::backends() {
        let mut shake = Shake::<256>::with_backend(backend);
        shake.update(prefix);
        let alone = endings.map(|ending| shake.clone().update(ending).finalize_xof());
        check_lock_step(shake.finalize_each(endings), alone, steps);

        let cshake = CShake::<128>::with_backend(b"", prefix, backend);
        let alone = endings.map(|ending| cshake.clone().update(ending).finalize_xof());
        check_lock_step(cshake.finalize_each(endings), alone, steps);
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_batch_of_sha3(
        size in select(&[28, 32, 48, 64][..]),
        suffix in select(&[1, 6][..]),
        prefix in prefix(),
        endings in messages(),
    ) {
        with_constant!(N: usize = size, [28, 32, 48, 64], {
            with_constant!(SUFFIX: u8 = suffix, [0x01, 0x06], {
                sha3_many::<N, SUFFIX>(&prefix, &endings);
            });
        });
    }

    #[test]
    fn any_batch_of_xofs(
        strength in select(&[128, 256][..]),
        prefix in prefix(),
        endings in messages(),
        lengths in vec(length(400), 1..3),
    ) {
        let blank = Vec::from_iter(lengths.iter().cycle().take(endings.len()).map(|&len| vec![0; len]));
        let check = |prefix: &[u8], custom: &[u8], hash: &dyn Fn(Backend, &mut [Bytes])| {
            let model = |(ending, blank): (&Bytes, &Bytes)| {
                modes::cshake(strength, &[prefix, ending].concat(), blank.len(), b"", custom)
            };
            let expected = Vec::from_iter(endings.iter().zip(&blank).map(model));
            for backend in support::backends() {
                let mut outputs = blank.clone();
                hash(backend, &mut outputs);
                assert_eq!(outputs, expected, "{backend:?}");
            }
        };
        with_constant!(S: usize = strength, [128, 256], {
            check(b"", b"", &|_, outputs| Shake::<S>::hash_many(&endings, outputs));
            check(&prefix, b"", &|backend, outputs| {
                Shake::<S>::with_backend(backend).update(&prefix).finalize_many(&endings, outputs);
            });
            check(b"", &prefix, &|backend, outputs| {
                CShake::<S>::with_backend(b"", &prefix, backend).finalize_many(&endings, outputs);
            });
        });
    }

    #[test]
    fn any_batch_of_tags(key in bytes(200), prefix in prefix(), endings in messages()) {
        let derived = Derived { strength: 256, is_xof: false, len: 40, custom: b"custom".to_vec() };
        let model = |ending: &Bytes| derived.kmac(&key, &[&prefix[..], ending].concat());
        let expected = Bytes::from_iter(endings.iter().flat_map(model));
        for backend in support::backends() {
            let mut tags = vec![[0; 40]; endings.len()];
            Kmac::<256>::with_backend(&key, b"custom", backend).update(&prefix).finalize_many(&endings, &mut tags);
            prop_assert_eq!(tags.as_flattened(), &expected);
        }
    }

    #[test]
    fn any_lock_step(
        count in select(&[0, 1, 3, 4, 9][..]),
        prefix in prefix(),
        endings in prop_oneof![vec(bytes(400), 9), vec(vec(any::<u8>(), 34), 9)],
        steps in vec(prop_oneof![3 => length(600).prop_map(|len| vec![len; 9]), 1 => vec(length(400), 9)], 1..5),
    ) {
        with_constant!(N: usize = count, [0, 1, 3, 4, 9], lock_step::<N>(&prefix, &endings, &steps));
    }
}

#[test]
#[should_panic(expected = "each message needs one output")]
fn a_batch_needs_as_many_outputs_as_messages() {
    Sha3::<32>::hash_many(&["one", "two"], &mut [[0; 32]]);
}

#[test]
#[cfg(feature = "rayon")]
fn batches_on_threads() {
    let data = support::noise(0, 3 << 20);
    let messages = Vec::from_iter(data.chunks(1001));
    let (mut one, mut several) = (vec![[0; 32]; messages.len()], vec![[1; 32]; messages.len()]);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();

    Sha3::<32>::hash_many(&messages, &mut one);
    pool.install(|| Sha3::<32>::hash_many_rayon(&messages, &mut several));
    assert_eq!(one, several);

    Shake::<256>::hash_many(&messages, &mut one);
    pool.install(|| Shake::<256>::hash_many_rayon(&messages, &mut several));
    assert_eq!(one, several);
}

#[test]
#[cfg(feature = "rayon")]
fn parallel_hash_on_threads() {
    let data = support::noise(0, (3 << 20) + 77);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for block_size in [61, 1000, 8192, 100_003, 1 << 20, 5 << 20, usize::MAX] {
        let new = || keccak_modes::ParallelHash256::new(block_size, b"custom").unwrap();
        let mut expected = [0; 64];
        new().update(&data).finalize_into(&mut expected);
        for (start, end) in [(0, data.len()), (20_001, data.len() - 5)] {
            let (mut hasher, mut output) = (new(), [0; 64]);
            pool.install(|| {
                hasher.update(&data[..start]).update_rayon(&data[start..end]).update(&data[end..])
            });
            hasher.finalize_into(&mut output);
            assert_eq!(output, expected, "blocks of {block_size}, from {start}");
        }
    }
}

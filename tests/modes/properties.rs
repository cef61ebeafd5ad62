//! Random cases, with input and output sliced at random, against the naive model.

use keccak_modes::Backend;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use support::model::modes::{Derived, Shape};

use crate::case::{Bytes, Case, KETJE, KEYAK, PrgCall, Start};
use crate::drive::Way;

/// A length up to `most`, which is often short, or next to a multiple of some function's block.
pub(crate) fn length(most: usize) -> BoxedStrategy<usize> {
    let edge =
        (select(&[32, 68, 72, 96, 104, 136, 144, 168, 192][..]), 1..=most / 72 + 1, 0..=6_usize);
    let edge = edge.prop_map(move |(block, count, back)| (block * count + 1 - back).min(most));
    prop_oneof![1 => 0..=most.min(4), 2 => 0..=most, 2 => edge].boxed()
}

pub(crate) fn bytes(most: usize) -> BoxedStrategy<Bytes> {
    (any::<u64>(), length(most)).prop_map(|(seed, len)| support::noise(seed, len)).boxed()
}

/// Any valid parameters, with a rate that is a multiple of `unit` bits.
fn shape(unit: usize) -> impl Strategy<Value = Shape> {
    let any = select(&[(200_usize, 18_usize), (400, 20), (800, 22), (1600, 24)][..])
        .prop_flat_map(move |(width, rounds)| {
            (Just(width), 2_usize.div_ceil(unit)..width / unit, 1..=rounds)
        })
        .prop_map(move |(width, rate, rounds)| Shape { width, rate: unit * rate, rounds });
    let with_kernel = (select(&[72, 104, 136, 144, 168][..]), 1..=24_usize)
        .prop_map(|(rate, rounds)| Shape { width: 1600, rate: 8 * rate, rounds });
    prop_oneof![3 => any, 1 => with_kernel]
}

fn strength() -> impl Strategy<Value = usize> {
    select(&[128, 256][..])
}

fn derived() -> impl Strategy<Value = Derived> {
    (strength(), any::<bool>(), length(400), bytes(400))
        .prop_map(|(strength, is_xof, len, custom)| Derived { strength, is_xof, len, custom })
}

fn check(cases: BoxedStrategy<Case>) {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    proptest!(config, |(case in cases, cuts in vec(length(600), 0..8))| {
        let expected = case.model();
        for backend in support::backends() {
            let way = Way { backend, cuts: &cuts };
            prop_assert_eq!(&way.run(&case), &expected, "{:?}", backend);
        }
    });
}

#[test]
fn any_sponge() {
    let parts = (shape(8), 0x01..=0x7F_u8, bytes(520), length(400));
    check(
        parts
            .prop_map(|(shape, suffix, message, len)| Case::Sponge { shape, suffix, message, len })
            .boxed(),
    );
}

/// Some calls are just too long, and must leave the duplex as it was.
#[test]
fn any_duplex() {
    let cases = shape(1).prop_flat_map(|shape| {
        let most = shape.rate / 8 + 1;
        let len = || prop_oneof![0..=most, most.saturating_sub(2)..=most];
        let input = (any::<u64>(), len()).prop_map(|(seed, len)| support::noise(seed, len));
        let suffix = (0x40..=0x7F_u8, 0..=6).prop_map(|(bits, shift)| bits >> shift);
        vec((input, suffix, len()), 1..8).prop_map(move |calls| Case::Duplex { shape, calls })
    });
    check(cases.boxed());
}

#[test]
fn any_prg() {
    let call = prop_oneof![
        2 => bytes(400).prop_map(PrgCall::Feed),
        3 => length(400).prop_map(PrgCall::Fetch),
        1 => Just(PrgCall::Forget),
    ];
    let parts = (select(&[254, 510][..]), vec(call, 1..10));
    check(parts.prop_map(|(capacity, calls)| Case::Prg { capacity, calls }).boxed());
}

#[test]
fn any_sha3() {
    let parts = (select(&[224, 256, 384, 512][..]), select(&[0x01, 0x06][..]), bytes(800));
    check(parts.prop_map(|(bits, suffix, message)| Case::Sha3 { bits, suffix, message }).boxed());
}

#[test]
fn any_cshake() {
    let string = || prop_oneof![Just(Bytes::new()), bytes(350)];
    let parts = (strength(), bytes(800), length(600), string(), string());
    let case = |(strength, message, len, name, custom)| Case::CShake {
        strength,
        message,
        len,
        name,
        custom,
    };
    check(parts.prop_map(case).boxed());
}

#[test]
fn any_kmac() {
    let parts = (derived(), bytes(350), bytes(600));
    check(parts.prop_map(|(derived, key, message)| Case::Kmac { derived, key, message }).boxed());
}

#[test]
fn any_tuple_hash() {
    let parts = (derived(), vec(bytes(300), 0..5));
    check(parts.prop_map(|(derived, strings)| Case::TupleHash { derived, strings }).boxed());
}

#[test]
fn any_parallel_hash() {
    let parts = (derived(), length(700), 0..20_usize, length(700), any::<u64>());
    let cases = parts.prop_map(|(derived, size, blocks, more, seed)| {
        let message = support::noise(seed, blocks * (size + 1) + more % (size + 1));
        Case::ParallelHash { derived, block_size: size + 1, message }
    });
    check(cases.boxed());
}

#[test]
fn any_ketje() {
    let starts = (0..4_usize, any::<u64>()).prop_flat_map(|(index, seed)| {
        let (room, shortest) = ((25 << index) - 3, if index == 0 { 12 } else { 16 });
        (shortest..=room, 0..=room).prop_map(move |(key_len, nonce_len): (usize, usize)| {
            let nonce = support::noise(!seed, nonce_len.min(room - key_len));
            Start::plain(KETJE[index], support::noise(seed, key_len), nonce)
        })
    });
    let parts = (starts, vec((bytes(70), bytes(100)), 1..4));
    check(parts.prop_map(|(start, messages)| Case::Session { start, messages }).boxed());
}

#[test]
fn any_keyak() {
    let key = (any::<u64>(), 16..=34_usize).prop_map(|(seed, len)| support::noise(seed, len));
    // Around 58 and 150 bytes, the piston's number moves to a second block.
    let nonce = prop_oneof![0..20_usize, 56..62_usize, 148..154_usize, 0..400_usize];
    let starts =
        (select(&KEYAK[..]), key, nonce.prop_map(support::pattern), any::<bool>(), any::<bool>())
            .prop_map(|(instance, key, nonce, forget, has_tag)| Start {
                instance,
                key,
                nonce,
                forget,
                has_tag,
            });
    let associated = prop_oneof![bytes(30), bytes(3200)];
    let parts = (starts, vec((associated, bytes(4500)), 1..4));
    check(parts.prop_map(|(start, messages)| Case::Session { start, messages }).boxed());
}

/// Keyak has a quicker loop for full blocks, which must leave the last of them to the general one.
#[test]
fn keyak_messages_that_end_with_a_full_block() {
    for (instance, block_len) in KEYAK.into_iter().zip([68, 168, 2 * 168, 4 * 168, 8 * 168]) {
        let (key, nonce) = (support::pattern(16), Bytes::new());
        let start = Start { instance, key, nonce, forget: false, has_tag: false };
        // The second message starts after the 16 bytes that gave the first one's tag.
        let lengths = [3 * block_len, 2 * block_len - 16];
        let messages = lengths.map(|len| (Bytes::new(), support::pattern(len))).into();
        let case = Case::Session { start, messages };
        let way = Way { backend: Backend::detect(), cuts: &[] };
        assert_eq!(way.run(&case), case.model(), "{instance}");
    }
}

/// The huge blocks could never be buffered, and the tiny ones make a count of two bytes.
#[test]
fn parallel_hash_with_extreme_block_sizes() {
    let derived = Derived { strength: 128, is_xof: false, len: 32, custom: Bytes::new() };
    let sizes = [
        (1, 300),
        (8192, 150_000),
        (70_001, 300_000),
        (1 << 30, 20_000),
        (usize::MAX / 4 + 1, 500),
        (usize::MAX, 20_000),
        (usize::MAX, 100),
    ];
    for (block_size, len) in sizes {
        let case = Case::ParallelHash {
            derived: derived.clone(),
            block_size,
            message: support::noise(0, len),
        };
        let expected = case.model();
        for cuts in [&[][..], &[1, 9000, 5], &[997; 300]] {
            assert_eq!(
                Way { backend: Backend::detect(), cuts }.run(&case),
                expected,
                "blocks of {block_size}"
            );
        }
    }
}

/// Some of these end `bytepad`'s input exactly at the end of a block, where it must add nothing.
#[test]
fn every_length_of_key_and_customization() {
    for (strength, len) in
        [128, 256].into_iter().flat_map(|strength| (0..340).map(move |len| (strength, len)))
    {
        let derived = Derived { strength, is_xof: false, len: 32, custom: support::pattern(len) };
        let case = Case::Kmac { derived, key: support::pattern(len), message: vec![1] };
        assert_eq!(
            Way { backend: Backend::detect(), cuts: &[] }.run(&case),
            case.model(),
            "{len} bytes"
        );
    }
}

//! The permutations on arrays of lanes, against the model and RustCrypto's `keccak`.

use keccak::Keccak;
use keccak_p::Backend;
use keccak_p::internal::permute_each;
use support::{model, noise};

fn lanes(seed: u64) -> [u64; 25] {
    let bytes = noise(seed, 200);
    std::array::from_fn(|lane| u64::from_le_bytes(bytes.as_chunks().0[lane]))
}

/// Compares `$ours` with `$theirs` at each of the given numbers of rounds.
macro_rules! agree {
    ($ours:ident, $theirs:ident, $lane:ty, $($rounds:literal)+) => {$(
        let mut ours = lanes($rounds).map(|lane| lane as $lane);
        let mut theirs = ours;
        keccak_p::$ours(&mut ours, $rounds);
        Keccak::new().$theirs::<$rounds>(|permute| permute(&mut theirs));
        assert_eq!(ours, theirs, "{} with {} rounds", stringify!($ours), $rounds);
    )+};
}

#[test]
fn every_width_agrees_with_the_keccak_crate() {
    agree!(p200, with_p200, u8, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18);
    agree!(p400, with_p400, u16, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20);
    agree!(p800, with_p800, u32, 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
    agree!(p1600, with_p1600, u64, 1 12 14 23 24);
}

#[test]
fn every_number_of_states_and_rounds_agrees_with_the_model() {
    fn check<const N: usize>(public: fn(&mut [[u64; 25]; N], usize)) {
        for rounds in 1..=24 {
            let start: [_; N] = std::array::from_fn(|index| lanes((8 * rounds + index) as u64));
            let mut expected = start;
            expected.iter_mut().for_each(|state| model::permute(state, rounds));

            let mut states = start;
            public(&mut states, rounds);
            assert_eq!(states, expected, "{N} states, {rounds} rounds");
            for backend in Backend::available() {
                let mut states = start;
                permute_each(backend, &mut states, rounds);
                assert_eq!(states, expected, "{N} states, {rounds} rounds on {backend:?}");
            }
        }
    }
    check(|[state], rounds| keccak_p::p1600(state, rounds));
    check(keccak_p::p1600_x2);
    check(keccak_p::p1600_x4);
    check(keccak_p::p1600_x8);
}

#[test]
#[cfg(panic = "unwind")]
fn a_number_of_rounds_that_does_not_exist_panics() {
    fn check<S: Default>(permute: fn(&mut S, usize), full: usize) {
        for rounds in [0, full + 1, usize::MAX] {
            let panic =
                std::panic::catch_unwind(|| permute(&mut S::default(), rounds)).unwrap_err();
            let expected = format!("this permutation has 1 to {full} rounds, not {rounds}");
            assert_eq!(panic.downcast_ref(), Some(&expected));
        }
    }
    check(keccak_p::p200, 18);
    check(keccak_p::p400, 20);
    check(keccak_p::p800, 22);
    check(keccak_p::p1600, 24);
    check(keccak_p::p1600_x2, 24);
    check(keccak_p::p1600_x4, 24);
    check(keccak_p::p1600_x8, 24);
    check(keccak_p::State::permute, 24);
    check(keccak_p::States::<4>::permute_all, 24);
    check(|states: &mut keccak_p::States<4>, rounds| states.permute(0, rounds), 24);
}

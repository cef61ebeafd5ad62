//! What `zeroize` leaves in memory, read as each block is freed.

use std::hint::black_box;
use std::mem::ManuallyDrop;

use kangarootwelve::{HopMac128, HopMac256, Kt128, Kt256, M14};
use keccak_p::{State, States};
use support::noise;
use turboshake::{TurboShake128, TurboShake256};
use zeroize::{Zeroize, ZeroizeOnDrop};

use crate::spy::watch;

/// Fills both of a tree's sponges.
fn secret() -> Vec<u8> {
    noise(0, 8192 + 500)
}

/// Checks that dropping `value` wipes its `states` of 200 bytes, and all its buffers.
///
/// What may stay is pointers, parameters and padding, which together are smaller than a state.
pub(crate) fn check<T: ZeroizeOnDrop>(states: usize, make: impl Fn() -> T) {
    let (name, may_stay) = (std::any::type_name::<T>(), size_of::<T>() - 200 * states);
    assert!(may_stay < 180, "{name} has too much else for this test to see a state");

    let value = black_box(Box::new(make()));
    let report = watch(|| drop(value));
    assert!(report.nonzero_in_freed_values <= may_stay, "{name}: {report:?}");
    assert_eq!(report.nonzero_in_freed_buffers, 0, "{name}");

    // Without the destructor, every one of those states is there to be seen.
    let undropped = black_box(Box::new(ManuallyDrop::new(make())));
    let report = watch(|| drop(undropped));
    assert!(report.nonzero_in_freed_values > 200 * states - 50, "{name}: {report:?}");
}

macro_rules! fed {
    ($hasher:expr) => {
        || {
            let mut hasher = $hasher;
            hasher.update(&secret());
            hasher
        }
    };
}

#[test]
fn states_are_wiped() {
    check(1, || {
        let mut state = State::new();
        state.permute(12);
        state
    });
    check(8, || {
        let mut states = States::<8>::new();
        states.permute_all(12);
        states
    });
}

#[test]
fn hashers_keys_readers_and_saved_states_are_wiped() {
    check(1, fed!(TurboShake128::new()));
    check(1, fed!(TurboShake256::new()));
    check(2, fed!(Kt128::new()));
    check(2, fed!(Kt256::new()));
    check(2, fed!(M14::new()));
    check(4, fed!(HopMac128::new(&secret())));
    check(4, fed!(HopMac256::new(&secret())));
    check(1, || Kt128::hash(&secret(), b""));
    check(2, || Kt128::new().update(&secret()).export_state());
}

#[test]
fn sponges_in_lock_step_are_wiped() {
    let (secret, domain) = (&secret()[..], turboshake::Domain::DEFAULT);
    check(1, || TurboShake128::hash_each([secret], domain));
    check(4, || TurboShake256::hash_each([secret; 4], domain));
    check(3, || keccak_modes::Shake128::hash_each([secret; 3]));
}

/// A batch's ending is the customization string, of which its groups keep two copies.
#[test]
fn the_ending_of_groups_is_wiped() {
    use keccak_sponge::Suffix;
    use keccak_sponge::internal::{Absorber, Batch, Groups, Params, Rate, Upcoming, width};

    for backend in keccak_p::Backend::available().filter(|&backend| width(backend) > 1) {
        let start = &Absorber::new(Params::new(Rate::of(168).unwrap(), 12), backend);
        let batch = Batch { start, ending: [&[0xAA; 160], &[]], suffix: Suffix::of::<1>() };
        let make = || {
            let mut groups = Groups::new(&batch);
            // After a message of this length, half of the ending is in each of the shared blocks.
            let messages = vec![&[0; 88][..]; width(backend)];
            groups.hash(&messages, &mut [&mut [0; 32]], Upcoming::NONE);
            groups
        };
        let (dropped, undropped) = (Box::new(make()), Box::new(ManuallyDrop::new(make())));
        let left = watch(|| drop(black_box(dropped))).nonzero_in_freed_values;
        assert!(left <= size_of::<Groups>() - 3 * 168 && left < 80, "{backend:?}: {left}");
        assert!(watch(|| drop(black_box(undropped))).nonzero_in_freed_values >= 2 * 160);
    }
}

#[test]
#[cfg(feature = "digest")]
fn the_digest_wrappers_are_wiped() {
    use kangarootwelve::compat::{self, ExtendableOutput, KeyInit, Update};

    check(1, fed!(turboshake::compat::TurboShake128::default()));
    check(1, || turboshake::compat::TurboShake128::default().finalize_xof());
    check(2, fed!(compat::Kt128::default()));
    check(1, || compat::Kt128::default().finalize_xof());
    check(2, fed!(compat::CustomRefKt128::new_customized(b"custom")));
    check(2, fed!(compat::K12_256::default()));
    check(4, fed!(compat::HopMac128::new_from_slice(&secret()).unwrap()));
    #[cfg(feature = "alloc")]
    {
        use compat::digest::CustomizedInit;
        check(2, fed!(compat::CustomKt128::new_customized(&secret())));
    }
}

#[test]
#[cfg(feature = "alloc")]
fn staging_buffers_are_wiped_with_their_clones() {
    let message = noise(0, 100_000);
    for backend in keccak_p::Backend::available() {
        let report = watch(|| {
            let mut hasher = Kt128::with_backend(backend);
            message.chunks(1000).for_each(|piece| _ = hasher.update(piece));
            // A clone whose buffer had to grow would leave the old one behind.
            let mut clone = hasher.clone();
            message.chunks(1000).for_each(|piece| _ = clone.update(piece));
            // Only a buffer that has been used since its last wipe is wiped again.
            drop(hasher.clone());
            clone.reset();
            message.chunks(1000).for_each(|piece| _ = clone.update(piece));
        });
        let buffers = if keccak_p::internal::width(backend) > 1 { 3 } else { 0 };
        assert_eq!((report.freed_buffers, report.nonzero_in_freed_buffers), (buffers, 0));
    }
}

#[test]
#[cfg(feature = "std")]
fn read_buffers_are_wiped() {
    let message = noise(0, 3 << 20);
    let report = watch(|| {
        Kt128::new().update_reader(&message[..]).unwrap();
    });
    assert!(report.freed_buffers > 0);
    assert_eq!(report.nonzero_in_freed_buffers, 0);
}

#[test]
#[cfg(feature = "rayon")]
fn the_threads_read_buffers_are_wiped() {
    let message = noise(0, 9 << 20);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let hash = || _ = Kt128::new().update_reader_rayon(&message[..]).unwrap();
    let report = pool.install(|| watch(hash));
    assert!(report.freed_buffers > 2);
    assert_eq!(report.nonzero_in_freed_buffers, 0);
}

#[test]
fn a_hash_is_wiped_on_request() {
    let mut hash = kangarootwelve::kt128(b"secret");
    hash.zeroize();
    assert_eq!(hash, [0; 32]);
}

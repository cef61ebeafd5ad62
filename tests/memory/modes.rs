//! What `keccak-modes` allocates, and what it wipes.

use keccak_modes::keyak::LunarKeyak;
use keccak_modes::*;
use support::noise;

use crate::spy::watch;

#[test]
fn only_parallel_hash_allocates() {
    let (mut message, mut output) = (noise(0, 50_000), [0; 500]);
    let report = watch(|| {
        Sha3_256::hash_many(&[&message[..]; 9], &mut [[0; 32]; 9]);
        Shake128::hash_each([&message[..], b"short"]).squeeze([&mut output, &mut [0; 500]]);
        Kmac256::new(&message, &message).update(&message).verify(&output).unwrap_err();
        TupleHash128::new(&message).push(&message).finalize_into(&mut output);
        Prg128::new(&message).fetch(&mut output);
        _ = LunarKeyak::new(&[1; 16], &output).unwrap().wrap(&output, &mut message);
    });
    assert_eq!(report.allocations, 0);
}

#[test]
fn parallel_hash_needs_little_memory_at_any_block_size() {
    let message = noise(0, 3 << 20);
    for block_size in [100, 8192, 65_536, 1 << 20, 1 << 30, usize::MAX] {
        let mut hasher = ParallelHash128::new(block_size, b"").unwrap();
        let report = watch(|| {
            message.chunks(5000).for_each(|piece| _ = hasher.update(piece));
            hasher.finalize_into(&mut [0; 32]);
        });
        assert!(report.allocated_bytes <= 1 << 20, "blocks of {block_size}: {report:?}");
    }
}

#[test]
#[cfg(feature = "zeroize")]
fn wiping_leaves_no_state() {
    use keccak_sponge::{Duplex, Sponge, Suffix};

    use crate::wiping::check;

    let secret = &noise(0, 20_000)[..];
    check(1, || Sha3_512::new().update(secret).clone());
    check(1, || Shake128::new().update(secret).clone());
    check(1, || Shake128::hash(secret));
    check(2, || CShake128::new(b"", secret).update(secret).clone());
    check(2, || Kmac256::new(secret, b"").update(secret).clone());
    check(2, || TupleHash128::new(secret).push(secret).clone());
    check(3, || ParallelHash128::new(30_000, secret).unwrap().update(secret).clone());
    check(1, || Prg128::new(secret));
    check(1, || ketje::KetjeMajor::new(&secret[..16], b"").unwrap());
    check(1, || keyak::LakeKeyak::new(&secret[..16], b"").unwrap());
    check(1, || Sponge::<1600>::new(99, 24).unwrap().update(secret).clone());
    check(1, || {
        let mut duplex = Duplex::<1600>::new(1346, 24).unwrap();
        duplex.duplexing(&secret[..9], Suffix::of::<1>(), &mut []).unwrap();
        duplex
    });

    // Its alignment adds more padding than `check` allows.
    let session = std::hint::black_box(Box::new(LunarKeyak::new(&secret[..16], b"").unwrap()));
    assert!(watch(|| drop(session)).nonzero_in_freed_values <= size_of::<LunarKeyak>() - 8 * 200);

    // A narrow state has no pointers or padding, so nothing may stay.
    let session =
        std::hint::black_box(Box::new(ketje::KetjeMinor::new(&secret[..16], b"").unwrap()));
    assert_eq!(watch(|| drop(session)).nonzero_in_freed_values, 0);
}

//! With `zeroize`, a keyed call leaves nothing on the stack that depends on the key.
//!
//! Each call is made with two keys, and the stack below the caller is compared afterwards. So the
//! test need not know in what form a back end keeps its states, or which values it spills.

use std::cell::Cell;
use std::hint::black_box;
use std::mem::MaybeUninit;

use kangarootwelve::{Algorithm, AnyHopMac, HopMac};
use keccak_modes::keyak::Options;
use keccak_modes::{Backend, Kmac128, Kmac256, Prg128, Shake128, ketje, keyak};
use support::noise;

/// More than any call takes, even in a build that is not optimised.
const SCANNED_LEN: usize = 256 << 10;

/// Reads the stack below its caller, and leaves zeros there.
#[inline(never)]
fn take_stack(into: &mut [u32]) {
    let mut stack = MaybeUninit::<[u32; SCANNED_LEN / 4]>::uninit();
    let words = black_box(stack.as_mut_ptr()).cast::<u32>();
    // SAFETY: both have `SCANNED_LEN` bytes. Rust has no defined way to read what earlier calls left
    // there, but `black_box` makes the compiler assume that the array has been written.
    unsafe {
        words.copy_to_nonoverlapping(into[..SCANNED_LEN / 4].as_mut_ptr(), SCANNED_LEN / 4);
        words.write_bytes(0, SCANNED_LEN / 4);
    }
    black_box(words);
}

/// Keeps the call's frames well below those of [`take_stack`] itself, which would overwrite them.
/// The result goes straight to the caller, so that no move leaves a copy of it here.
#[inline(never)]
fn further_down<R>(call: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn in_own_frame<R>(call: impl FnOnce() -> R) -> R {
        call()
    }
    let gap = [0_u8; 1024];
    black_box(&gap);
    in_own_frame(call)
}

/// Each key is used twice, which tells its traces from those of the loop's own counters.
///
/// This has a frame of its own, so that neither the seed nor the address of its noise stays in a register.
/// The call under test would save that register on the stack, where it would seem to follow the key.
#[inline(never)]
fn choose_key(run: usize, key: &mut [u8]) {
    key.copy_from_slice(&noise([1, 2, 2, 1][black_box(run)], key.len()));
}

/// The depth of each word on the dead stack that `call` makes depend on the key.
///
/// `call` gets the key, what `prepare` made of it, and a buffer for output.
fn residue<S, R>(
    key_len: usize,
    prepare: impl Fn(&[u8]) -> S,
    call: impl Fn(&[u8], &mut S, &mut [u8]) -> R,
) -> Vec<usize> {
    let (mut key, mut buffer) = (vec![0; key_len], vec![0; 3000]);
    let mut stacks = vec![vec![0; SCANNED_LEN / 4]; 4];
    for (run, stack) in stacks.iter_mut().enumerate() {
        choose_key(run, &mut key);
        buffer.fill(0);
        let mut state = prepare(&key);
        take_stack(stack);
        let result = further_down(|| call(&key, &mut state, &mut buffer));
        take_stack(stack);
        black_box(&result);
    }
    let follows_key = |&index: &usize| {
        let [first, second, second_again, first_again] = [0, 1, 2, 3].map(|run| stacks[run][index]);
        first != second && (first, second) == (first_again, second_again)
    };
    // Comparing whole pages first is much faster in a build that is not optimised.
    let pages = (0..SCANNED_LEN / 4).step_by(1024).map(|start| start..start + 1024);
    let unequal = pages.filter(|page| stacks[0][page.clone()] != stacks[1][page.clone()]);
    unequal.flatten().filter(follows_key).map(|index| SCANNED_LEN - 4 * index).collect()
}

/// Checks a constructor, and then each of the calls on what it makes.
macro_rules! check {
    ($what:expr, $key_len:expr, |$key:ident| $new:expr, |$state:pat_param, $buffer:pat_param| [$($call:expr),* $(,)?]) => {{
        check!(@one $what, $new, residue($key_len, |_| (), |$key, _, _| $new));
        $(check!(@one $what, $call, residue($key_len, |$key| $new, |_, $state, $buffer| $call));)*
    }};
    ($what:expr, $key_len:expr, |$key:ident| $call:expr) => {
        check!($what, $key_len, |$key| $call, |_, _| [])
    };
    (@one $what:expr, $call:expr, $residue:expr) => {{
        let depths = $residue;
        assert!(depths.is_empty(), "{:?}: {} leaves {depths:?}", $what, stringify!($call));
    }};
}

fn check_clone_from<T: Clone>(key_len: usize, new: impl Fn(&[u8]) -> T) {
    let pair = |key: &[u8]| (new(key), new(key));
    let depths = residue(key_len, pair, |_, (target, source), _| target.clone_from(source));
    assert_eq!(depths, [0; 0], "{}", std::any::type_name::<T>());
}

#[test]
fn clone_from() {
    check_clone_from(32, HopMac::<32>::new);
    check_clone_from(32, |key| AnyHopMac::new(Algorithm::Kt256, key).unwrap());
    check_clone_from(32, |key| Kmac128::new(key, b""));
}

#[test]
fn an_unkeyed_hash_of_a_secret_is_seen() {
    for backend in Backend::available() {
        let hash = |secret: &[u8], _: &mut (), output: &mut [u8]| {
            Shake128::with_backend(backend).update(secret).clone().finalize_xof().squeeze(output);
        };
        assert!(!residue(32, |_| (), hash).is_empty(), "{backend:?}");
    }
}

fn hopmac_of<const N: usize>() {
    // The outer hash is a tree for the long keys: for one only once the inner digest follows it. The
    // longest fills the sliced kernel in both of its ways.
    for key_len in [32, 500, 8190, 80_000, 270_000] {
        for backend in Backend::available() {
            let what = (backend, key_len);
            check!(what, key_len, |key| HopMac::<N>::with_backend(key, backend), |mac, _| [
                mac.clone(),
                mac.finalize(),
                mac.finalize_xof(),
                mac.verify(&[0; N]),
                mac.verify_truncated(&[0; 5000]),
            ]);
            let reader = |key: &[u8]| HopMac::<N>::with_backend(key, backend).finalize_xof();
            for len in [5, 3000] {
                let depths = residue(key_len, reader, |_, reader, output| {
                    reader.squeeze(&mut output[..len]);
                });
                assert_eq!(depths, [0; 0]);
            }
        }
    }
}

/// The key's length decides which of the engine's routes the outer hash takes.
fn mac_many_of<const N: usize>() {
    // It ends inside a block, with and without room for the digest; at a block's end; and in a leaf.
    for key_len in [32, 120, 160, 136, 168, 500, 8190, 80_000, 270_000] {
        // The last count is more than `mac_many` takes at a time.
        for (count, tag_len) in [(1, 32), (3, 200), (8, 32), (19, 200), (70, 32)] {
            let (messages, tags) =
                (vec![b"message"; count], Cell::new(vec![vec![0; tag_len]; count]));
            check!((count, key_len), key_len, |key| {
                let mut room = tags.take();
                HopMac::<N>::mac_many(key, &messages, b"", &mut room);
                tags.set(room);
            });
        }
    }
}

/// The deepest route: a group of unequal messages fills while earlier ones run as jobs. Here the
/// messages are the secret, since the deepest buffers hold only them.
#[test]
fn groups_that_fill_while_jobs_run() {
    use keccak_sponge::Suffix;
    use keccak_sponge::internal::{Absorber, Batch, Depth, Params, Rate, wipe_stack_after};

    // Outputs of another length than the first make jobs of the messages.
    let is_job = |index: usize| (1..=40).contains(&index);
    let tags = (0..100).map(|index| vec![0; 32 + usize::from(is_job(index))]);
    let tags = Cell::new(tags.collect::<Vec<_>>());
    for (backend, job_len) in Backend::available().flat_map(|each| [(each, 400), (each, 8000)]) {
        let start = &Absorber::new(Params::new(Rate::Bytes168, 12), backend);
        let batch = Batch { start, ending: [&[]; 2], suffix: Suffix::of::<1>() };
        let len = |index: usize| if is_job(index) { job_len } else { 700 + index % 8 };
        check!(backend, 8000, |secret| {
            let messages: Vec<_> = (0..100).map(|index| &secret[..len(index)]).collect();
            let mut room = tags.take();
            wipe_stack_after(Depth::Batch, || batch.hash(&messages, &mut room));
            tags.set(room);
        });
    }
}

#[test]
fn the_key_of_mac_many() {
    mac_many_of::<32>();
    mac_many_of::<64>();
    check!("AnyHopMac", 32, |key| {
        // The tags depend on the key, so they must not be on the stack.
        AnyHopMac::mac_many(Algorithm::Kt128, key, &[b"message"; 9], b"", &mut vec![vec![0; 32]; 9])
    });
}

#[test]
fn hopmac() {
    hopmac_of::<32>();
    hopmac_of::<64>();
    for algorithm in [Algorithm::Kt128, Algorithm::Kt256] {
        check!(algorithm, 32, |key| AnyHopMac::new(algorithm, key), |mac, _| [
            mac.as_ref().unwrap().clone(),
            mac.as_ref().unwrap().finalize_xof(),
        ]);
    }
}

#[test]
fn kmac() {
    let (long, uneven) = (noise(0, 1000), [0, 1, 200, 400, 3, 5, 900].map(|len| noise(0, len)));
    // These reach the sliced kernel: as jobs, and as groups whose last blocks differ.
    let jobs: Vec<_> = (0..40).map(|index| noise(0, 1500 + 170 * index)).collect();
    let short: Vec<_> = (0..40).map(|index| noise(0, 400 + index)).collect();
    for backend in Backend::available() {
        check!(backend, 500, |key| Kmac256::with_backend(key, b"custom", backend));
        check!(backend, 32, |key| Kmac128::with_backend(key, b"", backend), |mac, _| [
            mac.clone(),
            _ = mac.update(&long),
            _ = mac.update(&long[..5]),
            _ = mac.reset(),
            mac.finalize_xof(),
            mac.verify(&long),
        ]);
        check!(backend, 32, |key| Kmac128::with_backend(key, b"", backend), |mac, output| [
            mac.finalize_into(output),
            mac.finalize_many::<32>(&[&long; 19], &mut output.as_chunks_mut().0[..19]),
            mac.finalize_many::<32>(&jobs, &mut output.as_chunks_mut().0[..40]),
            mac.finalize_many::<32>(&short, &mut output.as_chunks_mut().0[..40]),
            mac.finalize_many::<200>(&uneven, &mut output.as_chunks_mut().0[..7]),
        ]);
        let reader = |key: &[u8]| Kmac128::with_backend(key, b"", backend).finalize_xof();
        for len in [5, 3000] {
            let depths =
                residue(32, reader, |_, reader, output| reader.squeeze(&mut output[..len]));
            assert_eq!(depths, [0; 0]);
        }
    }
}

#[test]
fn the_generator() {
    for backend in Backend::available() {
        check!(backend, 500, |seed| Prg128::with_backend(seed, backend), |prg, buffer| [
            prg.feed(buffer),
            prg.fetch(buffer),
        ]);
        check!(backend, 32, |seed| Prg128::with_backend(seed, backend), |prg, _| [prg.forget()]);
        let with_output_ready = |seed: &[u8]| {
            let mut prg = Prg128::with_backend(seed, backend);
            prg.fetch(&mut [0; 3]);
            prg
        };
        let depths = residue(32, with_output_ready, |_, prg, output| prg.fetch(&mut output[..7]));
        assert_eq!(depths, [0; 0]);
    }
}

/// A build that is not optimised wipes the most. docs/platforms.md promises this size.
#[test]
fn the_deepest_wipes_fit_a_stack_of_160_kib() {
    let work = || {
        let (mut tags, key, options) = ([[0; 32]; 9], &[1; 16], Options::new());
        HopMac::<32>::mac_many(key, &[b"message"; 9], b"", &mut tags);
        assert_eq!(HopMac::<32>::new(key).update(b"message").finalize(), tags[8]);
        Kmac128::new(key, b"").finalize_many(&[b"message"; 9], &mut tags);
        assert!(Kmac128::new(key, b"").update(b"message").verify(&tags[8]).is_ok());
        assert!(keyak::LunarKeyak::verify_start_tag(key, b"", options, &[0; 16]).is_err());
    };
    std::thread::Builder::new().stack_size(160 << 10).spawn(work).unwrap().join().unwrap();
}

/// Checks a cipher's constructor, and both directions of its session.
macro_rules! check_session {
    ($what:expr, |$key:ident| $new:expr) => {
        check!($what, 16, |$key| $new, |session, buffer| [
            session.as_mut().unwrap().wrap(&[1; 500], buffer),
            session.as_mut().unwrap().unwrap(&[1; 500], buffer, &[0; 16]),
        ])
    };
}

#[test]
fn ketje() {
    macro_rules! each {
        ($($name:ident),+) => {$(
            let name = stringify!($name);
            check_session!(name, |key| ketje::$name::with_tag_len::<12>(key, b"nonce"));
            for backend in Backend::available() {
                check_session!((name, backend), |key| ketje::$name::with_backend(key, b"", backend));
            }
        )+};
    }
    each!(KetjeJr, KetjeSr, KetjeMinor, KetjeMajor);
    check_session!("a long tag", |key| ketje::KetjeMajor::with_tag_len::<4096>(key, b""));
}

#[test]
fn keyak() {
    macro_rules! each {
        ($($name:ident),+) => {$(
            for backend in Backend::available() {
                let (what, options) = ((stringify!($name), backend), Options::new().backend(backend));
                check_session!(what, |key| keyak::$name::with_options(key, b"", options.forget(true)));
                check!(what, 16, |key| keyak::$name::with_start_tag(key, b"", options));
                check!(what, 16, |key| keyak::$name::verify_start_tag(key, b"", options, &[0; 16]));
            }
        )+};
    }
    each!(RiverKeyak, LakeKeyak, SeaKeyak, OceanKeyak, LunarKeyak);
}

#[test]
#[cfg(all(feature = "aead", feature = "digest", feature = "rand_core"))]
fn the_types_with_the_traits_of_other_crates() {
    use keccak_modes::compat::aead::AeadInOut;
    use keccak_modes::compat::digest::{FixedOutputReset, KeyInit};
    use keccak_modes::compat::rand_core::SeedableRng;

    macro_rules! macs {
        ($($mac:ty),+) => {$(
            check!(stringify!($mac), 32, |key| <$mac>::new_from_slice(key));
            check_clone_from(32, |key| <$mac>::new_from_slice(key).unwrap());
            check!(stringify!($mac), 32, |key| <$mac>::new(key.try_into().unwrap()), |mac, tag| [
                mac.finalize_into_reset((&mut tag[..32]).try_into().unwrap()),
            ]);
            check!(stringify!($mac), 32, |key| <$mac>::new(key.try_into().unwrap()), |mac, _| [
                mac.clone(),
            ]);
        )+};
    }
    macs!(kangarootwelve::compat::HopMac128, keccak_modes::compat::Kmac128);

    macro_rules! ciphers {
        ($($name:ident),+) => {$({
            use keccak_modes::compat::$name;
            let (what, nonce, tag) = (stringify!($name), Default::default(), Default::default());
            check!(what, 16, |key| $name::new_from_slice(key));
            check_clone_from(16, |key| $name::new_from_slice(key).unwrap());
            check!(what, 16, |key| $name::new(key.try_into().unwrap()), |cipher, buffer| [
                cipher.encrypt_inout_detached(&nonce, b"", buffer.into()),
                cipher.decrypt_inout_detached(&nonce, b"", buffer.into(), &tag),
            ]);
        })+};
    }
    ciphers!(KetjeSr, KetjeMajor, LakeKeyak, LunarKeyak);

    let seed = |key: &[u8]| <[u8; 32]>::try_from(key).unwrap();
    assert_eq!(residue(32, seed, |_, seed, _| Prg128::from_seed(*seed)), [0; 0]);
    check!("Prg128", 32, |seed| Prg128::new(seed), |prg, _| [
        Prg128::from_rng(prg),
        Prg128::try_from_rng(prg),
        prg.fork(),
        prg.try_fork(),
    ]);
}

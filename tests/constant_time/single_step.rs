//! Valgrind cannot run AVX-512, so this single-steps the fastest back end on the real CPU: other
//! secrets must run the very same instructions. It sees branches, but not addresses.

use std::arch::asm;
use std::cell::RefCell;
use std::hint::black_box;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use kangarootwelve::{Backend, Hash, HopMac128, Kt128};
use support::{Function, Setup, noise};

const TRAP_FLAG: i32 = 0x100;

static STEPS: AtomicU64 = AtomicU64::new(0);
static PATH_HASH: AtomicU64 = AtomicU64::new(0);

extern "C" fn on_step(_: libc::c_int, _: *mut libc::siginfo_t, context: &libc::ucontext_t) {
    let address = context.uc_mcontext.gregs[libc::REG_RIP as usize] as u64;
    let mixed = (PATH_HASH.load(Relaxed) ^ address).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    PATH_HASH.store(mixed.rotate_left(29), Relaxed);
    STEPS.fetch_add(1, Relaxed);
}

/// How many instructions `action` runs, and a hash of their addresses.
#[inline(never)]
fn trace(action: &dyn Fn(&[u8]), secret: &[u8]) -> (u64, u64) {
    // SAFETY: zeros are a valid `sigaction`, and the handler touches only atomics. While the trap
    // flag is set, the CPU raises SIGTRAP on this thread after each instruction.
    unsafe {
        let mut handler: libc::sigaction = std::mem::zeroed();
        handler.sa_sigaction = on_step as *const () as usize;
        handler.sa_flags = libc::SA_SIGINFO;
        assert_eq!(libc::sigaction(libc::SIGTRAP, &handler, std::ptr::null_mut()), 0);

        asm!("pushfq", "or qword ptr [rsp], {}", "popfq", const TRAP_FLAG);
        action(secret);
        asm!("pushfq", "and qword ptr [rsp], {}", "popfq", const !TRAP_FLAG);
    }
    (STEPS.swap(0, Relaxed), PATH_HASH.swap(0, Relaxed))
}

fn takes_one_path(len: usize, action: impl Fn(&[u8])) -> bool {
    // One buffer holds each secret in turn, since `memcpy` branches on alignment.
    let mut buffer = vec![0; len];
    // The first call may detect the CPU.
    action(&buffer);
    let traces = [vec![0; len], vec![0xFF; len], noise(0, len)].map(|secret| {
        buffer.copy_from_slice(&secret);
        trace(&action, &buffer)
    });
    assert!(traces[0].0 > 0, "no instruction was traced");
    traces == [traces[0]; 3]
}

/// The digests would be the same if these routes missed the sliced kernel, which takes a quarter fewer
/// instructions. Run it alone, because the handler has one trace for all threads.
#[test]
#[ignore = "for a release build on a real CPU: run scripts/evidence/constant-time.sh"]
fn long_input_reaches_the_sliced_kernel() {
    let backend = Backend::available().find(|backend| backend.name() == "avx2").expect("AVX2");
    let (hasher, bytes) = (RefCell::new(Kt128::with_backend(backend)), noise(0, 16 * 8192));
    let update = |bytes: &[u8]| _ = hasher.borrow_mut().update(bytes);
    let steps_a_chunk = |count: u64| trace(&update, &bytes[..count as usize * 8192]).0 / count;

    // The first update has S₀, so it gets a head start. The second is a group of leaves.
    let [as_jobs, as_a_group, four_way] = [16, 16, 4].map(steps_a_chunk);
    assert!(as_jobs.max(as_a_group) < four_way * 9 / 10, "{as_jobs}, {as_a_group}, {four_way}");
}

/// Run it alone too.
#[test]
#[ignore = "for a release build on a real CPU: run scripts/evidence/constant-time.sh"]
fn the_fastest_back_end_takes_one_path() {
    let backend = Backend::detect();
    println!("back end: {}", backend.name());

    let planted = |secret: &[u8]| _ = black_box(secret == black_box(&[0; 32][..]));
    assert!(!takes_one_path(32, planted), "`==` on bytes went unnoticed");

    for setup in Function::UNKEYED.map(Setup::plain) {
        for count in [1, 2, 4, 8, 16] {
            let batch = |secret: &[u8]| {
                let mut outputs = [[0; 200]; 16];
                setup.hash_many(
                    backend,
                    &secret.as_chunks::<200>().0[..count],
                    &mut outputs[..count],
                );
                let mut digests = [[0; 32]; 16];
                let unequal: [_; 16] = std::array::from_fn(|at| &secret[2 * at..][..60 + at]);
                setup.hash_many(backend, &unequal[..count], &mut digests[..count]);
                black_box((outputs, digests));
            };
            assert!(takes_one_path(16 * 200, batch), "{count} messages of {:?}", setup.function);
        }
    }

    let verify = |secret: &[u8]| {
        let (key, tag) = (&secret[..32], &secret[32..64]);
        _ = black_box(HopMac128::new(key).update(secret).verify(tag));
    };
    assert!(takes_one_path(8 * 8192 + 200, verify));
    assert!(takes_one_path(64, |secret| _ = black_box(kangarootwelve::kt128(secret))));
    let through_hex = |secret: &[u8]| {
        let text = Hash::<32>::try_from(secret).unwrap().to_hex();
        _ = black_box(Hash::<32>::from_hex(black_box(&text)));
    };
    assert!(takes_one_path(32, through_hex));
    assert!(takes_one_path(200, crate::modes::use_each_secret));
}

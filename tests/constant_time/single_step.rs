//! Valgrind cannot run AVX-512, so this single-steps the fastest back end on the real CPU: other
//! secrets must run the very same instructions. It sees branches, but not addresses.

use std::arch::asm;
use std::cell::RefCell;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use kangarootwelve::{Backend, Kt128};
use support::noise;
use traced::SECRET_LEN;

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

fn takes_one_path(action: impl Fn(&[u8; SECRET_LEN])) -> bool {
    let action = |secret: &[u8]| action(secret.try_into().unwrap());
    // One buffer holds each secret in turn, since `memcpy` branches on alignment.
    let mut buffer = vec![0; SECRET_LEN];
    // The first call may detect the CPU.
    action(&buffer);
    let secrets = [vec![0; SECRET_LEN], vec![0xFF; SECRET_LEN], noise(0, SECRET_LEN)];
    let traces = secrets.each_ref().map(|secret| {
        buffer.copy_from_slice(secret);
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

    assert!(!takes_one_path(traced::leak), "the planted leak went unnoticed");
    assert!(takes_one_path(|secret| traced::use_secret(backend, secret)));
}

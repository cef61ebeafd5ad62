//! The secrets are marked as undefined memory. Valgrind follows that mark through every
//! instruction, and counts an error when it decides a jump or forms an address.

use std::hint::black_box;

use kangarootwelve::{Backend, Hash, HopMac, VerifyError};
use support::{Function, Setup, noise};

/// The numbers of Valgrind's client requests.
const RUNNING_ON_VALGRIND: usize = 0x1001;
const COUNT_ERRORS: usize = 0x1201;
const MAKE_MEM_UNDEFINED: usize = 0x4D43_0001;
const MAKE_MEM_DEFINED: usize = 0x4D43_0002;
const GET_VBITS: usize = 0x4D43_0008;

fn request(code: usize, [first, second, third]: [usize; 3]) -> usize {
    let (block, mut result) = ([code, first, second, third, 0, 0], 0);
    // SAFETY: the rotations add up to 128 bits, so on a real CPU this changes only the flags.
    // Valgrind recognises it, reads the block, and writes only where the request says.
    unsafe {
        std::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") block.as_ptr(),
            inout("rdx") result,
        );
    }
    result
}

fn mark<T: ?Sized>(code: usize, value: &mut T) {
    request(code, [(&raw mut *value).expose_provenance(), size_of_val(value), 0]);
}

pub(crate) fn secret(seed: u64, len: usize) -> Vec<u8> {
    let mut bytes = noise(seed, len);
    mark(MAKE_MEM_UNDEFINED, &mut bytes[..]);
    bytes
}

/// Makes a result public. It must have come from a secret, or Valgrind had nothing to follow.
#[track_caller]
pub(crate) fn reveal<T>(mut value: T) -> T {
    let mut undefined_bits = 0_u8;
    let addresses =
        ((&raw mut value).expose_provenance(), (&raw mut undefined_bits).expose_provenance());
    assert_eq!(request(GET_VBITS, [addresses.0, addresses.1, 1]), 1);
    assert_ne!(undefined_bits, 0, "the result does not depend on a secret");
    mark(MAKE_MEM_DEFINED, &mut value);
    value
}

pub(crate) fn leaks(action: impl FnOnce()) -> usize {
    assert_ne!(request(RUNNING_ON_VALGRIND, [0; 3]), 0, "run scripts/evidence/constant-time.sh");
    assert!(Backend::available().any(|backend| backend.name() == "avx2"), "this needs AVX2");
    let before = request(COUNT_ERRORS, [0; 3]);
    action();
    request(COUNT_ERRORS, [0; 3]) - before
}

/// These reach part blocks, the single node, and the kernels of each width.
const LENGTHS: [usize; 8] = [1, 135, 168, 1000, 8192, 2 * 8192 + 5, 4 * 8192, 9 * 8192 + 77];

fn secret_setup(function: Function, len: usize) -> Setup {
    let extra = if function.is_turboshake() { vec![0x1F] } else { secret(1, len % 300) };
    Setup { function, extra, key: secret(2, len) }
}

#[test]
#[ignore = "needs Valgrind"]
fn hashing() {
    let hash = |setup: &Setup, backend: Backend, message: &[u8]| {
        let mut output = [0; 400];
        setup.hash(backend, message).squeeze(&mut output);
        reveal(output);

        let mut hasher = setup.hasher(backend);
        message.chunks(1001).for_each(|piece| hasher.update(piece));
        black_box(hasher.export());
        hasher.duplicate().finalize(&setup.extra).squeeze(&mut output);
        reveal(output);
    };
    for backend in Backend::available() {
        println!("back end: {}", backend.name());
        for function in Function::ALL {
            for len in LENGTHS {
                let count = leaks(|| hash(&secret_setup(function, len), backend, &secret(0, len)));
                assert_eq!(count, 0, "{function:?} of {len} bytes on {backend:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs Valgrind"]
fn batches() {
    let unequal = LENGTHS.map(|len| secret(0, len));
    let equal = LENGTHS.map(|_| secret(0, 33));
    for backend in Backend::available() {
        for setup in Function::UNKEYED.map(|function| secret_setup(function, 5)) {
            for messages in [&unequal, &equal] {
                let mut outputs = [[0; 400]; LENGTHS.len()];
                assert_eq!(leaks(|| setup.hash_many(backend, messages, &mut outputs)), 0);
                _ = outputs.map(reveal);
            }
            // Whole groups of each width, of equal and of unequal lengths, and a part-filled one. The
            // last are jobs that are long enough for the sliced kernel.
            for (shortest, step) in [(5, 0), (205, 0), (705, 0), (140, 1), (1400, 90)] {
                let messages: Vec<_> =
                    (0..27).map(|index| secret(0, shortest + step * index)).collect();
                let mut outputs = [[0; 32]; 27];
                assert_eq!(leaks(|| setup.hash_many(backend, &messages, &mut outputs)), 0);
                _ = outputs.map(reveal);
            }
        }
    }
}

#[test]
#[ignore = "needs Valgrind"]
#[cfg(feature = "rayon")]
fn threads_and_readers() {
    let (mut hasher, message) = (kangarootwelve::Kt128::new(), secret(0, 5 << 20));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    let hash = || hasher.update_rayon(&message).update_reader_rayon(&message[..]).map(drop);
    assert_eq!(leaks(|| pool.install(hash).unwrap()), 0);
    reveal(hasher.finalize());
}

/// The sliced kernel does not clear its memory. If what was there could reach a result, Valgrind would
/// count that as a secret too, and raise false alarms in users' programs.
#[test]
#[ignore = "needs Valgrind"]
fn public_input_gives_public_output() {
    let (setup, message) = (Setup::plain(Function::Kt128), noise(0, 33 * 8192));
    for len in [0, 5, 64, 700, 16 * 8192, message.len()] {
        for output_len in [32, 40, 200] {
            let (expected, mut outputs) =
                (setup.model(&message[..len], output_len), vec![vec![0; output_len]; 16]);
            let hash_and_compare = || {
                setup.hash_many(Backend::detect(), &[&message[..len]; 16], &mut outputs);
                assert!(outputs.iter().all(|output| *output == expected));
                assert_eq!(kangarootwelve::kt128(&message[..len]), expected[..32]);
            };
            assert_eq!(leaks(hash_and_compare), 0, "{len} bytes to {output_len}");
        }
    }
}

/// Two secret arrays that differ at `index`, if it is in range.
fn secret_pair<const N: usize>(index: usize) -> [[u8; N]; 2] {
    let mut pair = [[7; N], std::array::from_fn(|other| 7 + u8::from(other == index))];
    mark(MAKE_MEM_UNDEFINED, &mut pair);
    pair
}

#[test]
#[ignore = "needs Valgrind"]
fn comparing_and_printing_hashes() {
    fn check<const N: usize>() {
        for index in [0, N - 1, N] {
            let [left, right] = secret_pair::<N>(index);
            let hash = Hash::from(left);
            for is_equal in [hash == Hash::from(right), hash == right, hash == right[..]] {
                assert_eq!(reveal(is_equal), index == N);
            }
            black_box(format!("{hash} {hash:X} {}", hash.to_hex()));
        }
    }
    assert_eq!(leaks(check::<32>) + leaks(check::<64>), 0);
}

#[test]
#[ignore = "needs Valgrind"]
fn verifying() {
    fn check<const N: usize>() {
        for backend in Backend::available() {
            let mut mac = HopMac::<N>::with_backend(&secret(0, 32), backend);
            let (custom, forged) = (secret(1, 10), secret(2, N));
            let tag = mac.update(&secret(3, 10_000)).finalize();
            assert_eq!(reveal(mac.verify(tag.as_bytes())), Ok(()));
            assert_eq!(reveal(mac.verify(&forged)), Err(VerifyError::Mismatch));
            let short: &[u8; 16] = tag.as_bytes().first_chunk().unwrap();
            assert_eq!(reveal(mac.verify_truncated(short)), Ok(()));
            let messages = [secret(4, 64), secret(5, 200), secret(6, 9000)];
            HopMac::<N>::mac_many(&secret(0, 32), &messages, &custom, &mut [[0; N]; 3]);
            let tag = mac.finalize_custom(&custom);
            assert_eq!(reveal(mac.verify_custom(tag.as_bytes(), &custom)), Ok(()));
        }
    }
    assert_eq!(leaks(check::<32>) + leaks(check::<64>), 0);
}

#[test]
#[ignore = "needs Valgrind"]
fn planted_faults_are_caught() {
    let [left, right] = secret_pair::<32>(31);
    let compare_bytes = || _ = black_box(black_box(&left[..]) == black_box(&right[..]));
    assert!(leaks(compare_bytes) > 0, "`==` on bytes went unnoticed");

    let look_up = || _ = black_box(black_box(&[1_u8; 256])[usize::from(left[0])]);
    assert!(leaks(look_up) > 0, "a secret index went unnoticed");
}

/// The verdict is public, but Valgrind cannot know that. So this runs with the planted faults, where an error is
/// no failure. A table or a branch for each digit would give 64.
#[test]
#[ignore = "needs Valgrind"]
fn parsing_hex_branches_only_on_its_verdict_unlike_a_planted_fault() {
    let mut text = "09afAF12".repeat(8);
    mark(MAKE_MEM_UNDEFINED, text.as_mut_str());
    assert_eq!(leaks(|| _ = black_box(Hash::<32>::from_hex(black_box(&text)))), 1);
}

//! With `zeroize`, a keyed call leaves nothing on the stack that depends on the key. This is
//! tests/memory/dead_stack.rs for a chip, where far less stack is wiped.

#![no_std]
#![no_main]

mod harness;

use core::hint::black_box;

use cortex_m::register::msp;
use cortex_m_semihosting::{debug, hprintln};
use kangarootwelve::{HopMac128, HopMac256};
use keccak_modes::ketje::{KetjeJr, KetjeMajor};
use keccak_modes::keyak::{LakeKeyak, Options, SeaKeyak};
use keccak_modes::{Kmac128, Prg128, Shake128};

const SCANNED_LEN: u32 = 12 * 1024;

/// A checksum of the stack that `call` leaves below this function.
#[inline(never)]
fn stack_after<R>(key: &[u8], call: fn(&[u8]) -> R) -> u32 {
    let top = msp::read();
    let mut address = top;
    while address > top - SCANNED_LEN {
        address -= 4;
        // SAFETY: this is RAM below the stack pointer and above the statics. Interrupts are off,
        // and the loop calls nothing.
        unsafe { (address as *mut u32).write_volatile(0) };
    }
    let result = black_box(call)(key);
    let mut checksum = 0_u32;
    while address < top {
        // SAFETY: as above.
        let word = unsafe { (address as *const u32).read_volatile() };
        checksum = (checksum.rotate_left(5) ^ word).wrapping_mul(0x0101_0193);
        address += 4;
    }
    black_box(&result);
    checksum
}

#[inline(never)]
fn leaves_a_trace<R>(call: fn(&[u8]) -> R) -> bool {
    // Both runs are made from one place and with one buffer, and what differs between them is kept in
    // memory. A register would be saved on the stack by the call.
    let (mut key, mut checksums) = ([0; 16], [0; 2]);
    while black_box(&mut key)[0] < 2 {
        let checksum = stack_after(&key, call);
        checksums[usize::from(key[0])] = checksum;
        key = [key[0] + 1; 16];
    }
    checksums[0] != checksums[1]
}

macro_rules! check {
    ($(|$key:ident| $call:expr,)+) => {
        $(assert!(!leaves_a_trace(|$key| $call), "{}", stringify!($call));)+
    };
}

/// Has a session refuse a message, which leaves zeros in the buffer.
macro_rules! refuse {
    ($session:expr) => {{
        let mut buffer = [0; 50];
        $session.as_mut().unwrap().unwrap(b"header", &mut buffer, &[0; 16]).unwrap_err();
        black_box(&buffer);
    }};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    assert!(leaves_a_trace(Shake128::hash), "the scan must see what is not wiped");
    check! {
        |key| HopMac128::new(key),
        |key| HopMac256::new(key).clone(),
        |key| HopMac256::new(key).verify(&[0; 64]),
        |key| HopMac128::new(key).finalize_xof(),
        |key| HopMac128::mac_many(key, &["one", "two"], b"", &mut [[0; 0]; 2]),
        |key| Kmac128::new(key, b""),
        |key| Kmac128::new(key, b"").update(&[0; 200]).verify(&[0; 32]),
        |key| Kmac128::new(key, b"").finalize_many(&["one", "two"], &mut [[0; 0]; 2]),
        |key| Prg128::new(key),
        |key| Prg128::new(key).forget(),
        |key| KetjeJr::new(key, b""),
        |key| KetjeMajor::new(key, b""),
        |key| refuse!(KetjeMajor::new(key, b"")),
        |key| LakeKeyak::with_start_tag(key, b"", Options::new().forget(true)),
        |key| SeaKeyak::with_start_tag(key, b"", Options::new()),
        |key| refuse!(SeaKeyak::new(key, b"")),
    }
    hprintln!("no keyed call left its key on the stack");
    harness::exit(debug::EXIT_SUCCESS)
}

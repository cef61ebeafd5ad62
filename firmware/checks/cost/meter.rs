//! Measures one hash of 64 KiB, and prints four numbers in hex: timer ticks, bytes of stack, bytes
//! of flash in the whole program, and the start of the digest.
//!
//! It uses neither `core::fmt` nor `memcpy`, so that a hash which needs them pays for their flash.

#[path = "../pattern.rs"]
mod pattern;

use core::hint::black_box;
use core::panic::PanicInfo;

use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::peripheral::{Peripherals, SYST};
use cortex_m::register::msp;
use cortex_m_semihosting::{debug, nr, syscall1};

static MESSAGE: [u8; 65_536] = pattern::pattern();

/// What the free stack is filled with, to see afterwards how much of it was written.
const PAINT: u32 = 0xA5C3_5A3C;
const PAINTED_LEN: u32 = 12 * 1024;

unsafe extern "C" {
    /// Where the code and the constants end. Flash starts at 0.
    static __sidata: u8;
}

/// Runs `hash`, which keeps its hasher on the stack.
pub fn measure(hash: fn(&[u8]) -> [u8; 32]) -> ! {
    // SAFETY: nothing else in this program uses a peripheral.
    let mut timer = unsafe { Peripherals::steal() }.SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(0xFF_FFFF);
    timer.clear_current();
    timer.enable_counter();
    while SYST::get_current() == 0 {}

    let top = msp::read();
    let mut address = top;
    while address > top - PAINTED_LEN {
        address -= 4;
        // SAFETY: this is RAM below the stack pointer and above the statics. Interrupts are off,
        // and the loop calls nothing.
        unsafe { (address as *mut u32).write_volatile(PAINT) };
    }

    let start = SYST::get_current();
    let digest = black_box(hash)(black_box(&MESSAGE));
    let ticks = start - SYST::get_current();

    // SAFETY: as above. The loop ends at the latest in this function's own frame.
    while unsafe { (address as *const u32).read_volatile() } == PAINT {
        address += 4;
    }

    let [a, b, c, d, ..] = digest;
    for number in
        [ticks, top - address, &raw const __sidata as u32, u32::from_be_bytes([a, b, c, d])]
    {
        for shift in (0..8).rev() {
            print(b"0123456789abcdef"[(number >> (4 * shift)) as usize % 16]);
        }
        print(b' ');
    }
    print(b'\n');
    exit(debug::EXIT_SUCCESS)
}

fn print(character: u8) {
    // SAFETY: this semihosting call reads one byte at the address.
    unsafe { syscall1(nr::WRITEC, &raw const character as usize) };
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

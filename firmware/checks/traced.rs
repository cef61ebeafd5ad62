//! tests/traced/program.rs for a chip. scripts/evidence/constant-time.sh has qemu put its input in the flash.

#![no_std]
#![no_main]

mod harness;

use cortex_m_semihosting::{debug, hprintln};
use traced::SECRET_LEN;

const INPUT_ADDRESS: usize = 0x2_8000;

#[cortex_m_rt::entry]
fn main() -> ! {
    // SAFETY: this is within the flash of memory.x, and nothing writes to it. qemu refuses to start if the
    // program itself reaches so far.
    let input = unsafe { &*(INPUT_ADDRESS as *const [u8; SECRET_LEN + 1]) };
    traced::run(input, |backend| hprintln!("{}", backend));
    harness::exit(debug::EXIT_SUCCESS)
}

//! Reports to the emulator how a check ended.

use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, heprintln};

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    heprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

pub fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

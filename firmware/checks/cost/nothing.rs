//! The meter alone. Its flash is subtracted from that of the others.

#![no_std]
#![no_main]

mod meter;

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::measure(|_| [0; 32])
}

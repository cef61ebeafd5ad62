//! The cost of the one-shot function.

#![no_std]
#![no_main]

mod meter;

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::measure(|message| kangarootwelve::kt128(message).into())
}

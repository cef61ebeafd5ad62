//! The cost of the incremental hasher.

#![no_std]
#![no_main]

mod meter;

use kangarootwelve::Kt128;

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::measure(|message| Kt128::new().update(message).finalize().into())
}

//! The cost of the incremental hasher with a reader for its output.

#![no_std]
#![no_main]

mod meter;

use kangarootwelve::Kt128;

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::measure(|message| {
        let mut digest = [0; 32];
        Kt128::new().update(message).finalize_xof().squeeze(&mut digest);
        digest
    })
}

//! The cost of the hasher in RustCrypto's `k12`.

#![no_std]
#![no_main]

mod meter;

use k12::{ExtendableOutput, Kt128, Update};

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::measure(|message| {
        let (mut hasher, mut digest) = (Kt128::default(), [0; 32]);
        hasher.update(message);
        hasher.finalize_xof_into(&mut digest);
        digest
    })
}

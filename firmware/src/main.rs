//! A boot loader's check of an update: hash the image a page at a time, and start it only if the
//! digest is the one in its manifest.
//!
//! It needs no allocator, and no more RAM than one page and the hasher. To run it under qemu:
//!
//! ```sh
//! rustup target add thumbv7em-none-eabihf
//! cargo run --profile size
//! ```

#![no_std]
#![no_main]

mod storage;

use core::panic::PanicInfo;

use cortex_m_semihosting::{debug, heprintln, hprintln};
use kangarootwelve::{Hash, Kt128};

use crate::storage::{PAGE_LEN, Storage};

/// What an image must be. A digest only shows that the two belong together, so the manifest must
/// itself be trusted: signed, or kept in protected flash.
struct Manifest {
    len: usize,
    /// As `k12sum image.bin` prints it.
    digest: &'static str,
}

const MANIFEST: Manifest = Manifest {
    len: 83_521,
    digest: "8701045e22205345ff4dda05555cbb5c3af1a771c2b89baef37db43d9998b9fe",
};

/// Whether `storage` begins with the image that `manifest` describes.
fn verify(storage: &Storage, manifest: &Manifest) -> bool {
    let mut hasher = Kt128::new();
    let mut page = [0; PAGE_LEN];
    for address in (0..manifest.len).step_by(PAGE_LEN) {
        storage.read(address, &mut page);
        hasher.update(&page[..PAGE_LEN.min(manifest.len - address)]);
    }
    manifest.digest.parse::<Hash<32>>().is_ok_and(|expected| hasher.finalize() == expected)
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut storage = Storage::with_image();
    assert!(verify(&storage, &MANIFEST), "a sound image was refused");
    hprintln!("sound image: accepted");

    storage.flip_a_bit_at(50_000);
    assert!(!verify(&storage, &MANIFEST), "a damaged image was accepted");
    hprintln!("image with one bit flipped: refused");

    exit(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    heprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

/// Ends qemu. A debugger may ignore the request.
fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

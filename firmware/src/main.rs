//! A boot loader's two ways to check an update against the digest in its manifest.
//!
//! - Hash the whole image, and start it only if the digest matches. That takes one page of RAM.
//! - Check the image's index, and then each chunk of 8 KiB as it comes, in any order. Nothing wrong is
//!   ever written to flash, and only a bad chunk has to be fetched again. That takes one chunk of RAM.
//!
//! Neither needs an allocator. To run them under qemu:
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
use kangarootwelve::index::{Index, VerifyError};
use kangarootwelve::leaves::CHUNK_LEN;
use kangarootwelve::{Algorithm, Hash, Kt128};

use crate::storage::{PAGE_LEN, Storage};

/// What an image must be. A digest only shows that the two belong together, so the manifest must
/// itself be trusted: signed, or kept in protected flash.
struct Manifest {
    len: usize,
    digest: Hash<32>,
}

const MANIFEST: Manifest = Manifest {
    len: 83_521,
    // As `k12sum image.bin` prints it. A digit too few stops the build, and the parser takes no flash.
    digest: match Hash::from_hex("8701045e22205345ff4dda05555cbb5c3af1a771c2b89baef37db43d9998b9fe")
    {
        Ok(digest) => digest,
        Err(_) => panic!("the digest must be 64 hex digits"),
    },
};

/// What `k12sum --index image.bin` writes. It comes with the image, and needs no more trust than that.
const INDEX: &[u8] = include_bytes!("image.index");

/// Whether `storage` begins with the image that `manifest` describes.
fn verify(storage: &Storage, manifest: &Manifest) -> bool {
    let mut hasher = Kt128::new();
    let mut page = [0; PAGE_LEN];
    for address in (0..manifest.len).step_by(PAGE_LEN) {
        storage.read(address, &mut page);
        hasher.update(&page[..PAGE_LEN.min(manifest.len - address)]);
    }
    hasher.finalize() == manifest.digest
}

/// Checks the image a chunk at a time, and stops at the first that is wrong.
fn verify_chunks(storage: &Storage, index: &Index) -> Result<(), VerifyError> {
    let mut pages = [[0; PAGE_LEN]; CHUNK_LEN / PAGE_LEN];
    for start in (0..index.file_len()).step_by(CHUNK_LEN) {
        for (page, address) in pages.iter_mut().zip((start as usize..).step_by(PAGE_LEN)) {
            storage.read(address, page);
        }
        let chunk = index.cover(start..start + 1);
        index.verify(start, &pages.as_flattened()[..(chunk.end - start) as usize])?;
        // A boot loader would now write these pages to its own flash.
    }
    Ok(())
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let index = Index::open(INDEX, Algorithm::Kt128, MANIFEST.digest.as_bytes(), b"")
        .expect("the index is sound");

    let mut storage = Storage::with_image();
    assert_eq!(verify_chunks(&storage, &index), Ok(()));
    assert!(verify(&storage, &MANIFEST), "a sound image was refused");
    hprintln!("sound image: accepted");

    storage.flip_a_bit_at(50_000);
    assert!(!verify(&storage, &MANIFEST), "a damaged image was accepted");
    let error = verify_chunks(&storage, &index).expect_err("a damaged chunk was accepted");
    assert_eq!(error, VerifyError::Damaged { range: 49_152..57_344 });
    hprintln!("image with one bit flipped: refused, since {}", error);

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

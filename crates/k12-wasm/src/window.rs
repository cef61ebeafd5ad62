//! Memory that both sides read and write.

use alloc::vec::Vec;

use kangarootwelve::{Kt128, Kt256, M14};
use turboshake::{Domain, TurboShake128, TurboShake256};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::Algorithm;

/// A buffer that JavaScript fills before a call and reads after it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Window {
    pub(crate) bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Window {
    /// A window of `len` bytes.
    ///
    /// # Errors
    ///
    /// If memory has run out.
    pub fn create(len: usize) -> Result<Self, JsError> {
        let mut bytes = allocate(len)?;
        bytes.resize(len, 0);
        check_room()?;
        Ok(Self { bytes })
    }

    /// Where the bytes are in the module's memory. They never move.
    pub fn address(&mut self) -> *mut u8 {
        self.bytes.as_mut_ptr()
    }

    /// Replaces a message, and the customization string after it, by `output_len` bytes of output.
    /// Only TurboSHAKE uses `domain`. HopMAC needs a [`Hasher`](crate::Hasher).
    pub fn hash(
        &mut self,
        algorithm: Algorithm,
        domain: u8,
        message_len: usize,
        custom_len: usize,
        output_len: usize,
    ) {
        let (message, custom) = self.bytes[..message_len + custom_len].split_at(message_len);
        let mut reader = match algorithm {
            Algorithm::Kt128 => Kt128::hash(message, custom),
            Algorithm::Kt256 => Kt256::hash(message, custom),
            Algorithm::M14 => M14::hash(message, custom),
            Algorithm::TurboShake128 => TurboShake128::hash(message, checked_domain(domain)),
            Algorithm::TurboShake256 => TurboShake256::hash(message, checked_domain(domain)),
            Algorithm::HopMac128 | Algorithm::HopMac256 => panic!("HopMAC needs a key"),
        };
        reader.squeeze(&mut self.bytes[..output_len]);
    }
}

pub(crate) fn checked_domain(byte: u8) -> Domain {
    let Ok(domain) = Domain::new(byte) else { panic!("the caller checks the domain byte") };
    domain
}

/// Fails unless another object fits in memory: wasm-bindgen would trap if it could not box one.
pub(crate) fn check_room() -> Result<(), JsError> {
    // More than a hasher with its staging buffer.
    const ROOM: usize = 32 * 1024;
    // Without `black_box`, an allocation that nothing uses is optimised away.
    core::hint::black_box(allocate(ROOM)?);
    Ok(())
}

fn allocate(capacity: usize) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    match bytes.try_reserve_exact(capacity) {
        Ok(()) => Ok(bytes),
        Err(_) => Err(JsError::new(
            "the WebAssembly memory is full: free() the hashers and readers that are finished",
        )),
    }
}

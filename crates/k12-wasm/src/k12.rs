//! The algorithms of the main entry point. JavaScript names one by its index in `Algorithm::ALL`.

use alloc::boxed::Box;

pub(crate) use kangarootwelve::Reader as Output;
use kangarootwelve::{Algorithm, AnyHasher, AnyHopMac, Domain, ImportError};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{Hasher, Window, one_shot};

pub(crate) fn hash(algorithm: usize, domain: u8, message: &[u8], custom: &[u8]) -> Output {
    checked(Algorithm::ALL[algorithm].hash(message, checked(Domain::new(domain)), custom))
}

pub(crate) fn hash_many(
    algorithm: usize,
    domain: u8,
    messages: &[&[u8]],
    custom: &[u8],
    outputs: &mut [u8],
    output_len: usize,
) {
    let domain = checked(Domain::new(domain));
    let outputs = &mut one_shot::split(outputs, output_len)[..messages.len()];
    checked(Algorithm::ALL[algorithm].hash_many(messages, domain, custom, outputs));
}

/// The boxes keep it small: every move of a large value is more code to download.
#[derive(Clone)]
pub(crate) enum State {
    Hash(Box<AnyHasher>),
    Mac(Box<AnyHopMac>),
}

impl State {
    pub(crate) fn new(algorithm: usize, domain: u8) -> Self {
        let domain = checked(Domain::new(domain));
        Self::Hash(Box::new(checked(AnyHasher::with_domain(Algorithm::ALL[algorithm], domain))))
    }

    pub(crate) fn update(&mut self, input: &[u8]) {
        match self {
            Self::Hash(hasher) => _ = hasher.update(input),
            Self::Mac(mac) => _ = mac.update(input),
        }
    }

    pub(crate) fn count(&self) -> u64 {
        match self {
            Self::Hash(hasher) => hasher.count(),
            Self::Mac(mac) => mac.count(),
        }
    }

    pub(crate) fn reset(&mut self) {
        match self {
            Self::Hash(hasher) => _ = hasher.reset(),
            Self::Mac(mac) => _ = mac.reset(),
        }
    }

    pub(crate) fn finalize(&self, custom: &[u8]) -> Output {
        match self {
            Self::Hash(hasher) => checked(hasher.finalize_custom_xof(custom)),
            Self::Mac(mac) => mac.finalize_custom_xof(custom),
        }
    }
}

#[wasm_bindgen]
impl Hasher {
    /// HopMAC on KT128 or KT256, with the key in `window`.
    pub fn keyed(algorithm: usize, window: &Window, key_len: usize) -> Self {
        let mac = AnyHopMac::new(Algorithm::ALL[algorithm], &window.bytes[..key_len]);
        Self(State::Mac(Box::new(checked(mac))))
    }

    /// Checks HopMAC's tag in constant time. The customization string follows it in `window`.
    pub fn verify(&self, window: &Window, tag_len: usize, custom_len: usize) -> bool {
        let (tag, custom) = window.bytes[..tag_len + custom_len].split_at(tag_len);
        matches!(&self.0, State::Mac(mac) if mac.verify_custom(tag, custom).is_ok())
    }

    /// Writes the saved state to `window`, and returns its length. HopMAC has none.
    pub fn save(&self, window: &mut Window) -> usize {
        let State::Hash(hasher) = &self.0 else { panic!("HopMAC has no saved state") };
        let saved = hasher.export_state();
        let saved = saved.as_ref();
        window.bytes[..saved.len()].copy_from_slice(saved);
        saved.len()
    }

    /// Takes on the saved state in `window`, and returns 0. If that is not a sound state of this
    /// hasher's algorithm, it writes the reason there instead, and returns its length.
    pub fn restore(&mut self, window: &mut Window, len: usize) -> usize {
        let State::Hash(hasher) = &mut self.0 else { panic!("HopMAC has no saved state") };
        match AnyHasher::import_state(hasher.algorithm(), &window.bytes[..len]) {
            Ok(restored) => **hasher = restored,
            Err(error) => return describe(error, &mut window.bytes),
        }
        0
    }
}

/// For what JavaScript has ruled out. `unwrap` would bring in `core::fmt`, a tenth of the module.
#[inline(always)]
fn checked<T, E>(result: Result<T, E>) -> T {
    let Ok(value) = result else { panic!("the caller checks the options") };
    value
}

/// Writes a message, and returns its length. `Display` too would bring in `core::fmt`.
fn describe(error: ImportError, message: &mut [u8]) -> usize {
    const STATE_IS: &str = "the saved state is ";
    let parts: &[&str] = match error {
        ImportError::NotAState => &["this is not a saved state"],
        ImportError::TooShort => &[STATE_IS, "too short: its end is missing"],
        ImportError::Damaged => &[STATE_IS, "damaged: its checksum does not match"],
        ImportError::NewerVersion { .. } => {
            &[STATE_IS, "in a newer format than this release reads"]
        }
        ImportError::OtherAlgorithm { found, expected } => {
            &[STATE_IS, "for ", found, ", not ", expected]
        }
        _ => &[STATE_IS, "inconsistent: no hasher can be in it"],
    };
    parts.iter().fold(0, |len, part| {
        message[len..][..part.len()].copy_from_slice(part.as_bytes());
        len + part.len()
    })
}

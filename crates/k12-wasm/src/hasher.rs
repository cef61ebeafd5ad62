//! One hasher type for every algorithm, so that JavaScript needs one set of calls.

use alloc::boxed::Box;
use alloc::string::String;

use kangarootwelve::{HopMac128, HopMac256, ImportError, Kt128, Kt256, M14};
use turboshake::{TurboShake128, TurboShake256};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::window::{check_room, checked_domain};
use crate::{Algorithm, Window};

/// The boxes keep it small: every move of a large value is more code to download.
#[derive(Clone, Debug)]
enum State {
    Kt128(Box<Kt128>),
    Kt256(Box<Kt256>),
    M14(Box<M14>),
    TurboShake128(Box<TurboShake128>),
    TurboShake256(Box<TurboShake256>),
    HopMac128(Box<HopMac128>),
    HopMac256(Box<HopMac256>),
}

/// A `match` on a [`State`], with one arm for each group of variants.
macro_rules! dispatch {
    ($state:expr, $hasher:ident => $body:expr) => {
        dispatch!($state, Kt($hasher) => $body, TurboShake($hasher) => $body, HopMac($hasher) => $body)
    };
    (
        $state:expr,
        Kt($kt:pat) => $on_kt:expr,
        TurboShake($shake:pat) => $on_shake:expr,
        HopMac($mac:pat) => $on_mac:expr $(,)?
    ) => {
        match $state {
            State::Kt128($kt) => $on_kt,
            State::Kt256($kt) => $on_kt,
            State::M14($kt) => $on_kt,
            State::TurboShake128($shake) => $on_shake,
            State::TurboShake256($shake) => $on_shake,
            State::HopMac128($mac) => $on_mac,
            State::HopMac256($mac) => $on_mac,
        }
    };
}

/// An incremental hasher. A method that takes a window and a length reads that many of its bytes.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Hasher(State);

#[wasm_bindgen]
impl Hasher {
    /// A hasher with an empty message. Only TurboSHAKE uses `domain`, and only HopMAC the key.
    ///
    /// # Errors
    ///
    /// If memory has run out.
    pub fn create(
        algorithm: Algorithm,
        domain: u8,
        window: &Window,
        key_len: usize,
    ) -> Result<Self, JsError> {
        check_room()?;
        let (domain, key) = (checked_domain(domain), &window.bytes[..key_len]);
        Ok(Self(match algorithm {
            Algorithm::Kt128 => State::Kt128(Box::default()),
            Algorithm::Kt256 => State::Kt256(Box::default()),
            Algorithm::M14 => State::M14(Box::default()),
            Algorithm::TurboShake128 => {
                State::TurboShake128(Box::new(TurboShake128::with_domain(domain)))
            }
            Algorithm::TurboShake256 => {
                State::TurboShake256(Box::new(TurboShake256::with_domain(domain)))
            }
            Algorithm::HopMac128 => State::HopMac128(Box::new(HopMac128::new(key))),
            Algorithm::HopMac256 => State::HopMac256(Box::new(HopMac256::new(key))),
        }))
    }

    /// Restores a hasher from a saved state. HopMAC has none.
    ///
    /// # Errors
    ///
    /// If the bytes are not a sound state of this algorithm, or memory has run out.
    pub fn restore(algorithm: Algorithm, window: &Window, len: usize) -> Result<Self, JsError> {
        check_room()?;
        let saved = &window.bytes[..len];
        let state = match algorithm {
            Algorithm::Kt128 => Kt128::import_state(saved).map(Box::new).map(State::Kt128),
            Algorithm::Kt256 => Kt256::import_state(saved).map(Box::new).map(State::Kt256),
            Algorithm::M14 => M14::import_state(saved).map(Box::new).map(State::M14),
            Algorithm::TurboShake128 => {
                TurboShake128::import_state(saved).map(Box::new).map(State::TurboShake128)
            }
            Algorithm::TurboShake256 => {
                TurboShake256::import_state(saved).map(Box::new).map(State::TurboShake256)
            }
            Algorithm::HopMac128 | Algorithm::HopMac256 => panic!("HopMAC has no saved state"),
        };
        state.map(Self).map_err(describe)
    }

    /// Writes the saved state to `window`, and returns its length. HopMAC has none.
    pub fn save(&self, window: &mut Window) -> usize {
        let saved = dispatch!(&self.0,
            Kt(hasher) => hasher.export_state(),
            TurboShake(hasher) => hasher.export_state(),
            HopMac(_) => panic!("HopMAC has no saved state"),
        );
        let saved = saved.as_ref();
        window.bytes[..saved.len()].copy_from_slice(saved);
        saved.len()
    }

    /// An independent copy.
    ///
    /// # Errors
    ///
    /// If memory has run out.
    pub fn copy(&self) -> Result<Self, JsError> {
        check_room()?;
        Ok(Self(self.0.clone()))
    }

    /// Appends to the message.
    pub fn update(&mut self, window: &Window, len: usize) {
        let input = &window.bytes[..len];
        dispatch!(&mut self.0, hasher => _ = hasher.update(input));
    }

    /// The length of the message so far. It is exact up to 8 PiB.
    pub fn count(&self) -> f64 {
        dispatch!(&self.0, hasher => hasher.count()) as f64
    }

    /// Forgets the message.
    pub fn reset(&mut self) {
        dispatch!(&mut self.0, hasher => _ = hasher.reset());
    }

    /// Replaces the customization string in `window` by `output_len` bytes of output.
    pub fn digest(&self, window: &mut Window, custom_len: usize, output_len: usize) {
        self.finalize(&window.bytes[..custom_len]).squeeze(&mut window.bytes[..output_len]);
    }

    /// Output of any length, for the customization string in `window`.
    ///
    /// # Errors
    ///
    /// If memory has run out.
    pub fn reader(&self, window: &Window, custom_len: usize) -> Result<Reader, JsError> {
        check_room()?;
        Ok(Reader(self.finalize(&window.bytes[..custom_len])))
    }

    /// Checks HopMAC's tag in constant time. The customization string follows it in `window`.
    pub fn verify(&self, window: &Window, tag_len: usize, custom_len: usize) -> bool {
        let (tag, custom) = window.bytes[..tag_len + custom_len].split_at(tag_len);
        dispatch!(&self.0,
            Kt(_) => false,
            TurboShake(_) => false,
            HopMac(mac) => mac.verify_custom(tag, custom).is_ok(),
        )
    }

    fn finalize(&self, custom: &[u8]) -> turboshake::Reader {
        dispatch!(&self.0,
            Kt(hasher) => hasher.finalize_custom_xof(custom),
            TurboShake(hasher) => hasher.finalize_xof(),
            HopMac(mac) => mac.finalize_custom_xof(custom),
        )
    }
}

/// `Display` would bring in `core::fmt`, which is a tenth of the module.
fn describe(error: ImportError) -> JsError {
    let cause: &[&str] = match error {
        ImportError::NotAState => return JsError::new("this is not a saved state"),
        ImportError::TooShort => &["too short: its end is missing"],
        ImportError::Damaged => &["damaged: its checksum does not match"],
        ImportError::NewerVersion { .. } => &["in a newer format than this release reads"],
        ImportError::OtherAlgorithm { found, expected } => &["for ", found, ", not ", expected],
        _ => &["inconsistent: no hasher can be in it"],
    };
    let mut message = String::from("the saved state is ");
    cause.iter().for_each(|part| message.push_str(part));
    JsError::new(&message)
}

/// The endless output of a finished hash.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Reader(turboshake::Reader);

#[wasm_bindgen]
impl Reader {
    /// Writes the next `len` bytes to `window`.
    pub fn squeeze(&mut self, window: &mut Window, len: usize) {
        self.0.squeeze(&mut window.bytes[..len]);
    }
}

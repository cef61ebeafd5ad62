//! Keyak v2, authenticated encryption in sessions, from the CAESAR competition.
//!
//! **Its designers have retired it:** they took it out of their code package in 2023. Use it only
//! to talk to a system that already does.
//!
//! | Instance | permutations | key |
//! |---|---|--:|
//! | [`RiverKeyak`] | one Keccak-p\[800, 12\] | 16 to 34 B |
//! | [`LakeKeyak`] | one Keccak-p\[1600, 12\] | 16 to 38 B |
//! | [`SeaKeyak`], [`OceanKeyak`], [`LunarKeyak`] | two, four or eight of those, side by side | 16 to 38 B |
//!
//! All claim 128 bits of security. A nonce may have any length, but other implementations may take
//! no more than fits one block: 58 bytes for River, and 150 for the rest.
//!
//! **Never start two sessions with the same key and nonce,** except for the two ends of one
//! conversation, which must then [take turns](LakeKeyak::wrap). Otherwise they share a key stream. If
//! both ends may send at once, give each direction its own session and nonce.
//!
//! ```
//! use keccak_modes::keyak::LakeKeyak;
//!
//! let (key, nonce) = ([0x5A; 16], 1_u128.to_le_bytes()); // A random key, and a counter.
//! let mut client = LakeKeyak::new(&key, &nonce)?;
//! let mut server = LakeKeyak::new(&key, &nonce)?;
//!
//! let mut request = *b"ping";
//! let tag = client.wrap(b"header", &mut request);
//! server.unwrap(b"header", &mut request, &tag)?;
//!
//! // The two take turns: each tag covers the whole conversation so far.
//! let mut reply = *b"pong";
//! let tag = server.wrap(b"", &mut reply);
//! client.unwrap(b"", &mut reply, &tag)?;
//! assert_eq!((&request, &reply), (b"ping", b"pong"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A session is not `Clone`, since a copy would reuse the key stream:
//!
//! ```compile_fail,E0599
//! keccak_modes::keyak::LakeKeyak::new(&[0; 16], b"nonce").unwrap().clone();
//! ```

mod motorist;

use keccak_p::{State, States};
use keccak_sponge::internal::NarrowState;

use self::motorist::Motorist;
use crate::Backend;
use crate::cipher::{Session, keyed, matches, session_methods};
pub use crate::cipher::{StartError, UnwrapError};

/// How a session runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Options {
    forget: bool,
    backend: Backend,
}

impl Options {
    /// No forgetting, on the fastest back end.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to make the state irreversible at the start and after each message, so that whoever
    /// steals it can compute neither the key nor earlier messages. Both ends must agree on this.
    pub const fn forget(self, forget: bool) -> Self {
        Self { forget, ..self }
    }

    /// Chooses a back end, to test or measure it. River Keyak has none.
    pub const fn backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }
}

macro_rules! instances {
    ($($name:ident: $title:literal, $pistons:ty;)+) => {$(
        #[doc = concat!("A session of ", $title, ". See [the module](self) for its limits.")]
        pub struct $name(Session<Motorist<$pistons>>);

        impl $name {
            /// Starts a session. The nonce need not be secret, but must be new for this key.
            ///
            /// # Errors
            ///
            /// If the key is too short or too long.
            pub fn new(key: &[u8], nonce: &[u8]) -> Result<Self, StartError> {
                Self::with_options(key, nonce, Options::new())
            }

            /// [`new`](Self::new) with options.
            ///
            /// # Errors
            ///
            /// As for `new`.
            pub fn with_options(key: &[u8], nonce: &[u8], options: Options) -> Result<Self, StartError> {
                keyed::<Self, _>(|| Motorist::start(key, nonce, options, &mut []).map(Session::new).map(Self))
            }

            /// Starts a session, and gives a tag on its start. With that the other end can check
            /// the key and the nonce before any message, and must start by
            /// [`verify_start_tag`](Self::verify_start_tag).
            ///
            /// # Errors
            ///
            /// As for [`new`](Self::new).
            pub fn with_start_tag(
                key: &[u8],
                nonce: &[u8],
                options: Options,
            ) -> Result<(Self, [u8; 16]), StartError> {
                keyed::<Self, _>(|| {
                    let mut tag = [0; 16];
                    let motorist = Motorist::start(key, nonce, options, &mut tag)?;
                    Ok((Self(Session::new(motorist)), tag))
                })
            }

            /// Joins a session that [`with_start_tag`](Self::with_start_tag) started, and checks its
            /// tag in constant time.
            ///
            /// # Errors
            ///
            /// As for [`new`](Self::new), and if the tag is wrong.
            pub fn verify_start_tag(
                key: &[u8],
                nonce: &[u8],
                options: Options,
                tag: &[u8],
            ) -> Result<Self, StartError> {
                keyed::<Self, _>(|| {
                    let (session, mut expected) = Self::with_start_tag(key, nonce, options)?;
                    bool::from(matches(&mut expected, tag)).then_some(session).ok_or(StartError::Mismatch)
                })
            }

            /// Changes [`Options::forget`] for the messages that follow, for a protocol that forgets
            /// only now and then.
            pub fn set_forget(&mut self, forget: bool) {
                self.0.cipher.forget = forget;
            }
        }

        session_methods!($name, tags of 16 bytes);
    )+};
}

instances! {
    RiverKeyak: "River Keyak", NarrowState<100>;
    LakeKeyak: "Lake Keyak", State;
    SeaKeyak: "Sea Keyak", States<2>;
    OceanKeyak: "Ocean Keyak", States<4>;
    LunarKeyak: "Lunar Keyak", States<8>;
}

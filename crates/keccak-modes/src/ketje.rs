//! Ketje v2, authenticated encryption for small devices, from the CAESAR competition.
//!
//! **Its designers have retired it:** they took it out of their code package in 2023. Use it only
//! to talk to a system that already does.
//!
//! | Instance | state | key | key and nonce together | claimed security |
//! |---|--:|--:|--:|--:|
//! | [`KetjeJr`] | 25 B | at least 12 B | at most 22 B | 96 bits |
//! | [`KetjeSr`] | 50 B | at least 16 B | at most 47 B | 128 bits |
//! | [`KetjeMinor`] | 100 B | at least 16 B | at most 97 B | 128 bits |
//! | [`KetjeMajor`] | 200 B | at least 16 B | at most 197 B | 128 bits |
//!
//! **Never start two sessions with the same key and nonce,** except for the two ends of one
//! conversation, which must then [take turns](KetjeSr::wrap). With Ketje a repeated nonce can reveal
//! the key. If both ends may send at once, give each direction its own session and nonce.
//!
//! Tags have 16 bytes. For another length, such as the 12 bytes that Ketje Jr has in CAESAR, start
//! with [`with_tag_len`](KetjeJr::with_tag_len).
//!
//! ```
//! use keccak_modes::ketje::KetjeSr;
//!
//! let (key, nonce) = ([0x5A; 16], 1_u128.to_le_bytes()); // A random key, and a counter.
//! let mut buffer = *b"message";
//! let tag = KetjeSr::new(&key, &nonce)?.wrap(b"header", &mut buffer);
//!
//! KetjeSr::new(&key, &nonce)?.unwrap(b"header", &mut buffer, &tag)?;
//! assert_eq!(&buffer, b"message");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A session is not `Clone`, since a copy would reuse the key stream:
//!
//! ```compile_fail,E0599
//! keccak_modes::ketje::KetjeSr::new(&[0; 16], b"nonce").unwrap().clone();
//! ```

use keccak_p::State;
use keccak_sponge::internal::NarrowState;

use crate::Backend;
use crate::cipher::{Cipher, Direction, Session, check_key, key_pack, keyed, session_methods};
pub use crate::cipher::{StartError, UnwrapError};
use crate::states::StateSet;

macro_rules! instances {
    ($($name:ident: $title:literal, $state:ty, $block:literal, $shortest_key:literal;)+) => {$(
        #[doc = concat!("A session of ", $title, ". See [the module](self) for its limits.")]
        pub struct $name<const TAG_LEN: usize = 16>(Session<MonkeyWrap<$state, $block>>);

        impl $name {
            /// Starts a session. The nonce need not be secret, but must be new for this key.
            ///
            /// # Errors
            ///
            /// If the key is too short, or the key and the nonce are too long.
            pub fn new(key: &[u8], nonce: &[u8]) -> Result<Self, StartError> {
                Self::with_backend(key, nonce, Backend::detect())
            }

            /// [`new`](Self::new) on a chosen back end, to test or measure it. Only Ketje Major has
            /// back ends.
            ///
            /// # Errors
            ///
            /// As for `new`.
            pub fn with_backend(key: &[u8], nonce: &[u8], backend: Backend) -> Result<Self, StartError> {
                keyed::<Self, _>(|| {
                    MonkeyWrap::start(key, $shortest_key, nonce, backend).map(Session::new).map(Self)
                })
            }

            /// [`new`](Self::new) with tags of `TAG_LEN` bytes, which both ends must agree on.
            ///
            /// A forger guesses a tag of 12 bytes once in 2⁹⁶ tries, whatever the instance claims.
            ///
            /// ```
            #[doc = concat!("use keccak_modes::ketje::", stringify!($name), ";")]
            ///
            /// let (key, nonce) = ([0x5A; 16], 1_u32.to_le_bytes()); // A random key, and a counter.
            #[doc = concat!("let mut session = ", stringify!($name), "::with_tag_len::<12>(&key, &nonce)?;")]
            /// let tag: [u8; 12] = session.wrap(b"header", &mut []);
            /// # Ok::<(), keccak_modes::ketje::StartError>(())
            /// ```
            ///
            /// A length under 12 does not build:
            ///
            /// ```compile_fail,E0080
            #[doc = concat!("keccak_modes::ketje::", stringify!($name), "::with_tag_len::<11>(&[0x5A; 16], b\"\");")]
            /// ```
            ///
            /// # Errors
            ///
            /// As for `new`.
            pub fn with_tag_len<const TAG_LEN: usize>(
                key: &[u8],
                nonce: &[u8],
            ) -> Result<$name<TAG_LEN>, StartError> {
                const { assert!(TAG_LEN >= 12, "a tag under 12 bytes is too easy to guess") };
                keyed::<Self, _>(|| Self::new(key, nonce).map(|session| $name(session.0)))
            }
        }

        session_methods!($name<const TAG_LEN: usize>, tags of TAG_LEN bytes);
    )+};
}

// The name, the state, the block ρ in bytes, and the shortest key.
instances! {
    KetjeJr: "Ketje Jr", NarrowState<25>, 2, 12;
    KetjeSr: "Ketje Sr", NarrowState<50>, 4, 16;
    KetjeMinor: "Ketje Minor", NarrowState<100>, 16, 16;
    KetjeMajor: "Ketje Major", State, 32, 16;
}

const START_ROUNDS: usize = 12;
const STEP_ROUNDS: usize = 1;
const STRIDE_ROUNDS: usize = 6;

// The frame bits that end each kind of block, as delimited suffixes.
const ASSOCIATED: u8 = 0x04;
const LAST_ASSOCIATED: u8 = 0x06;
const BODY: u8 = 0x07;
const LAST_BODY: u8 = 0x05;
const MORE_TAG: u8 = 0x02;

/// The MonkeyWrap mode, with blocks of `BLOCK` bytes.
///
/// Ketje's permutation is twisted: π⁻¹, then Keccak-p, then π. Between two calls π and π⁻¹ cancel,
/// so the lanes never move here, and [`locate`](Self::locate) finds them instead.
struct MonkeyWrap<S, const BLOCK: usize>(S);

impl<S: StateSet, const BLOCK: usize> MonkeyWrap<S, BLOCK> {
    const LANE: usize = S::BYTES / 25;

    fn start(
        key: &[u8],
        shortest_key: usize,
        nonce: &[u8],
        backend: Backend,
    ) -> Result<Self, StartError> {
        // The key pack adds two bytes to the key, and the padding needs one.
        let room = S::BYTES - 3;
        check_key(key, shortest_key..=room)?;
        if nonce.len() > room - key.len() {
            return Err(StartError::NonceLength { found: nonce.len(), most: room - key.len() });
        }

        let (mut this, pack_len) = (Self(S::zeros(backend)), key.len() as u8 + 2);
        let input = key_pack(key, &pack_len).into_iter().chain([nonce, &[0x01]]).flatten();
        input.enumerate().for_each(|(offset, &byte)| this.add_byte(offset, byte));
        this.add_byte(S::BYTES - 1, 0x80);
        this.0.permute(START_ROUNDS);
        Ok(this)
    }

    /// Where a byte of the twisted state is: π takes its lane (x, y) from (x + 3y, x).
    #[inline(always)]
    fn locate(offset: usize) -> usize {
        let (x, y) = (offset / Self::LANE % 5, offset / Self::LANE / 5);
        ((x + 3 * y) % 5 + 5 * x) * Self::LANE + offset % Self::LANE
    }

    #[inline(always)]
    fn add_byte(&mut self, offset: usize, byte: u8) {
        self.0.add(0, Self::locate(offset), &[byte]);
    }

    #[inline(always)]
    fn absorb_block(&mut self, block: &[u8]) {
        for (index, lane) in block.chunks(Self::LANE).enumerate() {
            self.0.add(0, Self::locate(index * Self::LANE), lane);
        }
    }

    #[inline(always)]
    fn crypt_block(&mut self, block: &mut [u8], direction: Direction) {
        for (index, lane) in block.chunks_mut(Self::LANE).enumerate() {
            self.0.crypt(0, Self::locate(index * Self::LANE), lane, direction);
        }
    }

    /// Frames and pads a block of `len` bytes, and permutes. The rate is four bits more than a block.
    #[inline(always)]
    fn end_block(&mut self, len: usize, frame: u8, rounds: usize) {
        self.add_byte(len, frame);
        self.add_byte(BLOCK, 0x08);
        self.0.permute(rounds);
    }

    /// Where the last block of a string starts. It is empty only if the string is.
    fn last_block(len: usize) -> usize {
        len.saturating_sub(1) / BLOCK * BLOCK
    }
}

impl<S: StateSet, const BLOCK: usize> Cipher for MonkeyWrap<S, BLOCK> {
    fn crypt<const TAG_LEN: usize>(
        &mut self,
        associated: &[u8],
        buffer: &mut [u8],
        direction: Direction,
    ) -> [u8; TAG_LEN] {
        let (blocks, last) = associated.split_at(Self::last_block(associated.len()));
        for block in blocks.as_chunks::<BLOCK>().0 {
            self.absorb_block(block);
            self.end_block(BLOCK, ASSOCIATED, STEP_ROUNDS);
        }
        self.absorb_block(last);
        self.end_block(last.len(), LAST_ASSOCIATED, STEP_ROUNDS);

        let (blocks, last) = buffer.split_at_mut(Self::last_block(buffer.len()));
        for block in blocks.as_chunks_mut::<BLOCK>().0 {
            self.crypt_block(block, direction);
            self.end_block(BLOCK, BODY, STEP_ROUNDS);
        }
        self.crypt_block(last, direction);
        self.end_block(last.len(), LAST_BODY, STRIDE_ROUNDS);

        let mut tag = [0; TAG_LEN];
        for (number, block) in tag.chunks_mut(BLOCK).enumerate() {
            if number > 0 {
                self.end_block(0, MORE_TAG, STEP_ROUNDS);
            }
            for (index, lane) in block.chunks_mut(Self::LANE).enumerate() {
                self.0.extract(0, Self::locate(index * Self::LANE), lane);
            }
        }
        tag
    }
}

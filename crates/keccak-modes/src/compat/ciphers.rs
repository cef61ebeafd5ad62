//! Ketje and Keyak as the `aead` crate's ciphers: each message is a session of its own.

use core::marker::PhantomData;

pub use aead;
use aead::array::{Array, ArraySize};
use aead::common::InvalidLength;
use aead::consts::U16;
use aead::inout::InOutBuf;
use aead::{AeadCore, AeadInOut, Error, Key, KeyInit, KeySizeUser, Nonce, Tag, TagPosition};

use crate::cipher::keyed;

/// A cipher that starts a session of type `S` for each message, with keys and nonces of fixed sizes.
///
/// The aliases, such as `LakeKeyak`, have keys and nonces of 16 bytes; `KetjeJr` has 12 and 10. Name
/// this type for other sizes. If `S` does not take those, every call gives an error.
#[cfg_attr(
    all(feature = "keyak", feature = "alloc"),
    doc = r#"
```
use keccak_modes::compat::LakeKeyak;
use keccak_modes::compat::aead::{Aead, KeyInit};

let cipher = LakeKeyak::new(&[0x5A; 16].into()); // Use random bytes.
let nonce = 1_u128.to_le_bytes().into(); // Never use one twice.
let sealed = cipher.encrypt(&nonce, &b"message"[..])?;
assert_eq!(cipher.decrypt(&nonce, &sealed[..])?, b"message");
# Ok::<(), keccak_modes::compat::aead::Error>(())
```"#
)]
pub struct OneMessage<S, KeySize: ArraySize = U16, NonceSize = U16> {
    key: Array<u8, KeySize>,
    parameters: PhantomData<fn() -> (S, NonceSize)>,
}

impl<S, K: ArraySize, N> KeySizeUser for OneMessage<S, K, N> {
    type KeySize = K;
}

impl<S, K: ArraySize, N> KeyInit for OneMessage<S, K, N> {
    fn new(key: &Key<Self>) -> Self {
        keyed::<Self, _>(|| Self { key: key.clone(), parameters: PhantomData })
    }

    fn new_from_slice(key: &[u8]) -> Result<Self, InvalidLength> {
        keyed::<Self, _>(|| key.try_into().map(Self::new).map_err(|_| InvalidLength))
    }
}

impl<S, K: ArraySize, N: ArraySize> AeadCore for OneMessage<S, K, N> {
    type NonceSize = N;
    type TagSize = U16;
    const TAG_POSITION: TagPosition = TagPosition::Postfix;
}

/// A copy holds only the key, so it repeats no key stream.
impl<S, K: ArraySize, N> Clone for OneMessage<S, K, N> {
    fn clone(&self) -> Self {
        Self::new(&self.key)
    }

    fn clone_from(&mut self, source: &Self) {
        keyed::<Self, _>(|| *self = source.clone());
    }
}

impl<S, K: ArraySize, N> core::fmt::Debug for OneMessage<S, K, N> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("OneMessage").finish_non_exhaustive()
    }
}

impl<S, K: ArraySize, N> Drop for OneMessage<S, K, N> {
    fn drop(&mut self) {
        crate::wipe(&mut self.key);
    }
}

#[cfg(feature = "zeroize")]
impl<S, K: ArraySize, N> zeroize::ZeroizeOnDrop for OneMessage<S, K, N> {}

// Each session lives inside `keyed`. Its own destructor would not reach the padding between its fields,
// where the compiler may copy whatever the stack held.
macro_rules! ciphers {
    ($feature:literal, $module:ident: $($name:ident $(<$key:ty, $nonce:ty>)?),+) => {$(
        #[doc = concat!("[`crate::", stringify!($module), "::", stringify!($name), "`] with RustCrypto's traits.")]
        #[cfg(feature = $feature)]
        #[cfg_attr(docsrs, doc(cfg(feature = $feature)))]
        pub type $name = OneMessage<crate::$module::$name $(, $key, $nonce)?>;

        #[cfg(feature = $feature)]
        impl<K: ArraySize, N: ArraySize> AeadInOut for OneMessage<crate::$module::$name, K, N> {
            fn encrypt_inout_detached(
                &self,
                nonce: &Nonce<Self>,
                associated: &[u8],
                buffer: InOutBuf<'_, '_, u8>,
            ) -> Result<Tag<Self>, Error> {
                keyed::<crate::$module::$name, _>(|| {
                    let mut session = crate::$module::$name::new(&self.key, nonce);
                    let session = session.as_mut().map_err(|_| Error)?;
                    Ok(session.wrap(associated, buffer.into_out_with_copied_in()).into())
                })
            }

            fn decrypt_inout_detached(
                &self,
                nonce: &Nonce<Self>,
                associated: &[u8],
                buffer: InOutBuf<'_, '_, u8>,
                tag: &Tag<Self>,
            ) -> Result<(), Error> {
                keyed::<crate::$module::$name, _>(|| {
                    let mut session = crate::$module::$name::new(&self.key, nonce);
                    let session = session.as_mut().map_err(|_| Error)?;
                    session.unwrap(associated, buffer.into_out_with_copied_in(), tag).map_err(|_| Error)
                })
            }
        }
    )+};
}

ciphers!("ketje", ketje: KetjeJr<aead::consts::U12, aead::consts::U10>, KetjeSr, KetjeMinor, KetjeMajor);
ciphers!("keyak", keyak: RiverKeyak, LakeKeyak, SeaKeyak, OceanKeyak, LunarKeyak);

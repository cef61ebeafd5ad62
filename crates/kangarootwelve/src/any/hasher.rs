//! One type over the five hashers.

use core::fmt;
#[cfg(feature = "std")]
use std::io;

use turboshake::{TurboShake128, TurboShake256};

use crate::part::Finisher;
use crate::{Algorithm, Domain, ImportError, Kt128, Kt256, M14, Reader, SavedState, Unsupported};

/// An incremental hasher for an [`Algorithm`] that is chosen at run time.
///
/// Its methods are those of [`Kt`](crate::Kt), and as fast. TurboSHAKE cannot be shared among
/// threads, so for it the `rayon` methods work on the calling thread.
///
/// ```
/// use kangarootwelve::{Algorithm, AnyHasher, kt256};
///
/// let algorithm: Algorithm = "kt256".parse()?;
/// let mut digest = vec![0; algorithm.digest_len()];
/// AnyHasher::new(algorithm).update(b"message").finalize_xof().squeeze(&mut digest);
/// assert_eq!(kt256(b"message"), digest[..]);
/// # Ok::<(), kangarootwelve::ParseAlgorithmError>(())
/// ```
#[derive(Clone)]
pub struct AnyHasher(State);

#[derive(Clone)]
enum State {
    Kt128(Kt128),
    Kt256(Kt256),
    M14(M14),
    TurboShake128(TurboShake128),
    TurboShake256(TurboShake256),
}

/// A `match` on a [`State`], with one arm for all, or one for the trees and one for TurboSHAKE.
macro_rules! dispatch {
    ($state:expr, $hasher:ident => $body:expr) => {
        dispatch!($state, $hasher => $body, $hasher => $body)
    };
    ($state:expr, $tree:pat => $on_tree:expr, $sponge:pat => $on_sponge:expr $(,)?) => {
        match $state {
            State::Kt128($tree) => $on_tree,
            State::Kt256($tree) => $on_tree,
            State::M14($tree) => $on_tree,
            State::TurboShake128($sponge) => $on_sponge,
            State::TurboShake256($sponge) => $on_sponge,
        }
    };
}

impl AnyHasher {
    /// A hasher with an empty message. TurboSHAKE gets the default domain byte.
    #[must_use]
    #[inline]
    pub fn new(algorithm: Algorithm) -> Self {
        Self::start(algorithm, Domain::DEFAULT)
    }

    /// [`new`](Self::new) with a chosen domain byte.
    ///
    /// # Errors
    ///
    /// If a tree hash gets any domain but [`Domain::DEFAULT`].
    #[inline]
    pub fn with_domain(algorithm: Algorithm, domain: Domain) -> Result<Self, Unsupported> {
        algorithm.check(domain, &[])?;
        Ok(Self::start(algorithm, domain))
    }

    #[inline]
    fn start(algorithm: Algorithm, domain: Domain) -> Self {
        Self(match algorithm {
            Algorithm::Kt128 => State::Kt128(Kt128::new()),
            Algorithm::Kt256 => State::Kt256(Kt256::new()),
            Algorithm::M14 => State::M14(M14::new()),
            Algorithm::TurboShake128 => State::TurboShake128(TurboShake128::with_domain(domain)),
            Algorithm::TurboShake256 => State::TurboShake256(TurboShake256::with_domain(domain)),
        })
    }

    /// The hasher's algorithm.
    #[must_use]
    pub fn algorithm(&self) -> Algorithm {
        match self.0 {
            State::Kt128(_) => Algorithm::Kt128,
            State::Kt256(_) => Algorithm::Kt256,
            State::M14(_) => Algorithm::M14,
            State::TurboShake128(_) => Algorithm::TurboShake128,
            State::TurboShake256(_) => Algorithm::TurboShake256,
        }
    }

    /// Appends `input` to the message. Nothing marks where one update ends and the next begins.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        dispatch!(&mut self.0, hasher => _ = hasher.update(input));
        self
    }

    /// How many bytes of message the hasher has taken.
    #[must_use]
    pub fn count(&self) -> u64 {
        dispatch!(&self.0, hasher => hasher.count())
    }

    /// Forgets the message, and keeps the algorithm and the domain byte.
    #[inline]
    pub fn reset(&mut self) -> &mut Self {
        dispatch!(&mut self.0, hasher => _ = hasher.reset());
        self
    }

    /// The output for the message so far. The hasher is unchanged, and can take more input.
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        self.finish(&[])
    }

    /// [`finalize_xof`](Self::finalize_xof) with a customization string.
    ///
    /// # Errors
    ///
    /// If TurboSHAKE gets any string but the empty one.
    #[inline]
    pub fn finalize_custom_xof(&self, customization: &[u8]) -> Result<Reader, Unsupported> {
        self.algorithm().check(Domain::DEFAULT, customization)?;
        Ok(self.finish(customization))
    }

    #[inline]
    fn finish(&self, customization: &[u8]) -> Reader {
        dispatch!(&self.0,
            tree => tree.finalize_custom_xof(customization),
            sponge => sponge.finalize_xof(),
        )
    }

    /// Saves the hasher, in the same bytes as the algorithm's own type does.
    #[must_use]
    #[inline]
    pub fn export_state(&self) -> SavedState {
        dispatch!(&self.0, hasher => hasher.export_state())
    }

    /// Restores a hasher from the bytes of [`export_state`](Self::export_state).
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole, sound state of `algorithm`. No input makes it panic.
    #[inline]
    pub fn import_state(algorithm: Algorithm, saved: &[u8]) -> Result<Self, ImportError> {
        Ok(Self(match algorithm {
            Algorithm::Kt128 => State::Kt128(Kt128::import_state(saved)?),
            Algorithm::Kt256 => State::Kt256(Kt256::import_state(saved)?),
            Algorithm::M14 => State::M14(M14::import_state(saved)?),
            Algorithm::TurboShake128 => State::TurboShake128(TurboShake128::import_state(saved)?),
            Algorithm::TurboShake256 => State::TurboShake256(TurboShake256::import_state(saved)?),
        }))
    }
}

#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl AnyHasher {
    crate::absorb::update_methods!();

    #[doc(hidden)]
    #[inline]
    pub fn absorber(&mut self) -> &mut dyn crate::absorb::Absorb {
        dispatch!(&mut self.0, hasher => hasher)
    }
}

/// Every write takes all its bytes, and none fails.
#[cfg(feature = "std")]
#[cfg_attr(docsrs, doc(cfg(feature = "std")))]
impl io::Write for AnyHasher {
    #[inline]
    fn write(&mut self, input: &[u8]) -> io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[doc(hidden)]
impl Finisher for AnyHasher {
    #[inline]
    fn absorb_bytes(&mut self, bytes: &[u8]) {
        self.update(bytes);
    }

    #[inline]
    fn absorb_leaves(&mut self, values: &[u8]) {
        dispatch!(&mut self.0,
            tree => tree.flush(&[]).absorb_leaves(values),
            _ => panic!("TurboSHAKE has no leaves"),
        );
    }
}

impl fmt::Debug for AnyHasher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyHasher").field("algorithm", &self.algorithm()).finish_non_exhaustive()
    }
}

#[cfg(feature = "zeroize")]
#[cfg_attr(docsrs, doc(cfg(feature = "zeroize")))]
impl zeroize::ZeroizeOnDrop for AnyHasher {}

//! The algorithms as values, for a choice at run time.

use core::fmt;
use core::str::FromStr;

use keccak_sponge::internal::{Leaves, Params};
use turboshake::{Domain, TurboShake128, TurboShake256};

use crate::{Backend, Kt128, Kt256, M14, Reader, tree};

/// A hash function that is chosen at run time. Give it to [`AnyHasher`](crate::AnyHasher).
///
/// It prints and parses as the names that `k12sum --algorithm` takes.
///
/// ```
/// use kangarootwelve::Algorithm;
///
/// let algorithm: Algorithm = "kt256".parse()?;
/// assert_eq!(algorithm, Algorithm::Kt256);
/// assert_eq!(algorithm.to_string(), "kt256");
/// # Ok::<(), kangarootwelve::ParseAlgorithmError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Algorithm {
    /// [`Kt128`]
    #[default]
    Kt128,
    /// [`Kt256`]
    Kt256,
    /// [`M14`]
    M14,
    /// [`TurboShake128`]
    TurboShake128,
    /// [`TurboShake256`]
    TurboShake256,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: [Self; 5] =
        [Self::Kt128, Self::Kt256, Self::M14, Self::TurboShake128, Self::TurboShake256];

    /// The name in lower case, as `Display` prints it: `kt128`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Kt128 => "kt128",
            Self::Kt256 => "kt256",
            Self::M14 => "m14",
            Self::TurboShake128 => "turboshake128",
            Self::TurboShake256 => "turboshake256",
        }
    }

    /// The name as the RFC or the paper spells it: `KT128`.
    #[must_use]
    pub const fn standard_name(self) -> &'static str {
        match self {
            Self::Kt128 => "KT128",
            Self::Kt256 => "KT256",
            Self::M14 => "M14",
            Self::TurboShake128 => "TurboSHAKE128",
            Self::TurboShake256 => "TurboSHAKE256",
        }
    }

    /// The bytes of output that give full collision resistance: 32 or 64.
    #[must_use]
    pub const fn digest_len(self) -> usize {
        match self {
            Self::Kt128 | Self::TurboShake128 => 32,
            Self::Kt256 | Self::M14 | Self::TurboShake256 => 64,
        }
    }

    /// Whether it is a tree hash, which takes a customization string and can use threads. If not,
    /// it is TurboSHAKE, which takes a domain byte.
    #[must_use]
    pub const fn is_tree(self) -> bool {
        matches!(self, Self::Kt128 | Self::Kt256 | Self::M14)
    }

    /// Hashes a message that is all in memory, as [`Kt128::hash`] and [`TurboShake128::hash`] do.
    ///
    /// # Errors
    ///
    /// If a tree hash gets any domain but [`Domain::DEFAULT`], or TurboSHAKE any customization
    /// string but the empty one.
    #[inline]
    pub fn hash(
        self,
        message: &[u8],
        domain: Domain,
        customization: &[u8],
    ) -> Result<Reader, Unsupported> {
        self.check(domain, customization)?;
        Ok(match self {
            Self::Kt128 => Kt128::hash(message, customization),
            Self::Kt256 => Kt256::hash(message, customization),
            Self::M14 => M14::hash(message, customization),
            Self::TurboShake128 => TurboShake128::hash(message, domain),
            Self::TurboShake256 => TurboShake256::hash(message, domain),
        })
    }

    /// Hashes each message into the output with the same index, as [`Kt128::hash_many`] does.
    ///
    /// # Errors
    ///
    /// As for [`hash`](Self::hash). The outputs are then unchanged.
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn hash_many(
        self,
        messages: &[impl AsRef<[u8]>],
        domain: Domain,
        customization: &[u8],
        outputs: &mut [impl AsMut<[u8]>],
    ) -> Result<(), Unsupported> {
        self.check(domain, customization)?;
        match self {
            Self::Kt128 => Kt128::hash_many(messages, customization, outputs),
            Self::Kt256 => Kt256::hash_many(messages, customization, outputs),
            Self::M14 => M14::hash_many(messages, customization, outputs),
            Self::TurboShake128 => TurboShake128::hash_many(messages, domain, outputs),
            Self::TurboShake256 => TurboShake256::hash_many(messages, domain, outputs),
        }
        Ok(())
    }

    /// [`hash_many`](Self::hash_many) on several threads, as [`Kt128::hash_many_rayon`] uses them.
    ///
    /// # Errors
    ///
    /// As for [`hash`](Self::hash). The outputs are then unchanged.
    ///
    /// # Panics
    ///
    /// As [`Kt128::hash_many_rayon`] does.
    #[cfg(feature = "rayon")]
    #[cfg_attr(docsrs, doc(cfg(feature = "rayon")))]
    #[track_caller]
    pub fn hash_many_rayon(
        self,
        messages: &[impl AsRef<[u8]> + Sync],
        domain: Domain,
        customization: &[u8],
        outputs: &mut [impl AsMut<[u8]> + Send],
    ) -> Result<(), Unsupported> {
        use keccak_sponge::internal::threads::hash_many;

        self.check(domain, customization)?;
        let backend = Backend::detect();
        match self {
            Self::Kt128 => Kt128::hash_many_rayon(messages, customization, outputs),
            Self::Kt256 => Kt256::hash_many_rayon(messages, customization, outputs),
            Self::M14 => M14::hash_many_rayon(messages, customization, outputs),
            Self::TurboShake128 => hash_many(backend, messages, outputs, |messages, outputs| {
                TurboShake128::hash_many(messages, domain, outputs);
            }),
            Self::TurboShake256 => hash_many(backend, messages, outputs, |messages, outputs| {
                TurboShake256::hash_many(messages, domain, outputs);
            }),
        }
        Ok(())
    }

    /// The sponge of a tree hash.
    pub(crate) fn tree_params(self) -> Option<Params> {
        match self {
            Self::Kt128 => Some(Kt128::PARAMS),
            Self::Kt256 => Some(Kt256::PARAMS),
            Self::M14 => Some(M14::PARAMS),
            Self::TurboShake128 | Self::TurboShake256 => None,
        }
    }

    /// How a tree hash hashes its leaves on this CPU.
    pub(crate) fn leaves(self) -> Option<Leaves> {
        Some(tree::leaves(self.tree_params()?, Backend::detect()))
    }

    /// To ignore either parameter would merge two uses that the caller means to keep apart.
    #[inline]
    pub(crate) fn check(self, domain: Domain, customization: &[u8]) -> Result<(), Unsupported> {
        if self.is_tree() && domain != Domain::DEFAULT {
            Err(Unsupported::Domain)
        } else if !self.is_tree() && !customization.is_empty() {
            Err(Unsupported::Customization)
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes an algorithm's [`name`](Algorithm::name), in any case.
impl FromStr for Algorithm {
    type Err = ParseAlgorithmError;

    #[inline]
    fn from_str(name: &str) -> Result<Self, ParseAlgorithmError> {
        let is_named = |algorithm: &Self| algorithm.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(is_named).ok_or(ParseAlgorithmError)
    }
}

/// The error for a string that names no [`Algorithm`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseAlgorithmError;

impl fmt::Display for ParseAlgorithmError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [others @ .., last] = Algorithm::ALL;
        f.write_str("unknown algorithm: expected ")?;
        others.iter().try_for_each(|algorithm| write!(f, "{algorithm}, "))?;
        write!(f, "or {last}")
    }
}

impl core::error::Error for ParseAlgorithmError {}

/// A parameter that the chosen [`Algorithm`] does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsupported {
    /// Only TurboSHAKE takes a domain byte.
    Domain,
    /// TurboSHAKE takes no customization string.
    Customization,
    /// HopMAC is defined only on KT128 and KT256.
    Key,
    /// TurboSHAKE has no tree, and so no index.
    Index,
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Domain => "only TurboSHAKE takes a domain byte",
            Self::Customization => "TurboSHAKE takes no customization string",
            Self::Key => "only KT128 and KT256 take a key",
            Self::Index => "only KT128, KT256 and M14 have an index",
        })
    }
}

impl core::error::Error for Unsupported {}

//! The public hashers.

use core::fmt;

use keccak_p::internal::Upcoming;

use crate::rope::Rope;
use crate::saved::{Algorithm, Contents};
use crate::side_by_side::{self, Goal, Job};
use crate::sponge::{Params, Sponge};
use crate::{Backend, Domain, ImportError, Reader, SavedState};

/// TurboSHAKE128, which claims 128 bits of security.
pub type TurboShake128 = TurboShake<32>;

/// TurboSHAKE256, which claims 256 bits of security.
pub type TurboShake256 = TurboShake<64>;

/// An incremental TurboSHAKE hasher. Name it as [`TurboShake128`] or [`TurboShake256`].
///
/// `CAPACITY` is the sponge's capacity in bytes, 32 or 64. No other value compiles.
///
/// ```
/// use turboshake::{Domain, TurboShake256};
///
/// let mut output = [0; 64];
/// let mut hasher = TurboShake256::with_domain(Domain::of::<0x42>());
/// hasher.update(b"message").finalize_xof().squeeze(&mut output);
/// ```
#[derive(Clone)]
pub struct TurboShake<const CAPACITY: usize> {
    sponge: Sponge,
    domain: Domain,
    count: u64,
}

impl<const CAPACITY: usize> TurboShake<CAPACITY> {
    const PARAMS: Params = Params::new(CAPACITY, 12);
    pub(crate) const ALGORITHM: Algorithm = match CAPACITY {
        32 => Algorithm::TurboShake128,
        _ => Algorithm::TurboShake256,
    };

    /// A hasher with the default domain byte, `0x1F`.
    #[must_use]
    pub fn new() -> Self {
        Self::with_domain(Domain::DEFAULT)
    }

    /// A hasher with a chosen domain byte.
    #[must_use]
    pub fn with_domain(domain: Domain) -> Self {
        Self::with_domain_and_backend(domain, Backend::detect())
    }

    /// [`new`](Self::new) on a chosen back end, to test or measure it.
    #[must_use]
    pub fn with_backend(backend: Backend) -> Self {
        Self::with_domain_and_backend(Domain::DEFAULT, backend)
    }

    /// [`with_domain`](Self::with_domain) on a chosen back end, to test or measure it.
    #[must_use]
    pub fn with_domain_and_backend(domain: Domain, backend: Backend) -> Self {
        Self { sponge: Sponge::new(Self::PARAMS, backend), domain, count: 0 }
    }

    /// Hashes a message that is all in memory.
    #[must_use]
    #[inline]
    pub fn hash(message: &[u8], domain: Domain) -> Reader {
        hash::<CAPACITY>(Backend::detect(), message, domain)
    }

    /// Hashes each message into the output with the same index, several at once with SIMD.
    ///
    /// Use it whenever two or more messages are at hand. Messages and outputs may have any lengths,
    /// equal or not, and long outputs are squeezed side by side too. It allocates nothing.
    ///
    /// ```
    /// use turboshake::{Domain, TurboShake128};
    ///
    /// let seeds = [[0; 34], [1; 34], [2; 34], [3; 34]];
    /// let mut streams = [[0; 504]; 4];
    /// TurboShake128::hash_many(&seeds, Domain::DEFAULT, &mut streams);
    ///
    /// let mut last = [0; 504];
    /// TurboShake128::hash(&seeds[3], Domain::DEFAULT).squeeze(&mut last);
    /// assert_eq!(streams[3], last);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are not as many outputs as messages.
    #[track_caller]
    pub fn hash_many(
        messages: &[impl AsRef<[u8]>],
        domain: Domain,
        outputs: &mut [impl AsMut<[u8]>],
    ) {
        hash_many::<CAPACITY>(Backend::detect(), messages, domain, outputs);
    }

    /// Appends `input` to the message.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.sponge.absorb(input);
        self.count += input.len() as u64;
        self
    }

    /// The output for the message so far. The hasher is unchanged, and can take more input.
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        self.sponge.clone().finish(self.domain)
    }

    /// How many bytes of message the hasher has taken.
    #[must_use]
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The hasher's domain byte.
    #[must_use]
    pub fn domain(&self) -> Domain {
        self.domain
    }

    /// Forgets the message, and keeps the domain byte.
    pub fn reset(&mut self) -> &mut Self {
        self.sponge.reset();
        self.count = 0;
        self
    }

    /// Saves the hasher, so that another process or machine can go on with the message.
    ///
    /// The result reveals input: see [`SavedState`].
    ///
    /// ```
    /// use turboshake::TurboShake128;
    ///
    /// let saved = TurboShake128::new().update(b"first half").export_state();
    /// let mut resumed = TurboShake128::import_state(saved.as_ref())?;
    /// assert_eq!(resumed.count(), 10);
    /// resumed.update(b"second half");
    /// # Ok::<(), turboshake::ImportError>(())
    /// ```
    #[must_use]
    pub fn export_state(&self) -> SavedState {
        SavedState::new(Self::ALGORITHM, self.domain.get(), self.count, &[&self.sponge])
    }

    /// Restores a hasher, with its domain byte, from the bytes of [`export_state`](Self::export_state).
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole, sound state of this algorithm. No input makes it panic.
    pub fn import_state(saved: &[u8]) -> Result<Self, ImportError> {
        let contents = Contents::open(saved, Self::ALGORITHM)?;
        Ok(Self {
            sponge: contents.sponge(0, Self::PARAMS, contents.count)?,
            domain: Domain::new(contents.domain).map_err(|_| ImportError::Inconsistent)?,
            count: contents.count,
        })
    }
}

/// [`TurboShake::hash`] on a chosen back end.
#[inline]
pub fn hash<const CAPACITY: usize>(backend: Backend, message: &[u8], domain: Domain) -> Reader {
    let mut sponge = Sponge::new(TurboShake::<CAPACITY>::PARAMS, backend);
    sponge.absorb(message);
    sponge.finish(domain)
}

/// [`TurboShake::hash_many`] on a chosen back end.
#[track_caller]
pub fn hash_many<const CAPACITY: usize>(
    backend: Backend,
    messages: &[impl AsRef<[u8]>],
    domain: Domain,
    outputs: &mut [impl AsMut<[u8]>],
) {
    assert_eq!(messages.len(), outputs.len(), "each message needs one output");
    let jobs = messages.iter().zip(outputs).map(|(message, output)| Job {
        input: Rope::new([message.as_ref()]),
        goal: Goal::Hash(domain, output.as_mut()),
    });
    side_by_side::run(TurboShake::<CAPACITY>::PARAMS, backend, jobs, Upcoming::NONE);
}

impl<const CAPACITY: usize> Default for TurboShake<CAPACITY> {
    fn default() -> Self {
        Self::new()
    }
}

/// Every write takes all its bytes, and none fails.
#[cfg(feature = "std")]
impl<const CAPACITY: usize> std::io::Write for TurboShake<CAPACITY> {
    fn write(&mut self, input: &[u8]) -> std::io::Result<usize> {
        self.update(input);
        Ok(input.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl<const CAPACITY: usize> fmt::Debug for TurboShake<CAPACITY> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(Self::ALGORITHM.name()).finish_non_exhaustive()
    }
}

impl<const CAPACITY: usize> Drop for TurboShake<CAPACITY> {
    #[inline]
    fn drop(&mut self) {
        #[cfg(feature = "zeroize")]
        zeroize::Zeroize::zeroize(&mut self.count);
    }
}

#[cfg(feature = "zeroize")]
impl<const CAPACITY: usize> zeroize::ZeroizeOnDrop for TurboShake<CAPACITY> {}

//! TurboSHAKE, from RFC 9861, section 2.
//!
//! `TurboSHAKE(M, D, L)` is the sponge on Keccak-p\[1600, 12\]. It absorbs M, then the domain byte D
//! as the start of the padding, and squeezes L bytes.

use core::fmt;

use keccak_sponge::internal::{Absorber, AtOnce, Batch, LockStep, Params, Rate};

use crate::saved::{Algorithm, Header, count_after};
use crate::{Backend, Domain, ImportError, Reader, Readers, SavedState};

const ROUNDS: usize = 12;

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
    sponge: Absorber,
    domain: Domain,
    count: u64,
}

impl<const CAPACITY: usize> TurboShake<CAPACITY> {
    const PARAMS: Params = match CAPACITY {
        32 => Params::new(Rate::Bytes168, ROUNDS),
        64 => Params::new(Rate::Bytes136, ROUNDS),
        _ => panic!("TurboSHAKE has a capacity of 32 or 64 bytes"),
    };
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
        Self { sponge: Absorber::new(Self::PARAMS, backend), domain, count: 0 }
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

    /// Hashes a few messages side by side, and gives their outputs in lock step.
    ///
    /// Use it in place of [`hash_many`](Self::hash_many) when you cannot know beforehand how much
    /// output you need, as in rejection sampling.
    ///
    /// ```
    /// use turboshake::{Domain, TurboShake128};
    ///
    /// let mut readers = TurboShake128::hash_each([b"one", b"two"], Domain::DEFAULT);
    /// let (mut one, mut two) = ([0; 168], [0; 168]);
    /// readers.squeeze([&mut one, &mut two]);
    /// readers.squeeze([&mut one, &mut two]);
    ///
    /// let mut alone = [0; 336];
    /// TurboShake128::hash(b"two", Domain::DEFAULT).squeeze(&mut alone);
    /// assert_eq!(two, alone[168..]);
    /// ```
    #[must_use]
    pub fn hash_each<const N: usize>(messages: [&[u8]; N], domain: Domain) -> Readers<N> {
        hash_each::<CAPACITY, N>(Backend::detect(), messages, domain)
    }

    /// Appends `input` to the message.
    ///
    /// Nothing marks where one update ends: `"ab"` and then `"c"` is the message `"abc"`.
    #[inline]
    pub fn update(&mut self, input: &[u8]) -> &mut Self {
        self.sponge.absorb(input);
        self.count = count_after(self.count, input.len() as u64);
        self
    }

    /// The output for the message so far. The hasher is unchanged, and can take more input.
    #[must_use]
    #[inline]
    pub fn finalize_xof(&self) -> Reader {
        Reader(self.sponge.clone().finish(self.domain.0))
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
        let header = Header { domain: self.domain.get(), count: self.count };
        header.seal(Self::ALGORITHM, &[&self.sponge])
    }

    /// Restores a hasher, with its domain byte, from the bytes of [`export_state`](Self::export_state).
    ///
    /// # Errors
    ///
    /// If the bytes are not a whole, sound state of this algorithm. No input makes it panic.
    pub fn import_state(saved: &[u8]) -> Result<Self, ImportError> {
        let (Header { domain, count }, [sponge]) = Header::open(saved, Self::ALGORITHM)?;
        match (Absorber::restore(Self::PARAMS, sponge, count), Domain::new(domain)) {
            (Some(sponge), Ok(domain)) => Ok(Self { sponge, domain, count }),
            _ => Err(ImportError::Inconsistent),
        }
    }
}

/// [`TurboShake::hash`] on a chosen back end.
#[inline]
pub fn hash<const CAPACITY: usize>(backend: Backend, message: &[u8], domain: Domain) -> Reader {
    let (params, suffix) = (TurboShake::<CAPACITY>::PARAMS, domain.0);
    if AtOnce::IS_WORTH_ITS_CODE {
        return Reader(
            AtOnce { params, backend, message, ends_with_zero: false, suffix }.squeezer(),
        );
    }
    let mut sponge = Absorber::new(params, backend);
    sponge.absorb(message);
    Reader(sponge.finish(domain.0))
}

/// [`TurboShake::hash_many`] on a chosen back end.
#[track_caller]
pub fn hash_many<const CAPACITY: usize>(
    backend: Backend,
    messages: &[impl AsRef<[u8]>],
    domain: Domain,
    outputs: &mut [impl AsMut<[u8]>],
) {
    let start = &Absorber::new(TurboShake::<CAPACITY>::PARAMS, backend);
    Batch { start, ending: [&[], &[]], suffix: domain.0 }.hash(messages, outputs);
}

/// [`TurboShake::hash_each`] on a chosen back end.
pub fn hash_each<const CAPACITY: usize, const N: usize>(
    backend: Backend,
    messages: [&[u8]; N],
    domain: Domain,
) -> Readers<N> {
    let start = Absorber::new(TurboShake::<CAPACITY>::PARAMS, backend);
    Readers(LockStep::new(&start, messages, domain.0))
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

//! One interface over every algorithm, so that one test body covers them all.

use std::fmt::Debug;

use kangarootwelve::{Backend, HopMac, ImportError, Kt, Reader, internal as kt, leaves};
use turboshake::{Domain, TurboShake, internal as shake};

use crate::model;

/// The functions that the libraries compute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Function {
    TurboShake128,
    TurboShake256,
    Kt128,
    Kt256,
    M14,
    HopMac128,
    HopMac256,
}

impl Function {
    /// All of them.
    pub const ALL: [Self; 7] = [
        Self::TurboShake128,
        Self::TurboShake256,
        Self::Kt128,
        Self::Kt256,
        Self::M14,
        Self::HopMac128,
        Self::HopMac256,
    ];

    /// Those with a one-shot, a batch and a saved state, in the order of their codes there.
    pub const UNKEYED: [Self; 5] =
        [Self::TurboShake128, Self::TurboShake256, Self::Kt128, Self::Kt256, Self::M14];

    /// The function with this name, as the RFC spells it.
    pub fn named(name: &str) -> Self {
        let matches = |function: &Self| format!("{function:?}").eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(matches).unwrap()
    }

    /// Whether it takes a domain byte, and no customization string.
    pub fn is_turboshake(self) -> bool {
        matches!(self, Self::TurboShake128 | Self::TurboShake256)
    }

    /// Whether it takes a key. Those have no one-shot, no batch and no saved state.
    pub fn is_keyed(self) -> bool {
        matches!(self, Self::HopMac128 | Self::HopMac256)
    }

    /// The number of rounds in its permutation.
    pub fn rounds(self) -> usize {
        if self == Self::M14 { 14 } else { 12 }
    }

    /// The size of a block in bytes.
    pub fn rate(self) -> usize {
        if matches!(self, Self::TurboShake128 | Self::Kt128 | Self::HopMac128) { 168 } else { 136 }
    }
}

/// A function with everything but its message.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The function.
    pub function: Function,
    /// The customization string, or TurboSHAKE's domain byte.
    pub extra: Vec<u8>,
    /// HopMAC's key.
    pub key: Vec<u8>,
}

impl Setup {
    /// The default domain byte, or no customization string; and a fixed key.
    pub fn plain(function: Function) -> Self {
        let extra = if function.is_turboshake() { vec![0x1F] } else { Vec::new() };
        Self { function, extra, key: b"key".to_vec() }
    }

    /// What the naive model computes.
    pub fn model(&self, message: &[u8], len: usize) -> Vec<u8> {
        let (rate, extra) = (self.function.rate(), &self.extra);
        match self.function {
            Function::TurboShake128 | Function::TurboShake256 => {
                model::sponge(rate, 12, message, extra[0], len)
            }
            Function::Kt128 | Function::Kt256 | Function::M14 => {
                model::tree(rate, self.function.rounds(), message, extra, len)
            }
            Function::HopMac128 | Function::HopMac256 => {
                model::hop_mac(rate, &self.key, message, extra, len)
            }
        }
    }

    /// The one-shot function, or a single update where there is none.
    pub fn hash(&self, backend: Backend, message: &[u8]) -> Reader {
        match self.function {
            Function::TurboShake128 => shake::hash::<32>(backend, message, self.domain()),
            Function::TurboShake256 => shake::hash::<64>(backend, message, self.domain()),
            Function::Kt128 => kt::hash::<32, 12>(backend, message, &self.extra),
            Function::Kt256 => kt::hash::<64, 12>(backend, message, &self.extra),
            Function::M14 => kt::hash::<64, 14>(backend, message, &self.extra),
            Function::HopMac128 | Function::HopMac256 => {
                let mut mac = self.hasher(backend);
                mac.update(message);
                mac.finalize(&self.extra)
            }
        }
    }

    /// `hash_many`, for a function without a key.
    pub fn hash_many(
        &self,
        backend: Backend,
        messages: &[impl AsRef<[u8]>],
        outputs: &mut [impl AsMut<[u8]>],
    ) {
        let custom = &self.extra;
        match self.function {
            Function::TurboShake128 => {
                shake::hash_many::<32>(backend, messages, self.domain(), outputs);
            }
            Function::TurboShake256 => {
                shake::hash_many::<64>(backend, messages, self.domain(), outputs);
            }
            Function::Kt128 => kt::hash_many::<32, 12>(backend, messages, custom, outputs),
            Function::Kt256 => kt::hash_many::<64, 12>(backend, messages, custom, outputs),
            Function::M14 => kt::hash_many::<64, 14>(backend, messages, custom, outputs),
            Function::HopMac128 | Function::HopMac256 => panic!("HopMAC has no hash_many"),
        }
    }

    /// An incremental hasher.
    pub fn hasher(&self, backend: Backend) -> Box<dyn AnyHasher> {
        match self.function {
            Function::TurboShake128 => {
                Box::new(TurboShake::<32>::with_domain_and_backend(self.domain(), backend))
            }
            Function::TurboShake256 => {
                Box::new(TurboShake::<64>::with_domain_and_backend(self.domain(), backend))
            }
            Function::Kt128 => Box::new(Kt::<32, 12>::with_backend(backend)),
            Function::Kt256 => Box::new(Kt::<64, 12>::with_backend(backend)),
            Function::M14 => Box::new(Kt::<64, 14>::with_backend(backend)),
            Function::HopMac128 => Box::new(HopMac::<32>::with_backend(&self.key, backend)),
            Function::HopMac256 => Box::new(HopMac::<64>::with_backend(&self.key, backend)),
        }
    }

    /// `import_state`, for a function without a key.
    ///
    /// # Errors
    ///
    /// Those of `import_state`.
    pub fn import(&self, saved: &[u8]) -> Result<Box<dyn AnyHasher>, ImportError> {
        Ok(match self.function {
            Function::TurboShake128 => Box::new(TurboShake::<32>::import_state(saved)?),
            Function::TurboShake256 => Box::new(TurboShake::<64>::import_state(saved)?),
            Function::Kt128 => Box::new(Kt::<32, 12>::import_state(saved)?),
            Function::Kt256 => Box::new(Kt::<64, 12>::import_state(saved)?),
            Function::M14 => Box::new(Kt::<64, 14>::import_state(saved)?),
            Function::HopMac128 | Function::HopMac256 => panic!("HopMAC has no saved state"),
        })
    }

    fn domain(&self) -> Domain {
        Domain::new(self.extra[0]).unwrap()
    }
}

/// Any incremental hasher.
pub trait AnyHasher: Debug + Send {
    /// `update`.
    fn update(&mut self, input: &[u8]);
    /// `count`.
    fn count(&self) -> u64;
    /// `reset`.
    fn reset(&mut self);
    /// `clone`.
    fn duplicate(&self) -> Box<dyn AnyHasher>;
    /// `finalize_custom_xof`. TurboSHAKE has its domain byte already, and ignores `extra`.
    fn finalize(&self, extra: &[u8]) -> Reader;

    /// `export_state`, where there is one.
    fn export(&self) -> Option<Vec<u8>> {
        None
    }

    /// Whole leaves by way of their chaining values, or `update` where there is no such way.
    fn update_leaves(&mut self, chunks: &[u8]) {
        self.update(chunks);
    }

    /// `update_rayon`, or `update` where there is none.
    fn update_rayon(&mut self, input: &[u8]) {
        self.update(input);
    }

    /// `update_reader` or `update_reader_rayon`, or `io::copy` where there is none.
    ///
    /// # Errors
    ///
    /// The reader's.
    #[cfg(feature = "std")]
    fn update_reader(
        &mut self,
        reader: &mut dyn std::io::Read,
        threaded: bool,
    ) -> std::io::Result<()>;
}

macro_rules! common_methods {
    () => {
        fn update(&mut self, input: &[u8]) {
            Self::update(self, input);
        }

        fn count(&self) -> u64 {
            Self::count(self)
        }

        fn reset(&mut self) {
            Self::reset(self);
        }

        fn duplicate(&self) -> Box<dyn AnyHasher> {
            Box::new(self.clone())
        }
    };
}

macro_rules! tree_methods {
    () => {
        fn finalize(&self, extra: &[u8]) -> Reader {
            self.finalize_custom_xof(extra)
        }

        #[cfg(feature = "rayon")]
        fn update_rayon(&mut self, input: &[u8]) {
            Self::update_rayon(self, input);
        }

        #[cfg(feature = "std")]
        fn update_reader(
            &mut self,
            reader: &mut dyn std::io::Read,
            threaded: bool,
        ) -> std::io::Result<()> {
            if threaded {
                #[cfg(feature = "rayon")]
                return self.update_reader_rayon(reader).map(drop);
            }
            Self::update_reader(self, reader).map(drop)
        }
    };
}

impl<const CAPACITY: usize> AnyHasher for TurboShake<CAPACITY> {
    common_methods!();

    fn finalize(&self, _: &[u8]) -> Reader {
        self.finalize_xof()
    }

    fn export(&self) -> Option<Vec<u8>> {
        Some(self.export_state().as_ref().to_vec())
    }

    #[cfg(feature = "std")]
    fn update_reader(&mut self, reader: &mut dyn std::io::Read, _: bool) -> std::io::Result<()> {
        std::io::copy(reader, self).map(drop)
    }
}

impl<const N: usize, const ROUNDS: usize> AnyHasher for Kt<N, ROUNDS> {
    common_methods!();
    tree_methods!();

    fn update_leaves(&mut self, chunks: &[u8]) {
        let (offset, mut values) = (self.count(), vec![0; chunks.len() / leaves::CHUNK_LEN * N]);
        leaves::hash::<Self>(offset, chunks, &mut values).unwrap();
        leaves::absorb(self, offset, &values).unwrap();
    }

    fn export(&self) -> Option<Vec<u8>> {
        Some(self.export_state().as_ref().to_vec())
    }
}

impl<const N: usize> AnyHasher for HopMac<N> {
    common_methods!();
    tree_methods!();
}

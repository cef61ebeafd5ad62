//! The functions, as the command line and the tags name them.

use kangarootwelve::Algorithm;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Function {
    Rfc9861(Algorithm),
    /// `--key-file` chooses it, over KT128 or KT256.
    HopMac(Algorithm),
    Sha3_224,
    Sha3_256,
    Sha3_384,
    Sha3_512,
    Shake128,
    Shake256,
    Keccak256,
}

impl Function {
    pub(crate) const KT128: Self = Self::Rfc9861(Algorithm::Kt128);
    pub(crate) const KT256: Self = Self::Rfc9861(Algorithm::Kt256);

    /// Those that `-a` takes.
    pub(crate) fn choices() -> impl Iterator<Item = Self> {
        use Function::*;
        let others = [Sha3_224, Sha3_256, Sha3_384, Sha3_512, Shake128, Shake256, Keccak256];
        Algorithm::ALL.into_iter().map(Rfc9861).chain(others)
    }

    fn tag_and_default_length(self) -> (&'static str, usize) {
        match self {
            Self::Rfc9861(hash) => (hash.standard_name(), hash.digest_len()),
            Self::HopMac(Algorithm::Kt128) => ("HopMAC128", 32),
            Self::HopMac(_) => ("HopMAC256", 64),
            Self::Sha3_224 => ("SHA3-224", 28),
            Self::Sha3_256 => ("SHA3-256", 32),
            Self::Sha3_384 => ("SHA3-384", 48),
            Self::Sha3_512 => ("SHA3-512", 64),
            Self::Shake128 => ("SHAKE128", 32),
            Self::Shake256 => ("SHAKE256", 64),
            Self::Keccak256 => ("Keccak-256", 32),
        }
    }

    pub(crate) fn tag(self) -> &'static str {
        self.tag_and_default_length().0
    }

    pub(crate) fn default_length(self) -> u64 {
        self.tag_and_default_length().1 as u64
    }

    /// Its name for `-a`.
    pub(crate) fn option(self) -> String {
        if self == Self::Keccak256 { "keccak256".into() } else { self.tag().to_lowercase() }
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let mut all = Self::choices().chain(Self::choices().filter_map(Self::keyed));
        all.find(|function| function.tag().eq_ignore_ascii_case(tag))
    }

    /// The digest's length, unless the output can be extended.
    pub(crate) fn fixed_length(self) -> Option<u64> {
        match self {
            Self::Rfc9861(_) | Self::HopMac(_) | Self::Shake128 | Self::Shake256 => None,
            _ => Some(self.default_length()),
        }
    }

    /// The MAC that is built on this hash, if there is one.
    pub(crate) fn keyed(self) -> Option<Self> {
        match self {
            Self::Rfc9861(hash @ (Algorithm::Kt128 | Algorithm::Kt256)) => Some(Self::HopMac(hash)),
            _ => None,
        }
    }

    /// The KangarooTwelve tree that this function hashes its input with, if it has one.
    pub(crate) fn tree(self) -> Option<Algorithm> {
        match self {
            Self::Rfc9861(hash) | Self::HopMac(hash) if hash.is_tree() => Some(hash),
            _ => None,
        }
    }
}

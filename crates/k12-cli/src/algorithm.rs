//! The algorithms, as the command line and the tags name them.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kangarootwelve::Algorithm as Rfc9861;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Rfc9861(Rfc9861),
    /// `--key-file` chooses it, over KT128 or KT256.
    HopMac(Rfc9861),
    Fips202(Fips202),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fips202 {
    Sha3_224,
    Sha3_256,
    Sha3_384,
    Sha3_512,
    Shake128,
    Shake256,
}

impl Fips202 {
    const ALL: [Self; 6] = [
        Self::Sha3_224,
        Self::Sha3_256,
        Self::Sha3_384,
        Self::Sha3_512,
        Self::Shake128,
        Self::Shake256,
    ];

    fn tag_and_length(self) -> (&'static str, u64) {
        match self {
            Self::Sha3_224 => ("SHA3-224", 28),
            Self::Sha3_256 => ("SHA3-256", 32),
            Self::Sha3_384 => ("SHA3-384", 48),
            Self::Sha3_512 => ("SHA3-512", 64),
            Self::Shake128 => ("SHAKE128", 32),
            Self::Shake256 => ("SHAKE256", 64),
        }
    }
}

impl Algorithm {
    pub(crate) const KT128: Self = Self::Rfc9861(Rfc9861::Kt128);
    pub(crate) const KT256: Self = Self::Rfc9861(Rfc9861::Kt256);

    /// Those that `-a` takes. Each one's name there is its tag in lower case.
    pub(crate) fn choices() -> impl Iterator<Item = Self> {
        Rfc9861::ALL.into_iter().map(Self::Rfc9861).chain(Fips202::ALL.map(Self::Fips202))
    }

    pub(crate) fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::choices().map(|choice| choice.tag().to_lowercase()))
            .map(|name| Self::from_tag(&name).expect("each choice is a tag"))
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Rfc9861(hash) => hash.standard_name(),
            Self::HopMac(Rfc9861::Kt128) => "HopMAC128",
            Self::HopMac(_) => "HopMAC256",
            Self::Fips202(hash) => hash.tag_and_length().0,
        }
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let mut all = Self::choices().chain(Self::choices().filter_map(Self::keyed));
        all.find(|algorithm| algorithm.tag().eq_ignore_ascii_case(tag))
    }

    pub(crate) fn default_length(self) -> u64 {
        match self {
            Self::Rfc9861(hash) | Self::HopMac(hash) => hash.digest_len() as u64,
            Self::Fips202(hash) => hash.tag_and_length().1,
        }
    }

    /// The digest's length, unless the output can be extended.
    pub(crate) fn fixed_length(self) -> Option<u64> {
        match self {
            Self::Fips202(Fips202::Shake128 | Fips202::Shake256) => None,
            Self::Fips202(_) => Some(self.default_length()),
            Self::Rfc9861(_) | Self::HopMac(_) => None,
        }
    }

    /// The MAC that is built on this hash, if there is one.
    pub(crate) fn keyed(self) -> Option<Self> {
        match self {
            Self::Rfc9861(hash @ (Rfc9861::Kt128 | Rfc9861::Kt256)) => Some(Self::HopMac(hash)),
            _ => None,
        }
    }

    pub(crate) fn is_keyed(self) -> bool {
        matches!(self, Self::HopMac(_))
    }

    pub(crate) fn is_turboshake(self) -> bool {
        matches!(self, Self::Rfc9861(hash) if !hash.is_tree())
    }
}

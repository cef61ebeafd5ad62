//! The algorithms, as the command line and the tags name them.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kangarootwelve::Algorithm as Rfc9861;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Algorithm {
    Rfc9861(Rfc9861),
    /// `--key-file` chooses it, over KT128 or KT256.
    HopMac(Rfc9861),
}

impl Algorithm {
    pub(crate) const KT128: Self = Self::Rfc9861(Rfc9861::Kt128);
    pub(crate) const KT256: Self = Self::Rfc9861(Rfc9861::Kt256);

    /// Those that `-a` takes. Each one's name there is its tag in lower case.
    pub(crate) fn choices() -> impl Iterator<Item = Self> {
        Rfc9861::ALL.into_iter().map(Self::Rfc9861)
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
        }
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let mut all = Self::choices().chain(Self::choices().filter_map(Self::keyed));
        all.find(|algorithm| algorithm.tag().eq_ignore_ascii_case(tag))
    }

    pub(crate) fn default_length(self) -> u64 {
        match self {
            Self::Rfc9861(hash) | Self::HopMac(hash) => hash.digest_len() as u64,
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

//! The algorithms, as the command line and the tags name them.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[value(rename_all = "lower")]
pub(crate) enum Algorithm {
    Kt128,
    Kt256,
    M14,
    TurboShake128,
    TurboShake256,
    // `--key-file` chooses these two.
    #[value(skip)]
    HopMac128,
    #[value(skip)]
    HopMac256,
}

impl Algorithm {
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Kt128 => "KT128",
            Self::Kt256 => "KT256",
            Self::M14 => "M14",
            Self::TurboShake128 => "TurboSHAKE128",
            Self::TurboShake256 => "TurboSHAKE256",
            Self::HopMac128 => "HopMAC128",
            Self::HopMac256 => "HopMAC256",
        }
    }

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let mut all = Self::value_variants().iter().chain(&[Self::HopMac128, Self::HopMac256]);
        all.find(|algorithm| algorithm.tag().eq_ignore_ascii_case(tag)).copied()
    }

    pub(crate) fn default_length(self) -> u64 {
        match self {
            Self::Kt128 | Self::TurboShake128 | Self::HopMac128 => 32,
            Self::Kt256 | Self::M14 | Self::TurboShake256 | Self::HopMac256 => 64,
        }
    }

    /// The MAC that is built on this hash, if there is one.
    pub(crate) fn keyed(self) -> Option<Self> {
        match self {
            Self::Kt128 => Some(Self::HopMac128),
            Self::Kt256 => Some(Self::HopMac256),
            _ => None,
        }
    }

    pub(crate) fn is_keyed(self) -> bool {
        matches!(self, Self::HopMac128 | Self::HopMac256)
    }

    pub(crate) fn is_turboshake(self) -> bool {
        matches!(self, Self::TurboShake128 | Self::TurboShake256)
    }
}

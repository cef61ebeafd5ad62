//! What was released keeps working: its API still compiles, and its saved states still open.
//! `k12sum`'s own tests do the same for its checksum lists.
//!
//! The files in api/ use every public item of a release. So the compiler is the judge: it sees
//! through a re-export when a type moves to another crate, and needs no copy of the old source.
//! scripts/check/features.sh builds them with each feature.

#[cfg(test)]
mod saved_states;

#[allow(unused, unused_qualifications, irrefutable_let_patterns, reason = "it is only compiled")]
#[allow(clippy::all, reason = "it is generated")]
mod api {
    include!("api/keccak-p.rs");
    include!("api/keccak-sponge.rs");
    include!("api/turboshake.rs");
    include!("api/kangarootwelve.rs");
    include!("api/keccak-modes.rs");
}

/// `Hex` is defined in a hidden module, so no record has its methods and traits.
#[allow(unused, reason = "it is only compiled")]
fn hex<const N: usize>(hex: kangarootwelve::Hex<N>) -> keccak_modes::Hex<N> {
    use std::fmt::{Debug, Display};
    use std::ops::Deref;

    fn is_text(_: impl Copy + Send + Sync + Debug + Display + Deref<Target = str> + AsRef<str>) {}
    fn compares(_: impl Eq + PartialEq<str> + for<'a> PartialEq<&'a str> + PartialEq<String>) {}
    let _: &str = hex.as_str();
    is_text(hex);
    compares(hex);
    hex
}

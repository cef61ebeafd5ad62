// Written by record_api.py from turboshake as it was released. Do not edit.

const _: () = {
    { use turboshake::Domain; }
    { const fn f() -> turboshake::Domain { <turboshake::Domain>::DEFAULT } }
    { const fn f(a0: u8) -> std::result::Result<turboshake::Domain, turboshake::InvalidDomain> { <turboshake::Domain>::new(a0) } }
    { const fn f<const BYTE: u8>() -> turboshake::Domain { <turboshake::Domain>::of::<BYTE>() } }
    { const fn f(a0: turboshake::Domain) -> u8 { <turboshake::Domain>::get(a0) } }
    { fn f(a: turboshake::Domain) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::Domain) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::Domain) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::Domain) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::Domain) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::Domain) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::Domain) -> impl std::marker::Copy { a } }
    { fn f(a: turboshake::Domain) -> impl std::cmp::PartialEq { a } }
    { fn f(a: turboshake::Domain) -> impl std::cmp::Eq { a } }
    { fn f(a: turboshake::Domain) -> impl std::hash::Hash { a } }
    { fn f(a: turboshake::Domain) -> impl std::default::Default { a } }
    { fn f(a: turboshake::Domain) -> impl std::convert::TryFrom<u8, Error = turboshake::InvalidDomain> { a } }
    { fn f(a: turboshake::Domain) -> impl std::fmt::Debug { a } }
    { use turboshake::InvalidDomain; }
    { fn f(a: turboshake::InvalidDomain) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::marker::Copy { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::fmt::Debug { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::cmp::PartialEq { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::cmp::Eq { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::fmt::Display { a } }
    { fn f(a: turboshake::InvalidDomain) -> impl std::error::Error { a } }
    { use turboshake::TurboShake; }
    { fn f<const CAPACITY: usize>() -> turboshake::TurboShake<CAPACITY> { <turboshake::TurboShake<CAPACITY>>::new() } }
    { fn f<const CAPACITY: usize>(a0: turboshake::Domain) -> turboshake::TurboShake<CAPACITY> { <turboshake::TurboShake<CAPACITY>>::with_domain(a0) } }
    { fn f<const CAPACITY: usize>(a0: turboshake::Backend) -> turboshake::TurboShake<CAPACITY> { <turboshake::TurboShake<CAPACITY>>::with_backend(a0) } }
    { fn f<const CAPACITY: usize>(a0: turboshake::Domain, a1: turboshake::Backend) -> turboshake::TurboShake<CAPACITY> { <turboshake::TurboShake<CAPACITY>>::with_domain_and_backend(a0, a1) } }
    { fn f<const CAPACITY: usize>(a0: &[u8], a1: turboshake::Domain) -> turboshake::Reader { <turboshake::TurboShake<CAPACITY>>::hash(a0, a1) } }
    { fn f<const CAPACITY: usize>(a0: &[impl std::convert::AsRef<[u8]>], a1: turboshake::Domain, a2: &mut [impl std::convert::AsMut<[u8]>]) { <turboshake::TurboShake<CAPACITY>>::hash_many(a0, a1, a2) } }
    { fn f<const CAPACITY: usize, const N: usize>(a0: [&[u8]; N], a1: turboshake::Domain) -> turboshake::Readers<N> { <turboshake::TurboShake<CAPACITY>>::hash_each::<N>(a0, a1) } }
    { fn f<'s, const CAPACITY: usize>(a0: &'s mut turboshake::TurboShake<CAPACITY>, a1: &[u8]) -> &'s mut turboshake::TurboShake<CAPACITY> { <turboshake::TurboShake<CAPACITY>>::update(a0, a1) } }
    { fn f<const CAPACITY: usize>(a0: &turboshake::TurboShake<CAPACITY>) -> turboshake::Reader { <turboshake::TurboShake<CAPACITY>>::finalize_xof(a0) } }
    { fn f<const CAPACITY: usize>(a0: &turboshake::TurboShake<CAPACITY>) -> u64 { <turboshake::TurboShake<CAPACITY>>::count(a0) } }
    { fn f<const CAPACITY: usize>(a0: &turboshake::TurboShake<CAPACITY>) -> turboshake::Domain { <turboshake::TurboShake<CAPACITY>>::domain(a0) } }
    { fn f<'s, const CAPACITY: usize>(a0: &'s mut turboshake::TurboShake<CAPACITY>) -> &'s mut turboshake::TurboShake<CAPACITY> { <turboshake::TurboShake<CAPACITY>>::reset(a0) } }
    { fn f<const CAPACITY: usize>(a0: &turboshake::TurboShake<CAPACITY>) -> turboshake::SavedState { <turboshake::TurboShake<CAPACITY>>::export_state(a0) } }
    { fn f<const CAPACITY: usize>(a0: &[u8]) -> std::result::Result<turboshake::TurboShake<CAPACITY>, turboshake::ImportError> { <turboshake::TurboShake<CAPACITY>>::import_state(a0) } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::marker::Send { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::marker::Sync { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::marker::Unpin { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::clone::Clone { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::default::Default { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::fmt::Debug { a } }
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::ops::Drop { a } }
    { fn f(a: turboshake::TurboShake128) -> turboshake::TurboShake<32> { a } }
    { fn f(a: turboshake::TurboShake256) -> turboshake::TurboShake<64> { a } }
    { fn f(a: turboshake::Backend) -> keccak_p::Backend { a } }
    { use turboshake::Reader; }
    { fn f(a0: &mut turboshake::Reader, a1: &mut [u8]) { <turboshake::Reader>::squeeze(a0, a1) } }
    { fn f(a: turboshake::Reader) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::Reader) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::Reader) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::Reader) -> impl std::fmt::Debug { a } }
    { use turboshake::Readers; }
    { fn f<const N: usize>(a0: &mut turboshake::Readers<N>, a1: [&mut [u8]; N]) { <turboshake::Readers<N>>::squeeze(a0, a1) } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl std::fmt::Debug { a } }
    { fn f() -> turboshake::ImportError { turboshake::ImportError::NotAState } }
    { fn f() -> turboshake::ImportError { turboshake::ImportError::TooShort } }
    { fn f() -> turboshake::ImportError { turboshake::ImportError::Damaged } }
    { fn f() -> turboshake::ImportError { turboshake::ImportError::Inconsistent } }
    { fn f(aversion: u8) -> turboshake::ImportError { turboshake::ImportError::NewerVersion { version: aversion } } }
    { fn f(afound: &'static str, aexpected: &'static str) -> turboshake::ImportError { turboshake::ImportError::OtherAlgorithm { found: afound, expected: aexpected } } }
    { fn f(a: turboshake::ImportError) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::ImportError) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::ImportError) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::ImportError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::ImportError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::ImportError) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::ImportError) -> impl std::marker::Copy { a } }
    { fn f(a: turboshake::ImportError) -> impl std::fmt::Debug { a } }
    { fn f(a: turboshake::ImportError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: turboshake::ImportError) -> impl std::cmp::Eq { a } }
    { fn f(a: turboshake::ImportError) -> impl std::fmt::Display { a } }
    { fn f(a: turboshake::ImportError) -> impl std::error::Error { a } }
    { use turboshake::SavedState; }
    { fn f(a: turboshake::SavedState) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::SavedState) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::SavedState) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::SavedState) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::SavedState) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::SavedState) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::SavedState) -> impl std::convert::AsRef<[u8]> { a } }
    { fn f(a: turboshake::SavedState) -> impl std::fmt::Debug { a } }
    { fn f(a: turboshake::SavedState) -> impl std::ops::Drop { a } }
};

#[cfg(any(feature = "digest"))]
const _: () = {
    { use turboshake::compat::digest; }
    { const C: u8 = turboshake::compat::DEFAULT_DS; }
    { assert!(turboshake::compat::DEFAULT_DS == 31u8); }
    { fn f(a: turboshake::compat::TurboShake128) -> turboshake::compat::CTurboShake128<0x1F> { a } }
    { fn f(a: turboshake::compat::TurboShake256) -> turboshake::compat::CTurboShake256<0x1F> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::TurboShake<168, DS>) -> turboshake::compat::CTurboShake128<DS> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::TurboShake<136, DS>) -> turboshake::compat::CTurboShake256<DS> { a } }
    { fn f(a: turboshake::compat::TurboShakeReader<168>) -> turboshake::compat::TurboShake128Reader { a } }
    { fn f(a: turboshake::compat::TurboShakeReader<136>) -> turboshake::compat::TurboShake256Reader { a } }
    { use turboshake::compat::CTurboShake128; }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::marker::Send { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::marker::Sync { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::marker::Unpin { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::clone::Clone { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::fmt::Debug { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl std::default::Default { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::Update { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::common::Reset { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::ExtendableOutput<Reader = turboshake::compat::TurboShake128Reader> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::ExtendableOutputReset { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::common::AlgorithmName { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl digest::HashMarker { a } }
    { use turboshake::compat::TurboShake128Reader; }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl digest::XofReader { a } }
    { use turboshake::compat::CTurboShake256; }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::marker::Send { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::marker::Sync { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::marker::Unpin { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::clone::Clone { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::fmt::Debug { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl std::default::Default { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::Update { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::common::Reset { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::ExtendableOutput<Reader = turboshake::compat::TurboShake256Reader> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::ExtendableOutputReset { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::common::AlgorithmName { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl digest::HashMarker { a } }
    { use turboshake::compat::TurboShake256Reader; }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::marker::Send { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::marker::Sync { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::clone::Clone { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl digest::XofReader { a } }
};

#[cfg(all(feature = "digest", feature = "zeroize"))]
const _: () = {
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake128<DS>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const DS: u8>(a: turboshake::compat::CTurboShake256<DS>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(all(feature = "digest", feature = "rand_core"))]
const _: () = {
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f(a: turboshake::compat::TurboShake128Reader) -> impl rand_core::TryCryptoRng { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f(a: turboshake::compat::TurboShake256Reader) -> impl rand_core::TryCryptoRng { a } }
};

#[cfg(any(feature = "default", feature = "std"))]
const _: () = {
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl std::io::Write { a } }
    { fn f(a: turboshake::Reader) -> impl std::io::Read { a } }
};

#[cfg(any(feature = "zeroize"))]
const _: () = {
    { fn f<const CAPACITY: usize>(a: turboshake::TurboShake<CAPACITY>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: turboshake::Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize>(a: turboshake::Readers<N>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: turboshake::SavedState) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "rand_core"))]
const _: () = {
    { use turboshake::rand_core; }
    { fn f(a: turboshake::Reader) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f(a: turboshake::Reader) -> impl rand_core::TryCryptoRng { a } }
    { use turboshake::impl_rng; }
};

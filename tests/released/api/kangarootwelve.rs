// Written by record_api.py from kangarootwelve as it was released. Do not edit.

const _: () = {
    { const C: usize = kangarootwelve::leaves::CHUNK_LEN; }
    { assert!(kangarootwelve::leaves::CHUNK_LEN == 8_192usize); }
    { const fn f<T: kangarootwelve::leaves::Algorithm>() -> usize { T::VALUE_LEN } }
    { fn f<A: kangarootwelve::leaves::Algorithm>(a0: u64, a1: &[u8], a2: &mut [u8]) -> std::result::Result<(), kangarootwelve::leaves::Error> { kangarootwelve::leaves::hash::<A>(a0, a1, a2) } }
    { fn f<A: kangarootwelve::leaves::Algorithm>(a0: &mut A, a1: u64, a2: &[u8]) -> std::result::Result<(), kangarootwelve::leaves::Error> { kangarootwelve::leaves::absorb::<A>(a0, a1, a2) } }
    { fn f() -> kangarootwelve::leaves::Error { kangarootwelve::leaves::Error::FirstChunk } }
    { fn f(aoffset: u64) -> kangarootwelve::leaves::Error { kangarootwelve::leaves::Error::Misaligned { offset: aoffset } } }
    { fn f(aoffset: u64, acount: u64) -> kangarootwelve::leaves::Error { kangarootwelve::leaves::Error::OutOfOrder { offset: aoffset, count: acount } } }
    { fn f(alen: usize) -> kangarootwelve::leaves::Error { kangarootwelve::leaves::Error::PartialChunk { len: alen } } }
    { fn f(alen: usize) -> kangarootwelve::leaves::Error { kangarootwelve::leaves::Error::PartialValue { len: alen } } }
    { fn f(afound: usize, aexpected: usize) -> kangarootwelve::leaves::Error { kangarootwelve::leaves::Error::WrongOutputLength { found: afound, expected: aexpected } } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::leaves::Error) -> impl std::error::Error { a } }
    { use kangarootwelve::Hash; }
    { const fn f<const N: usize>(a0: [u8; N]) -> kangarootwelve::Hash<N> { <kangarootwelve::Hash<N>>::from_bytes(a0) } }
    { const fn f<'s, const N: usize>(a0: &'s kangarootwelve::Hash<N>) -> &'s [u8; N] { <kangarootwelve::Hash<N>>::as_bytes(a0) } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Copy { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::Eq { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::convert::From<[u8; N]> { a } }
    { fn f<const N: usize>(a: [u8; N]) -> impl std::convert::From<kangarootwelve::Hash<N>> { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::convert::AsRef<[u8]> { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::PartialEq { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::PartialEq<[u8; N]> { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::PartialEq<[u8]> { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::hash::Hash { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::fmt::Display { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::fmt::LowerHex { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::fmt::UpperHex { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::fmt::Debug { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::str::FromStr<Err = kangarootwelve::ParseHashError> { a } }
    { fn f(acharacter: char, aindex: usize) -> kangarootwelve::ParseHashError { kangarootwelve::ParseHashError::NotHex { character: acharacter, index: aindex } } }
    { fn f(afound: usize, aexpected: usize) -> kangarootwelve::ParseHashError { kangarootwelve::ParseHashError::WrongLength { found: afound, expected: aexpected } } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::ParseHashError) -> impl std::error::Error { a } }
    { fn f(a: kangarootwelve::KT128) -> kangarootwelve::Kt128 { a } }
    { fn f(a: kangarootwelve::KT256) -> kangarootwelve::Kt256 { a } }
    { use kangarootwelve::Kt; }
    { fn f<const N: usize, const ROUNDS: usize>() -> kangarootwelve::Kt<N, ROUNDS> { <kangarootwelve::Kt<N, ROUNDS>>::new() } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: kangarootwelve::Backend) -> kangarootwelve::Kt<N, ROUNDS> { <kangarootwelve::Kt<N, ROUNDS>>::with_backend(a0) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &[u8], a1: &[u8]) -> kangarootwelve::Reader { <kangarootwelve::Kt<N, ROUNDS>>::hash(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &[impl std::convert::AsRef<[u8]>], a1: &[u8], a2: &mut [impl std::convert::AsMut<[u8]>]) { <kangarootwelve::Kt<N, ROUNDS>>::hash_many(a0, a1, a2) } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: &[u8]) -> &'s mut kangarootwelve::Kt<N, ROUNDS> { <kangarootwelve::Kt<N, ROUNDS>>::update(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &kangarootwelve::Kt<N, ROUNDS>) -> u64 { <kangarootwelve::Kt<N, ROUNDS>>::count(a0) } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>) -> &'s mut kangarootwelve::Kt<N, ROUNDS> { <kangarootwelve::Kt<N, ROUNDS>>::reset(a0) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &kangarootwelve::Kt<N, ROUNDS>) -> kangarootwelve::Hash<N> { <kangarootwelve::Kt<N, ROUNDS>>::finalize(a0) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &kangarootwelve::Kt<N, ROUNDS>, a1: &[u8]) -> kangarootwelve::Hash<N> { <kangarootwelve::Kt<N, ROUNDS>>::finalize_custom(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &kangarootwelve::Kt<N, ROUNDS>) -> kangarootwelve::Reader { <kangarootwelve::Kt<N, ROUNDS>>::finalize_xof(a0) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &kangarootwelve::Kt<N, ROUNDS>, a1: &[u8]) -> kangarootwelve::Reader { <kangarootwelve::Kt<N, ROUNDS>>::finalize_custom_xof(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &kangarootwelve::Kt<N, ROUNDS>) -> kangarootwelve::SavedState { <kangarootwelve::Kt<N, ROUNDS>>::export_state(a0) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &[u8]) -> std::result::Result<kangarootwelve::Kt<N, ROUNDS>, kangarootwelve::ImportError> { <kangarootwelve::Kt<N, ROUNDS>>::import_state(a0) } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::marker::Send { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::default::Default { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::fmt::Debug { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl kangarootwelve::leaves::Algorithm { a } }
    { fn f(a: kangarootwelve::Kt128) -> kangarootwelve::Kt<32, 12> { a } }
    { fn f(a: kangarootwelve::Kt256) -> kangarootwelve::Kt<64, 12> { a } }
    { fn f(a: kangarootwelve::M14) -> kangarootwelve::Kt<64, 14> { a } }
    { fn f(a0: &[u8]) -> kangarootwelve::Hash<32> { kangarootwelve::kt128(a0) } }
    { fn f(a0: &[u8]) -> kangarootwelve::Hash<64> { kangarootwelve::kt256(a0) } }
    { fn f(a0: &[u8]) -> kangarootwelve::Hash<64> { kangarootwelve::m14(a0) } }
    { use kangarootwelve::HopMac; }
    { fn f<const N: usize>(a0: &[u8]) -> kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::new(a0) } }
    { fn f<const N: usize>(a0: &[u8], a1: kangarootwelve::Backend) -> kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::with_backend(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: &[u8]) -> &'s mut kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::update(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>) -> u64 { <kangarootwelve::HopMac<N>>::count(a0) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>) -> &'s mut kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::reset(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>) -> kangarootwelve::Hash<N> { <kangarootwelve::HopMac<N>>::finalize(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8]) -> kangarootwelve::Hash<N> { <kangarootwelve::HopMac<N>>::finalize_custom(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>) -> kangarootwelve::Reader { <kangarootwelve::HopMac<N>>::finalize_xof(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8]) -> kangarootwelve::Reader { <kangarootwelve::HopMac<N>>::finalize_custom_xof(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::HopMac<N>>::verify(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8], a2: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::HopMac<N>>::verify_custom(a0, a1, a2) } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::HopMac128) -> kangarootwelve::HopMac<32> { a } }
    { fn f(a: kangarootwelve::HopMac256) -> kangarootwelve::HopMac<64> { a } }
    { fn f() -> kangarootwelve::VerifyError { kangarootwelve::VerifyError::WrongLength } }
    { fn f() -> kangarootwelve::VerifyError { kangarootwelve::VerifyError::Mismatch } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::VerifyError) -> impl std::error::Error { a } }
    { fn f(a: kangarootwelve::Backend) -> keccak_p::Backend { a } }
    { fn f(a: kangarootwelve::ImportError) -> turboshake::ImportError { a } }
    { fn f(a: kangarootwelve::Reader) -> turboshake::Reader { a } }
    { fn f(a: kangarootwelve::SavedState) -> turboshake::SavedState { a } }
};

#[cfg(any(feature = "digest"))]
const _: () = {
    { use kangarootwelve::compat::digest; }
    { use kangarootwelve::compat::Digest; }
    { use kangarootwelve::compat::ExtendableOutput; }
    { use kangarootwelve::compat::KeyInit; }
    { use kangarootwelve::compat::Mac; }
    { use kangarootwelve::compat::Update; }
    { use kangarootwelve::compat::XofReader; }
    { use kangarootwelve::compat::HopMac128; }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::MacMarker { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::KeySizeUser<KeySize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl kangarootwelve::compat::KeyInit { a } }
    { use kangarootwelve::compat::HopMac256; }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::MacMarker { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::KeySizeUser<KeySize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl kangarootwelve::compat::KeyInit { a } }
    { use kangarootwelve::compat::K12_256; }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::K12_512; }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::CustomRefKt128; }
    { fn f<'a>(a0: &'a [u8]) -> kangarootwelve::compat::CustomRefKt128<'a> { <kangarootwelve::compat::CustomRefKt128<'a>>::new_customized(a0) } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::clone::Clone { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::CustomRefKt256; }
    { fn f<'a>(a0: &'a [u8]) -> kangarootwelve::compat::CustomRefKt256<'a> { <kangarootwelve::compat::CustomRefKt256<'a>>::new_customized(a0) } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::clone::Clone { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt256<'a>) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::Kt128; }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::Kt128Reader; }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl kangarootwelve::compat::XofReader { a } }
    { use kangarootwelve::compat::Kt256; }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::Kt256Reader; }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl kangarootwelve::compat::XofReader { a } }
    { use kangarootwelve::compat::M14; }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::M14Reader> { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::M14Reader; }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl kangarootwelve::compat::XofReader { a } }
};

#[cfg(all(feature = "alloc", feature = "default", feature = "digest", feature = "rayon", feature = "serde", feature = "std", feature = "zeroize"))]
const _: () = {
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl zeroize::ZeroizeOnDrop { a } }
    { use kangarootwelve::compat::CustomKt128; }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::CustomizedInit { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::ops::Drop { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::CustomKt256; }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::CustomizedInit { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::ops::Drop { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl kangarootwelve::compat::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl kangarootwelve::compat::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "zeroize"))]
const _: () = {
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl zeroize::Zeroize { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "serde"))]
const _: () = {
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl serde::Serialize { a } }
    { fn f<'de, const N: usize>(a: kangarootwelve::Hash<N>) -> impl serde::Deserialize<'de> { a } }
};

#[cfg(any(feature = "default", feature = "rayon", feature = "std"))]
const _: () = {
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::Kt<N, ROUNDS>> { <kangarootwelve::Kt<N, ROUNDS>>::update_reader(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::io::Write { a } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::HopMac<N>> { <kangarootwelve::HopMac<N>>::update_reader(a0, a1) } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::io::Write { a } }
};

#[cfg(any(feature = "rayon"))]
const _: () = {
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: &[u8]) -> &'s mut kangarootwelve::Kt<N, ROUNDS> { <kangarootwelve::Kt<N, ROUNDS>>::update_rayon(a0, a1) } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::Kt<N, ROUNDS>> { <kangarootwelve::Kt<N, ROUNDS>>::update_reader_rayon(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: &[u8]) -> &'s mut kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::update_rayon(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::HopMac<N>> { <kangarootwelve::HopMac<N>>::update_reader_rayon(a0, a1) } }
};

// Written by record_api.py from keccak-modes as it was released. Do not edit.

const _: () = {
    { use keccak_modes::Hash; }
    { const fn f<const N: usize>(a0: [u8; N]) -> keccak_modes::Hash<N> { <keccak_modes::Hash<N>>::from_bytes(a0) } }
    { const fn f<'s, const N: usize>(a0: &'s keccak_modes::Hash<N>) -> &'s [u8; N] { <keccak_modes::Hash<N>>::as_bytes(a0) } }
    { const fn f<const N: usize>(a0: &str) -> std::result::Result<keccak_modes::Hash<N>, keccak_modes::ParseHashError> { <keccak_modes::Hash<N>>::from_hex(a0) } }
    { fn f<const N: usize>(a0: &keccak_modes::Hash<N>) -> keccak_modes::Hex<N> { <keccak_modes::Hash<N>>::to_hex(a0) } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::marker::Copy { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::cmp::Eq { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::cmp::PartialOrd { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::cmp::Ord { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::convert::From<[u8; N]> { a } }
    { fn f<const N: usize>(a: [u8; N]) -> impl std::convert::From<keccak_modes::Hash<N>> { a } }
    { fn f<'s, const N: usize>(a: keccak_modes::Hash<N>) -> impl std::convert::TryFrom<&'s [u8], Error = keccak_modes::ParseHashError> { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::default::Default { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::convert::AsMut<[u8]> { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::convert::AsRef<[u8]> { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::cmp::PartialEq { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::cmp::PartialEq<[u8; N]> { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::cmp::PartialEq<[u8]> { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::hash::Hash { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::fmt::Display { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::fmt::LowerHex { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::fmt::UpperHex { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::fmt::Debug { a } }
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl std::str::FromStr<Err = keccak_modes::ParseHashError> { a } }
    { use keccak_modes::ParseHashError; }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::ParseHashError) -> impl std::error::Error { a } }
    { fn f(a: keccak_modes::Backend) -> keccak_p::Backend { a } }
    { use keccak_modes::Hex; }
    { use keccak_modes::Prg; }
    { fn f<const STRENGTH: usize>(a0: &[u8]) -> keccak_modes::Prg<STRENGTH> { <keccak_modes::Prg<STRENGTH>>::new(a0) } }
    { fn f<const STRENGTH: usize>(a0: &[u8], a1: keccak_modes::Backend) -> keccak_modes::Prg<STRENGTH> { <keccak_modes::Prg<STRENGTH>>::with_backend(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &mut keccak_modes::Prg<STRENGTH>, a1: &[u8]) { <keccak_modes::Prg<STRENGTH>>::feed(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &mut keccak_modes::Prg<STRENGTH>, a1: &mut [u8]) { <keccak_modes::Prg<STRENGTH>>::fetch(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &mut keccak_modes::Prg<STRENGTH>) { <keccak_modes::Prg<STRENGTH>>::forget(a0) } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl std::marker::Send { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl std::marker::Sync { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl std::marker::Unpin { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::Prg128) -> keccak_modes::Prg<128> { a } }
    { fn f(a: keccak_modes::Prg256) -> keccak_modes::Prg<256> { a } }
    { use keccak_modes::Reader; }
    { fn f(a0: &mut keccak_modes::Reader, a1: &mut [u8]) { <keccak_modes::Reader>::squeeze(a0, a1) } }
    { fn f(a: keccak_modes::Reader) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::Reader) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::Reader) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::Reader) -> impl std::fmt::Debug { a } }
    { use keccak_modes::Readers; }
    { fn f<const N: usize>(a0: &mut keccak_modes::Readers<N>, a1: [&mut [u8]; N]) { <keccak_modes::Readers<N>>::squeeze(a0, a1) } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::Keccak224) -> keccak_modes::Sha3<28, 0x01> { a } }
    { fn f(a: keccak_modes::Keccak256) -> keccak_modes::Sha3<32, 0x01> { a } }
    { fn f(a: keccak_modes::Keccak384) -> keccak_modes::Sha3<48, 0x01> { a } }
    { fn f(a: keccak_modes::Keccak512) -> keccak_modes::Sha3<64, 0x01> { a } }
    { use keccak_modes::Sha3; }
    { fn f<const N: usize>(a: keccak_modes::Sha3<N>) -> keccak_modes::Sha3<N, 6> { a } }
    { fn f<const N: usize, const SUFFIX: u8>() -> keccak_modes::Sha3<N, SUFFIX> { <keccak_modes::Sha3<N, SUFFIX>>::new() } }
    { fn f<const N: usize, const SUFFIX: u8>(a0: keccak_modes::Backend) -> keccak_modes::Sha3<N, SUFFIX> { <keccak_modes::Sha3<N, SUFFIX>>::with_backend(a0) } }
    { fn f<const N: usize, const SUFFIX: u8>(a0: &[u8]) -> keccak_modes::Hash<N> { <keccak_modes::Sha3<N, SUFFIX>>::hash(a0) } }
    { fn f<const N: usize, const SUFFIX: u8>(a0: &[impl std::convert::AsRef<[u8]>], a1: &mut [[u8; N]]) { <keccak_modes::Sha3<N, SUFFIX>>::hash_many(a0, a1) } }
    { fn f<'s, const N: usize, const SUFFIX: u8>(a0: &'s mut keccak_modes::Sha3<N, SUFFIX>, a1: &[u8]) -> &'s mut keccak_modes::Sha3<N, SUFFIX> { <keccak_modes::Sha3<N, SUFFIX>>::update(a0, a1) } }
    { fn f<const N: usize, const SUFFIX: u8>(a0: &keccak_modes::Sha3<N, SUFFIX>) -> keccak_modes::Hash<N> { <keccak_modes::Sha3<N, SUFFIX>>::finalize(a0) } }
    { fn f<const N: usize, const SUFFIX: u8>(a0: &keccak_modes::Sha3<N, SUFFIX>, a1: &[impl std::convert::AsRef<[u8]>], a2: &mut [[u8; N]]) { <keccak_modes::Sha3<N, SUFFIX>>::finalize_many(a0, a1, a2) } }
    { fn f<'s, const N: usize, const SUFFIX: u8>(a0: &'s mut keccak_modes::Sha3<N, SUFFIX>) -> &'s mut keccak_modes::Sha3<N, SUFFIX> { <keccak_modes::Sha3<N, SUFFIX>>::reset(a0) } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::marker::Send { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::default::Default { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::Sha3_224) -> keccak_modes::Sha3<28> { a } }
    { fn f(a: keccak_modes::Sha3_256) -> keccak_modes::Sha3<32> { a } }
    { fn f(a: keccak_modes::Sha3_384) -> keccak_modes::Sha3<48> { a } }
    { fn f(a: keccak_modes::Sha3_512) -> keccak_modes::Sha3<64> { a } }
    { use keccak_modes::Shake; }
    { fn f<const STRENGTH: usize>() -> keccak_modes::Shake<STRENGTH> { <keccak_modes::Shake<STRENGTH>>::new() } }
    { fn f<const STRENGTH: usize>(a0: keccak_modes::Backend) -> keccak_modes::Shake<STRENGTH> { <keccak_modes::Shake<STRENGTH>>::with_backend(a0) } }
    { fn f<const STRENGTH: usize>(a0: &[u8]) -> keccak_modes::Reader { <keccak_modes::Shake<STRENGTH>>::hash(a0) } }
    { fn f<const STRENGTH: usize>(a0: &[impl std::convert::AsRef<[u8]>], a1: &mut [impl std::convert::AsMut<[u8]>]) { <keccak_modes::Shake<STRENGTH>>::hash_many(a0, a1) } }
    { fn f<const STRENGTH: usize, const N: usize>(a0: [&[u8]; N]) -> keccak_modes::Readers<N> { <keccak_modes::Shake<STRENGTH>>::hash_each::<N>(a0) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::Shake<STRENGTH>, a1: &[u8]) -> &'s mut keccak_modes::Shake<STRENGTH> { <keccak_modes::Shake<STRENGTH>>::update(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::Shake<STRENGTH>) -> keccak_modes::Reader { <keccak_modes::Shake<STRENGTH>>::finalize_xof(a0) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::Shake<STRENGTH>, a1: &[impl std::convert::AsRef<[u8]>], a2: &mut [impl std::convert::AsMut<[u8]>]) { <keccak_modes::Shake<STRENGTH>>::finalize_many(a0, a1, a2) } }
    { fn f<const STRENGTH: usize, const N: usize>(a0: &keccak_modes::Shake<STRENGTH>, a1: [&[u8]; N]) -> keccak_modes::Readers<N> { <keccak_modes::Shake<STRENGTH>>::finalize_each::<N>(a0, a1) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::Shake<STRENGTH>) -> &'s mut keccak_modes::Shake<STRENGTH> { <keccak_modes::Shake<STRENGTH>>::reset(a0) } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::marker::Send { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::marker::Sync { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::marker::Unpin { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::clone::Clone { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::default::Default { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::Shake128) -> keccak_modes::Shake<128> { a } }
    { fn f(a: keccak_modes::Shake256) -> keccak_modes::Shake<256> { a } }
    { use keccak_modes::CShake; }
    { fn f<const STRENGTH: usize>(a0: &[u8], a1: &[u8]) -> keccak_modes::CShake<STRENGTH> { <keccak_modes::CShake<STRENGTH>>::new(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &[u8], a1: &[u8], a2: keccak_modes::Backend) -> keccak_modes::CShake<STRENGTH> { <keccak_modes::CShake<STRENGTH>>::with_backend(a0, a1, a2) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::CShake<STRENGTH>, a1: &[u8]) -> &'s mut keccak_modes::CShake<STRENGTH> { <keccak_modes::CShake<STRENGTH>>::update(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::CShake<STRENGTH>) -> keccak_modes::Reader { <keccak_modes::CShake<STRENGTH>>::finalize_xof(a0) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::CShake<STRENGTH>, a1: &[impl std::convert::AsRef<[u8]>], a2: &mut [impl std::convert::AsMut<[u8]>]) { <keccak_modes::CShake<STRENGTH>>::finalize_many(a0, a1, a2) } }
    { fn f<const STRENGTH: usize, const N: usize>(a0: &keccak_modes::CShake<STRENGTH>, a1: [&[u8]; N]) -> keccak_modes::Readers<N> { <keccak_modes::CShake<STRENGTH>>::finalize_each::<N>(a0, a1) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::CShake<STRENGTH>) -> &'s mut keccak_modes::CShake<STRENGTH> { <keccak_modes::CShake<STRENGTH>>::reset(a0) } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::marker::Send { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::marker::Sync { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::marker::Unpin { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::clone::Clone { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::CShake128) -> keccak_modes::CShake<128> { a } }
    { fn f(a: keccak_modes::CShake256) -> keccak_modes::CShake<256> { a } }
    { use keccak_modes::Kmac; }
    { fn f<const STRENGTH: usize>(a0: &[u8], a1: &[u8]) -> keccak_modes::Kmac<STRENGTH> { <keccak_modes::Kmac<STRENGTH>>::new(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &[u8], a1: &[u8], a2: keccak_modes::Backend) -> keccak_modes::Kmac<STRENGTH> { <keccak_modes::Kmac<STRENGTH>>::with_backend(a0, a1, a2) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::Kmac<STRENGTH>, a1: &[u8]) -> &'s mut keccak_modes::Kmac<STRENGTH> { <keccak_modes::Kmac<STRENGTH>>::update(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::Kmac<STRENGTH>, a1: &mut [u8]) { <keccak_modes::Kmac<STRENGTH>>::finalize_into(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::Kmac<STRENGTH>) -> keccak_modes::Reader { <keccak_modes::Kmac<STRENGTH>>::finalize_xof(a0) } }
    { fn f<const STRENGTH: usize, const N: usize>(a0: &keccak_modes::Kmac<STRENGTH>, a1: &[impl std::convert::AsRef<[u8]>], a2: &mut [[u8; N]]) { <keccak_modes::Kmac<STRENGTH>>::finalize_many::<N>(a0, a1, a2) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::Kmac<STRENGTH>, a1: &[u8]) -> std::result::Result<(), keccak_modes::VerifyError> { <keccak_modes::Kmac<STRENGTH>>::verify(a0, a1) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::Kmac<STRENGTH>) -> &'s mut keccak_modes::Kmac<STRENGTH> { <keccak_modes::Kmac<STRENGTH>>::reset(a0) } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::marker::Send { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::marker::Sync { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::marker::Unpin { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::clone::Clone { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::Kmac128) -> keccak_modes::Kmac<128> { a } }
    { fn f(a: keccak_modes::Kmac256) -> keccak_modes::Kmac<256> { a } }
    { fn f() -> keccak_modes::VerifyError { keccak_modes::VerifyError::TooShort } }
    { fn f() -> keccak_modes::VerifyError { keccak_modes::VerifyError::Mismatch } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::VerifyError) -> impl std::error::Error { a } }
    { use keccak_modes::ParallelHash; }
    { fn f<const STRENGTH: usize>(a0: usize, a1: &[u8]) -> std::result::Result<keccak_modes::ParallelHash<STRENGTH>, keccak_modes::ZeroBlockSize> { <keccak_modes::ParallelHash<STRENGTH>>::new(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: usize, a1: &[u8], a2: keccak_modes::Backend) -> std::result::Result<keccak_modes::ParallelHash<STRENGTH>, keccak_modes::ZeroBlockSize> { <keccak_modes::ParallelHash<STRENGTH>>::with_backend(a0, a1, a2) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::ParallelHash<STRENGTH>, a1: &[u8]) -> &'s mut keccak_modes::ParallelHash<STRENGTH> { <keccak_modes::ParallelHash<STRENGTH>>::update(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::ParallelHash<STRENGTH>, a1: &mut [u8]) { <keccak_modes::ParallelHash<STRENGTH>>::finalize_into(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::ParallelHash<STRENGTH>) -> keccak_modes::Reader { <keccak_modes::ParallelHash<STRENGTH>>::finalize_xof(a0) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::ParallelHash<STRENGTH>) -> &'s mut keccak_modes::ParallelHash<STRENGTH> { <keccak_modes::ParallelHash<STRENGTH>>::reset(a0) } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::marker::Send { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::marker::Sync { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::marker::Unpin { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::clone::Clone { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::ParallelHash128) -> keccak_modes::ParallelHash<128> { a } }
    { fn f(a: keccak_modes::ParallelHash256) -> keccak_modes::ParallelHash<256> { a } }
    { use keccak_modes::ZeroBlockSize; }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::ZeroBlockSize) -> impl std::error::Error { a } }
    { use keccak_modes::TupleHash; }
    { fn f<const STRENGTH: usize>(a0: &[u8]) -> keccak_modes::TupleHash<STRENGTH> { <keccak_modes::TupleHash<STRENGTH>>::new(a0) } }
    { fn f<const STRENGTH: usize>(a0: &[u8], a1: keccak_modes::Backend) -> keccak_modes::TupleHash<STRENGTH> { <keccak_modes::TupleHash<STRENGTH>>::with_backend(a0, a1) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::TupleHash<STRENGTH>, a1: &[u8]) -> &'s mut keccak_modes::TupleHash<STRENGTH> { <keccak_modes::TupleHash<STRENGTH>>::push(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::TupleHash<STRENGTH>, a1: &mut [u8]) { <keccak_modes::TupleHash<STRENGTH>>::finalize_into(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &keccak_modes::TupleHash<STRENGTH>) -> keccak_modes::Reader { <keccak_modes::TupleHash<STRENGTH>>::finalize_xof(a0) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::TupleHash<STRENGTH>) -> &'s mut keccak_modes::TupleHash<STRENGTH> { <keccak_modes::TupleHash<STRENGTH>>::reset(a0) } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::marker::Send { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::marker::Sync { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::marker::Unpin { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::clone::Clone { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::TupleHash128) -> keccak_modes::TupleHash<128> { a } }
    { fn f(a: keccak_modes::TupleHash256) -> keccak_modes::TupleHash<256> { a } }
};

#[cfg(all(feature = "aead", any(feature = "ketje", feature = "keyak")))]
const _: () = {
    { use keccak_modes::compat::aead; }
    { use keccak_modes::compat::OneMessage; }
    { fn f<S>(a: keccak_modes::compat::OneMessage<S>) -> keccak_modes::compat::OneMessage<S, digest::typenum::U16, digest::typenum::U16> { a } }
    { fn f<S, KeySize: digest::array::ArraySize, NonceSize>(a: keccak_modes::compat::OneMessage<S, KeySize, NonceSize>) -> impl std::marker::Send { a } }
    { fn f<S, KeySize: digest::array::ArraySize, NonceSize>(a: keccak_modes::compat::OneMessage<S, KeySize, NonceSize>) -> impl std::marker::Sync { a } }
    { fn f<S, KeySize: digest::array::ArraySize, NonceSize>(a: keccak_modes::compat::OneMessage<S, KeySize, NonceSize>) -> impl std::marker::Unpin where <KeySize as digest::array::ArraySize>::ArrayType<u8>: std::marker::Unpin { a } }
    { fn f<S, KeySize: digest::array::ArraySize, NonceSize>(a: keccak_modes::compat::OneMessage<S, KeySize, NonceSize>) -> impl std::panic::UnwindSafe where <KeySize as digest::array::ArraySize>::ArrayType<u8>: std::panic::UnwindSafe { a } }
    { fn f<S, KeySize: digest::array::ArraySize, NonceSize>(a: keccak_modes::compat::OneMessage<S, KeySize, NonceSize>) -> impl std::panic::RefUnwindSafe where <KeySize as digest::array::ArraySize>::ArrayType<u8>: std::panic::RefUnwindSafe { a } }
    { fn f<S, K: digest::array::ArraySize, N>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl digest::common::KeySizeUser<KeySize = K> { a } }
    { fn f<S, K: digest::array::ArraySize, N>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl digest::common::KeyInit { a } }
    { fn f<S, K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl aead::AeadCore<NonceSize = N, TagSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f<S, K: digest::array::ArraySize, N>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl std::clone::Clone { a } }
    { fn f<S, K: digest::array::ArraySize, N>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl std::fmt::Debug { a } }
    { fn f<S, K: digest::array::ArraySize, N>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl std::ops::Drop { a } }
};

#[cfg(all(feature = "aead", feature = "zeroize", any(feature = "ketje", feature = "keyak")))]
const _: () = {
    { fn f<S, K: digest::array::ArraySize, N>(a: keccak_modes::compat::OneMessage<S, K, N>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(all(feature = "aead", feature = "ketje"))]
const _: () = {
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeJr, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeSr, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeMinor, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeMajor, K, N>) -> impl aead::AeadInOut { a } }
    { fn f(a: keccak_modes::compat::KetjeJr) -> keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeJr, digest::typenum::U12, digest::typenum::U10> { a } }
    { fn f(a: keccak_modes::compat::KetjeSr) -> keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeSr> { a } }
    { fn f(a: keccak_modes::compat::KetjeMinor) -> keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeMinor> { a } }
    { fn f(a: keccak_modes::compat::KetjeMajor) -> keccak_modes::compat::OneMessage<keccak_modes::ketje::KetjeMajor> { a } }
};

#[cfg(all(feature = "aead", feature = "keyak"))]
const _: () = {
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::keyak::RiverKeyak, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::keyak::LakeKeyak, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::keyak::SeaKeyak, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::keyak::OceanKeyak, K, N>) -> impl aead::AeadInOut { a } }
    { fn f<K: digest::array::ArraySize, N: digest::array::ArraySize>(a: keccak_modes::compat::OneMessage<keccak_modes::keyak::LunarKeyak, K, N>) -> impl aead::AeadInOut { a } }
    { fn f(a: keccak_modes::compat::RiverKeyak) -> keccak_modes::compat::OneMessage<keccak_modes::keyak::RiverKeyak> { a } }
    { fn f(a: keccak_modes::compat::LakeKeyak) -> keccak_modes::compat::OneMessage<keccak_modes::keyak::LakeKeyak> { a } }
    { fn f(a: keccak_modes::compat::SeaKeyak) -> keccak_modes::compat::OneMessage<keccak_modes::keyak::SeaKeyak> { a } }
    { fn f(a: keccak_modes::compat::OceanKeyak) -> keccak_modes::compat::OneMessage<keccak_modes::keyak::OceanKeyak> { a } }
    { fn f(a: keccak_modes::compat::LunarKeyak) -> keccak_modes::compat::OneMessage<keccak_modes::keyak::LunarKeyak> { a } }
};

#[cfg(any(feature = "digest"))]
const _: () = {
    { use keccak_modes::compat::digest; }
    { fn f<T: keccak_modes::compat::CustomizedInit>() { fn g<T: digest::CustomizedInit>() {} g::<T>() } }
    { fn f<T: keccak_modes::compat::Digest>() { fn g<T: digest::Digest>() {} g::<T>() } }
    { fn f<T: keccak_modes::compat::ExtendableOutput>() { fn g<T: digest::ExtendableOutput>() {} g::<T>() } }
    { fn f<T: keccak_modes::compat::KeyInit>() { fn g<T: digest::common::KeyInit>() {} g::<T>() } }
    { fn f<T: keccak_modes::compat::Mac>() { fn g<T: digest::Mac>() {} g::<T>() } }
    { fn f<T: keccak_modes::compat::Update>() { fn g<T: digest::Update>() {} g::<T>() } }
    { fn f<T: keccak_modes::compat::XofReader>() { fn g<T: digest::XofReader>() {} g::<T>() } }
    { use keccak_modes::compat::Sha3_224; }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::FixedOutputReset { a } }
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl digest::const_oid::AssociatedOid { a } }
    { use keccak_modes::compat::Sha3_256; }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::FixedOutputReset { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl digest::const_oid::AssociatedOid { a } }
    { use keccak_modes::compat::Sha3_384; }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::FixedOutputReset { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl digest::const_oid::AssociatedOid { a } }
    { use keccak_modes::compat::Sha3_512; }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::FixedOutputReset { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl digest::const_oid::AssociatedOid { a } }
    { use keccak_modes::compat::Keccak224; }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl digest::FixedOutputReset { a } }
    { use keccak_modes::compat::Keccak256; }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl digest::FixedOutputReset { a } }
    { use keccak_modes::compat::Keccak384; }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl digest::FixedOutputReset { a } }
    { use keccak_modes::compat::Keccak512; }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl digest::FixedOutputReset { a } }
    { use keccak_modes::compat::Shake128; }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::ExtendableOutput<Reader = keccak_modes::compat::Shake128Reader> { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl digest::ExtendableOutputReset { a } }
    { use keccak_modes::compat::Shake128Reader; }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl digest::XofReader { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl std::fmt::Debug { a } }
    { use keccak_modes::compat::Shake256; }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::ExtendableOutput<Reader = keccak_modes::compat::Shake256Reader> { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl digest::ExtendableOutputReset { a } }
    { use keccak_modes::compat::Shake256Reader; }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl digest::XofReader { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl std::fmt::Debug { a } }
    { use keccak_modes::compat::CShake128; }
    { fn f(a0: &[u8], a1: &[u8]) -> keccak_modes::compat::CShake128 { <keccak_modes::compat::CShake128>::new_with_function_name(a0, a1) } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::ExtendableOutput<Reader = keccak_modes::compat::CShake128Reader> { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl digest::CustomizedInit { a } }
    { use keccak_modes::compat::CShake128Reader; }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl digest::XofReader { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl std::fmt::Debug { a } }
    { use keccak_modes::compat::CShake256; }
    { fn f(a0: &[u8], a1: &[u8]) -> keccak_modes::compat::CShake256 { <keccak_modes::compat::CShake256>::new_with_function_name(a0, a1) } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::HashMarker { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::ExtendableOutput<Reader = keccak_modes::compat::CShake256Reader> { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl digest::CustomizedInit { a } }
    { use keccak_modes::compat::CShake256Reader; }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl digest::XofReader { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl std::fmt::Debug { a } }
    { use keccak_modes::compat::Kmac128; }
    { fn f(a0: &[u8], a1: &[u8]) -> keccak_modes::compat::Kmac128 { <keccak_modes::compat::Kmac128>::new_customized(a0, a1) } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::FixedOutputReset { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::MacMarker { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::common::KeySizeUser<KeySize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl digest::common::KeyInit { a } }
    { use keccak_modes::compat::Kmac256; }
    { fn f(a0: &[u8], a1: &[u8]) -> keccak_modes::compat::Kmac256 { <keccak_modes::compat::Kmac256>::new_customized(a0, a1) } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::Update { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::common::Reset { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::FixedOutput { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::FixedOutputReset { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::MacMarker { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::common::KeySizeUser<KeySize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl digest::common::KeyInit { a } }
};

#[cfg(all(feature = "digest", feature = "zeroize"))]
const _: () = {
    { fn f(a: keccak_modes::compat::Sha3_224) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Sha3_256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Sha3_384) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Sha3_512) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Keccak224) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Keccak256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Keccak384) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Keccak512) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Shake128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Shake128Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Shake256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Shake256Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::CShake128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::CShake128Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::CShake256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::CShake256Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Kmac128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::compat::Kmac256) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "rand_core"))]
const _: () = {
    { use keccak_modes::compat::rand_core; }
    { fn f(a: keccak_modes::compat::Prg128) -> keccak_modes::Prg<128> { a } }
    { fn f(a: keccak_modes::compat::Prg256) -> keccak_modes::Prg<256> { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl rand_core::TryCryptoRng { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl rand_core::SeedableRng<Seed = [u8; 32]> { a } }
};

#[cfg(any(feature = "ketje"))]
const _: () = {
    { fn f(afound: usize, aleast: usize, amost: usize) -> keccak_modes::ketje::StartError { keccak_modes::ketje::StartError::KeyLength { found: afound, least: aleast, most: amost } } }
    { fn f(afound: usize, amost: usize) -> keccak_modes::ketje::StartError { keccak_modes::ketje::StartError::NonceLength { found: afound, most: amost } } }
    { fn f() -> keccak_modes::ketje::StartError { keccak_modes::ketje::StartError::Mismatch } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::ketje::StartError) -> impl std::error::Error { a } }
    { fn f() -> keccak_modes::ketje::UnwrapError { keccak_modes::ketje::UnwrapError::TagLength } }
    { fn f() -> keccak_modes::ketje::UnwrapError { keccak_modes::ketje::UnwrapError::Mismatch } }
    { fn f() -> keccak_modes::ketje::UnwrapError { keccak_modes::ketje::UnwrapError::SessionFailed } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::ketje::UnwrapError) -> impl std::error::Error { a } }
    { use keccak_modes::ketje::KetjeJr; }
    { fn f(a: keccak_modes::ketje::KetjeJr) -> keccak_modes::ketje::KetjeJr<16> { a } }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeJr, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeJr>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::Backend) -> std::result::Result<keccak_modes::ketje::KetjeJr, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeJr>::with_backend(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeJr<TAG_LEN>, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeJr>::with_tag_len::<TAG_LEN>(a0, a1) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeJr<TAG_LEN>, a1: &[u8], a2: &mut [u8]) -> [u8; TAG_LEN] { <keccak_modes::ketje::KetjeJr<TAG_LEN>>::wrap(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeJr<TAG_LEN>, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::ketje::UnwrapError> { <keccak_modes::ketje::KetjeJr<TAG_LEN>>::unwrap(a0, a1, a2, a3) } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl std::marker::Send { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl std::marker::Sync { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl std::marker::Unpin { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl std::fmt::Debug { a } }
    { use keccak_modes::ketje::KetjeSr; }
    { fn f(a: keccak_modes::ketje::KetjeSr) -> keccak_modes::ketje::KetjeSr<16> { a } }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeSr, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeSr>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::Backend) -> std::result::Result<keccak_modes::ketje::KetjeSr, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeSr>::with_backend(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeSr<TAG_LEN>, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeSr>::with_tag_len::<TAG_LEN>(a0, a1) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeSr<TAG_LEN>, a1: &[u8], a2: &mut [u8]) -> [u8; TAG_LEN] { <keccak_modes::ketje::KetjeSr<TAG_LEN>>::wrap(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeSr<TAG_LEN>, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::ketje::UnwrapError> { <keccak_modes::ketje::KetjeSr<TAG_LEN>>::unwrap(a0, a1, a2, a3) } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl std::marker::Send { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl std::marker::Sync { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl std::marker::Unpin { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl std::fmt::Debug { a } }
    { use keccak_modes::ketje::KetjeMinor; }
    { fn f(a: keccak_modes::ketje::KetjeMinor) -> keccak_modes::ketje::KetjeMinor<16> { a } }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeMinor, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeMinor>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::Backend) -> std::result::Result<keccak_modes::ketje::KetjeMinor, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeMinor>::with_backend(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeMinor<TAG_LEN>, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeMinor>::with_tag_len::<TAG_LEN>(a0, a1) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeMinor<TAG_LEN>, a1: &[u8], a2: &mut [u8]) -> [u8; TAG_LEN] { <keccak_modes::ketje::KetjeMinor<TAG_LEN>>::wrap(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeMinor<TAG_LEN>, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::ketje::UnwrapError> { <keccak_modes::ketje::KetjeMinor<TAG_LEN>>::unwrap(a0, a1, a2, a3) } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl std::marker::Send { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl std::marker::Sync { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl std::marker::Unpin { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl std::fmt::Debug { a } }
    { use keccak_modes::ketje::KetjeMajor; }
    { fn f(a: keccak_modes::ketje::KetjeMajor) -> keccak_modes::ketje::KetjeMajor<16> { a } }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeMajor, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeMajor>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::Backend) -> std::result::Result<keccak_modes::ketje::KetjeMajor, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeMajor>::with_backend(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::ketje::KetjeMajor<TAG_LEN>, keccak_modes::ketje::StartError> { <keccak_modes::ketje::KetjeMajor>::with_tag_len::<TAG_LEN>(a0, a1) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeMajor<TAG_LEN>, a1: &[u8], a2: &mut [u8]) -> [u8; TAG_LEN] { <keccak_modes::ketje::KetjeMajor<TAG_LEN>>::wrap(a0, a1, a2) } }
    { fn f<const TAG_LEN: usize>(a0: &mut keccak_modes::ketje::KetjeMajor<TAG_LEN>, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::ketje::UnwrapError> { <keccak_modes::ketje::KetjeMajor<TAG_LEN>>::unwrap(a0, a1, a2, a3) } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl std::marker::Send { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl std::marker::Sync { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl std::marker::Unpin { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl std::fmt::Debug { a } }
};

#[cfg(all(feature = "ketje", feature = "zeroize"))]
const _: () = {
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeJr<TAG_LEN>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeSr<TAG_LEN>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMinor<TAG_LEN>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const TAG_LEN: usize>(a: keccak_modes::ketje::KetjeMajor<TAG_LEN>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "keyak"))]
const _: () = {
    { fn f(afound: usize, aleast: usize, amost: usize) -> keccak_modes::keyak::StartError { keccak_modes::keyak::StartError::KeyLength { found: afound, least: aleast, most: amost } } }
    { fn f(afound: usize, amost: usize) -> keccak_modes::keyak::StartError { keccak_modes::keyak::StartError::NonceLength { found: afound, most: amost } } }
    { fn f() -> keccak_modes::keyak::StartError { keccak_modes::keyak::StartError::Mismatch } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::keyak::StartError) -> impl std::error::Error { a } }
    { fn f() -> keccak_modes::keyak::UnwrapError { keccak_modes::keyak::UnwrapError::TagLength } }
    { fn f() -> keccak_modes::keyak::UnwrapError { keccak_modes::keyak::UnwrapError::Mismatch } }
    { fn f() -> keccak_modes::keyak::UnwrapError { keccak_modes::keyak::UnwrapError::SessionFailed } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_modes::keyak::UnwrapError) -> impl std::error::Error { a } }
    { use keccak_modes::keyak::Options; }
    { fn f() -> keccak_modes::keyak::Options { <keccak_modes::keyak::Options>::new() } }
    { const fn f(a0: keccak_modes::keyak::Options, a1: bool) -> keccak_modes::keyak::Options { <keccak_modes::keyak::Options>::forget(a0, a1) } }
    { const fn f(a0: keccak_modes::keyak::Options, a1: keccak_modes::Backend) -> keccak_modes::keyak::Options { <keccak_modes::keyak::Options>::backend(a0, a1) } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::default::Default { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_modes::keyak::Options) -> impl std::cmp::Eq { a } }
    { use keccak_modes::keyak::RiverKeyak; }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::keyak::RiverKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::RiverKeyak>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<keccak_modes::keyak::RiverKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::RiverKeyak>::with_options(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<(keccak_modes::keyak::RiverKeyak,[u8; 16],), keccak_modes::keyak::StartError> { <keccak_modes::keyak::RiverKeyak>::with_start_tag(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options, a3: &[u8]) -> std::result::Result<keccak_modes::keyak::RiverKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::RiverKeyak>::verify_start_tag(a0, a1, a2, a3) } }
    { fn f(a0: &mut keccak_modes::keyak::RiverKeyak, a1: bool) { <keccak_modes::keyak::RiverKeyak>::set_forget(a0, a1) } }
    { fn f(a0: &mut keccak_modes::keyak::RiverKeyak, a1: &[u8], a2: &mut [u8]) -> [u8; 16] { <keccak_modes::keyak::RiverKeyak>::wrap(a0, a1, a2) } }
    { fn f(a0: &mut keccak_modes::keyak::RiverKeyak, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::keyak::UnwrapError> { <keccak_modes::keyak::RiverKeyak>::unwrap(a0, a1, a2, a3) } }
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl std::fmt::Debug { a } }
    { use keccak_modes::keyak::LakeKeyak; }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::keyak::LakeKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::LakeKeyak>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<keccak_modes::keyak::LakeKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::LakeKeyak>::with_options(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<(keccak_modes::keyak::LakeKeyak,[u8; 16],), keccak_modes::keyak::StartError> { <keccak_modes::keyak::LakeKeyak>::with_start_tag(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options, a3: &[u8]) -> std::result::Result<keccak_modes::keyak::LakeKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::LakeKeyak>::verify_start_tag(a0, a1, a2, a3) } }
    { fn f(a0: &mut keccak_modes::keyak::LakeKeyak, a1: bool) { <keccak_modes::keyak::LakeKeyak>::set_forget(a0, a1) } }
    { fn f(a0: &mut keccak_modes::keyak::LakeKeyak, a1: &[u8], a2: &mut [u8]) -> [u8; 16] { <keccak_modes::keyak::LakeKeyak>::wrap(a0, a1, a2) } }
    { fn f(a0: &mut keccak_modes::keyak::LakeKeyak, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::keyak::UnwrapError> { <keccak_modes::keyak::LakeKeyak>::unwrap(a0, a1, a2, a3) } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl std::fmt::Debug { a } }
    { use keccak_modes::keyak::SeaKeyak; }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::keyak::SeaKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::SeaKeyak>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<keccak_modes::keyak::SeaKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::SeaKeyak>::with_options(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<(keccak_modes::keyak::SeaKeyak,[u8; 16],), keccak_modes::keyak::StartError> { <keccak_modes::keyak::SeaKeyak>::with_start_tag(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options, a3: &[u8]) -> std::result::Result<keccak_modes::keyak::SeaKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::SeaKeyak>::verify_start_tag(a0, a1, a2, a3) } }
    { fn f(a0: &mut keccak_modes::keyak::SeaKeyak, a1: bool) { <keccak_modes::keyak::SeaKeyak>::set_forget(a0, a1) } }
    { fn f(a0: &mut keccak_modes::keyak::SeaKeyak, a1: &[u8], a2: &mut [u8]) -> [u8; 16] { <keccak_modes::keyak::SeaKeyak>::wrap(a0, a1, a2) } }
    { fn f(a0: &mut keccak_modes::keyak::SeaKeyak, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::keyak::UnwrapError> { <keccak_modes::keyak::SeaKeyak>::unwrap(a0, a1, a2, a3) } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl std::fmt::Debug { a } }
    { use keccak_modes::keyak::OceanKeyak; }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::keyak::OceanKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::OceanKeyak>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<keccak_modes::keyak::OceanKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::OceanKeyak>::with_options(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<(keccak_modes::keyak::OceanKeyak,[u8; 16],), keccak_modes::keyak::StartError> { <keccak_modes::keyak::OceanKeyak>::with_start_tag(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options, a3: &[u8]) -> std::result::Result<keccak_modes::keyak::OceanKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::OceanKeyak>::verify_start_tag(a0, a1, a2, a3) } }
    { fn f(a0: &mut keccak_modes::keyak::OceanKeyak, a1: bool) { <keccak_modes::keyak::OceanKeyak>::set_forget(a0, a1) } }
    { fn f(a0: &mut keccak_modes::keyak::OceanKeyak, a1: &[u8], a2: &mut [u8]) -> [u8; 16] { <keccak_modes::keyak::OceanKeyak>::wrap(a0, a1, a2) } }
    { fn f(a0: &mut keccak_modes::keyak::OceanKeyak, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::keyak::UnwrapError> { <keccak_modes::keyak::OceanKeyak>::unwrap(a0, a1, a2, a3) } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl std::fmt::Debug { a } }
    { use keccak_modes::keyak::LunarKeyak; }
    { fn f(a0: &[u8], a1: &[u8]) -> std::result::Result<keccak_modes::keyak::LunarKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::LunarKeyak>::new(a0, a1) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<keccak_modes::keyak::LunarKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::LunarKeyak>::with_options(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options) -> std::result::Result<(keccak_modes::keyak::LunarKeyak,[u8; 16],), keccak_modes::keyak::StartError> { <keccak_modes::keyak::LunarKeyak>::with_start_tag(a0, a1, a2) } }
    { fn f(a0: &[u8], a1: &[u8], a2: keccak_modes::keyak::Options, a3: &[u8]) -> std::result::Result<keccak_modes::keyak::LunarKeyak, keccak_modes::keyak::StartError> { <keccak_modes::keyak::LunarKeyak>::verify_start_tag(a0, a1, a2, a3) } }
    { fn f(a0: &mut keccak_modes::keyak::LunarKeyak, a1: bool) { <keccak_modes::keyak::LunarKeyak>::set_forget(a0, a1) } }
    { fn f(a0: &mut keccak_modes::keyak::LunarKeyak, a1: &[u8], a2: &mut [u8]) -> [u8; 16] { <keccak_modes::keyak::LunarKeyak>::wrap(a0, a1, a2) } }
    { fn f(a0: &mut keccak_modes::keyak::LunarKeyak, a1: &[u8], a2: &mut [u8], a3: &[u8]) -> std::result::Result<(), keccak_modes::keyak::UnwrapError> { <keccak_modes::keyak::LunarKeyak>::unwrap(a0, a1, a2, a3) } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl std::marker::Send { a } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl std::fmt::Debug { a } }
};

#[cfg(all(feature = "keyak", feature = "zeroize"))]
const _: () = {
    { fn f(a: keccak_modes::keyak::RiverKeyak) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::keyak::LakeKeyak) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::keyak::SeaKeyak) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::keyak::OceanKeyak) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::keyak::LunarKeyak) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "zeroize"))]
const _: () = {
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl zeroize::Zeroize { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Prg<STRENGTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: keccak_modes::Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize>(a: keccak_modes::Readers<N>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::TupleHash<STRENGTH>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "serde"))]
const _: () = {
    { fn f<const N: usize>(a: keccak_modes::Hash<N>) -> impl serde::Serialize { a } }
    { fn f<'de, const N: usize>(a: keccak_modes::Hash<N>) -> impl serde::Deserialize<'de> { a } }
};

#[cfg(any(feature = "default", feature = "rayon", feature = "std"))]
const _: () = {
    { fn f(a: keccak_modes::Reader) -> impl std::io::Read { a } }
    { fn f<const N: usize, const SUFFIX: u8>(a: keccak_modes::Sha3<N, SUFFIX>) -> impl std::io::Write { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Shake<STRENGTH>) -> impl std::io::Write { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::CShake<STRENGTH>) -> impl std::io::Write { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::Kmac<STRENGTH>) -> impl std::io::Write { a } }
    { fn f<const STRENGTH: usize>(a: keccak_modes::ParallelHash<STRENGTH>) -> impl std::io::Write { a } }
};

#[cfg(any(feature = "rayon"))]
const _: () = {
    { fn f<const N: usize, const SUFFIX: u8>(a0: &[impl std::convert::AsRef<[u8]> + std::marker::Sync], a1: &mut [[u8; N]]) { <keccak_modes::Sha3<N, SUFFIX>>::hash_many_rayon(a0, a1) } }
    { fn f<const STRENGTH: usize>(a0: &[impl std::convert::AsRef<[u8]> + std::marker::Sync], a1: &mut [impl std::convert::AsMut<[u8]> + std::marker::Send]) { <keccak_modes::Shake<STRENGTH>>::hash_many_rayon(a0, a1) } }
    { fn f<'s, const STRENGTH: usize>(a0: &'s mut keccak_modes::ParallelHash<STRENGTH>, a1: &[u8]) -> &'s mut keccak_modes::ParallelHash<STRENGTH> { <keccak_modes::ParallelHash<STRENGTH>>::update_rayon(a0, a1) } }
};

// Written by record_api.py from kangarootwelve as it was released. Do not edit.

const _: () = {
    { fn f() -> kangarootwelve::index::OpenError { kangarootwelve::index::OpenError::NoTree } }
    { fn f() -> kangarootwelve::index::OpenError { kangarootwelve::index::OpenError::ShortDigest } }
    { fn f(a0: kangarootwelve::index::Malformed) -> kangarootwelve::index::OpenError { kangarootwelve::index::OpenError::Malformed { 0: a0 } } }
    { fn f(afound: kangarootwelve::Algorithm, aexpected: kangarootwelve::Algorithm) -> kangarootwelve::index::OpenError { kangarootwelve::index::OpenError::OtherAlgorithm { found: afound, expected: aexpected } } }
    { fn f() -> kangarootwelve::index::OpenError { kangarootwelve::index::OpenError::WrongDigest } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::index::OpenError) -> impl std::error::Error { a } }
    { fn f(arange: std::ops::Range<u64>) -> kangarootwelve::index::VerifyError { kangarootwelve::index::VerifyError::Damaged { range: arange } } }
    { fn f(arange: std::ops::Range<u64>) -> kangarootwelve::index::VerifyError { kangarootwelve::index::VerifyError::Missing { range: arange } } }
    { fn f(acover: std::ops::Range<u64>) -> kangarootwelve::index::VerifyError { kangarootwelve::index::VerifyError::NotWholeChunks { cover: acover } } }
    { fn f(afile_len: u64) -> kangarootwelve::index::VerifyError { kangarootwelve::index::VerifyError::PastEnd { file_len: afile_len } } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::index::VerifyError) -> impl std::error::Error { a } }
    { use kangarootwelve::index::Malformed; }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::index::Malformed) -> impl std::error::Error { a } }
    { use kangarootwelve::index::Index; }
    { fn f<'a>(a0: &'a [u8], a1: kangarootwelve::Algorithm, a2: &[u8], a3: &[u8]) -> std::result::Result<kangarootwelve::index::Index<'a>, kangarootwelve::index::OpenError> { <kangarootwelve::index::Index<'a>>::open(a0, a1, a2, a3) } }
    { fn f<'a>(a0: &kangarootwelve::index::Index<'a>) -> u64 { <kangarootwelve::index::Index<'a>>::file_len(a0) } }
    { fn f<'a>(a0: &kangarootwelve::index::Index<'a>, a1: std::ops::Range<u64>) -> std::ops::Range<u64> { <kangarootwelve::index::Index<'a>>::cover(a0, a1) } }
    { fn f<'a>(a0: &kangarootwelve::index::Index<'a>, a1: u64, a2: &[u8]) -> std::result::Result<(), kangarootwelve::index::VerifyError> { <kangarootwelve::index::Index<'a>>::verify(a0, a1, a2) } }
    { fn f<'a>(a: kangarootwelve::index::Index<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::index::Index<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::index::Index<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::index::Index<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::index::Index<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::index::Index<'a>) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::index::Index<'_>) -> impl std::fmt::Debug { a } }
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
    { fn f() -> kangarootwelve::Algorithm { kangarootwelve::Algorithm::Kt128 } }
    { fn f() -> kangarootwelve::Algorithm { kangarootwelve::Algorithm::Kt256 } }
    { fn f() -> kangarootwelve::Algorithm { kangarootwelve::Algorithm::M14 } }
    { fn f() -> kangarootwelve::Algorithm { kangarootwelve::Algorithm::TurboShake128 } }
    { fn f() -> kangarootwelve::Algorithm { kangarootwelve::Algorithm::TurboShake256 } }
    { fn f(a: kangarootwelve::Algorithm) { let (kangarootwelve::Algorithm::Kt128 { .. } | kangarootwelve::Algorithm::Kt256 { .. } | kangarootwelve::Algorithm::M14 { .. } | kangarootwelve::Algorithm::TurboShake128 { .. } | kangarootwelve::Algorithm::TurboShake256 { .. }) = a; } }
    { const fn f() -> [kangarootwelve::Algorithm; 5] { <kangarootwelve::Algorithm>::ALL } }
    { const fn f<'s>(a0: kangarootwelve::Algorithm) -> &'static str { <kangarootwelve::Algorithm>::name(a0) } }
    { const fn f<'s>(a0: kangarootwelve::Algorithm) -> &'static str { <kangarootwelve::Algorithm>::standard_name(a0) } }
    { const fn f(a0: kangarootwelve::Algorithm) -> usize { <kangarootwelve::Algorithm>::digest_len(a0) } }
    { const fn f(a0: kangarootwelve::Algorithm) -> bool { <kangarootwelve::Algorithm>::is_tree(a0) } }
    { fn f(a0: kangarootwelve::Algorithm, a1: &[u8], a2: kangarootwelve::Domain, a3: &[u8]) -> std::result::Result<kangarootwelve::Reader, kangarootwelve::Unsupported> { <kangarootwelve::Algorithm>::hash(a0, a1, a2, a3) } }
    { fn f(a0: kangarootwelve::Algorithm, a1: &[impl std::convert::AsRef<[u8]>], a2: kangarootwelve::Domain, a3: &[u8], a4: &mut [impl std::convert::AsMut<[u8]>]) -> std::result::Result<(), kangarootwelve::Unsupported> { <kangarootwelve::Algorithm>::hash_many(a0, a1, a2, a3, a4) } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::cmp::PartialOrd { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::cmp::Ord { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::hash::Hash { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::Algorithm) -> impl std::str::FromStr<Err = kangarootwelve::ParseAlgorithmError> { a } }
    { use kangarootwelve::ParseAlgorithmError; }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::ParseAlgorithmError) -> impl std::error::Error { a } }
    { fn f() -> kangarootwelve::Unsupported { kangarootwelve::Unsupported::Domain } }
    { fn f() -> kangarootwelve::Unsupported { kangarootwelve::Unsupported::Customization } }
    { fn f() -> kangarootwelve::Unsupported { kangarootwelve::Unsupported::Key } }
    { fn f() -> kangarootwelve::Unsupported { kangarootwelve::Unsupported::Index } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::Unsupported) -> impl std::error::Error { a } }
    { use kangarootwelve::AnyHasher; }
    { fn f(a0: kangarootwelve::Algorithm) -> kangarootwelve::AnyHasher { <kangarootwelve::AnyHasher>::new(a0) } }
    { fn f(a0: kangarootwelve::Algorithm, a1: kangarootwelve::Domain) -> std::result::Result<kangarootwelve::AnyHasher, kangarootwelve::Unsupported> { <kangarootwelve::AnyHasher>::with_domain(a0, a1) } }
    { fn f(a0: &kangarootwelve::AnyHasher) -> kangarootwelve::Algorithm { <kangarootwelve::AnyHasher>::algorithm(a0) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher, a1: &[u8]) -> &'s mut kangarootwelve::AnyHasher { <kangarootwelve::AnyHasher>::update(a0, a1) } }
    { fn f(a0: &kangarootwelve::AnyHasher) -> u64 { <kangarootwelve::AnyHasher>::count(a0) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher) -> &'s mut kangarootwelve::AnyHasher { <kangarootwelve::AnyHasher>::reset(a0) } }
    { fn f(a0: &kangarootwelve::AnyHasher) -> kangarootwelve::Reader { <kangarootwelve::AnyHasher>::finalize_xof(a0) } }
    { fn f(a0: &kangarootwelve::AnyHasher, a1: &[u8]) -> std::result::Result<kangarootwelve::Reader, kangarootwelve::Unsupported> { <kangarootwelve::AnyHasher>::finalize_custom_xof(a0, a1) } }
    { fn f(a0: &kangarootwelve::AnyHasher) -> kangarootwelve::SavedState { <kangarootwelve::AnyHasher>::export_state(a0) } }
    { fn f(a0: kangarootwelve::Algorithm, a1: &[u8]) -> std::result::Result<kangarootwelve::AnyHasher, kangarootwelve::ImportError> { <kangarootwelve::AnyHasher>::import_state(a0, a1) } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::fmt::Debug { a } }
    { use kangarootwelve::AnyHopMac; }
    { fn f(a0: kangarootwelve::Algorithm, a1: &[u8]) -> std::result::Result<kangarootwelve::AnyHopMac, kangarootwelve::Unsupported> { <kangarootwelve::AnyHopMac>::new(a0, a1) } }
    { fn f(a0: kangarootwelve::Algorithm, a1: &[u8], a2: &[impl std::convert::AsRef<[u8]>], a3: &[u8], a4: &mut [impl std::convert::AsMut<[u8]>]) -> std::result::Result<(), kangarootwelve::Unsupported> { <kangarootwelve::AnyHopMac>::mac_many(a0, a1, a2, a3, a4) } }
    { fn f(a0: &kangarootwelve::AnyHopMac) -> kangarootwelve::Algorithm { <kangarootwelve::AnyHopMac>::algorithm(a0) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac, a1: &[u8]) -> &'s mut kangarootwelve::AnyHopMac { <kangarootwelve::AnyHopMac>::update(a0, a1) } }
    { fn f(a0: &kangarootwelve::AnyHopMac) -> u64 { <kangarootwelve::AnyHopMac>::count(a0) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac) -> &'s mut kangarootwelve::AnyHopMac { <kangarootwelve::AnyHopMac>::reset(a0) } }
    { fn f(a0: &kangarootwelve::AnyHopMac) -> kangarootwelve::Reader { <kangarootwelve::AnyHopMac>::finalize_xof(a0) } }
    { fn f(a0: &kangarootwelve::AnyHopMac, a1: &[u8]) -> kangarootwelve::Reader { <kangarootwelve::AnyHopMac>::finalize_custom_xof(a0, a1) } }
    { fn f(a0: &kangarootwelve::AnyHopMac, a1: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::AnyHopMac>::verify(a0, a1) } }
    { fn f(a0: &kangarootwelve::AnyHopMac, a1: &[u8], a2: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::AnyHopMac>::verify_custom(a0, a1, a2) } }
    { fn f<const L: usize>(a0: &kangarootwelve::AnyHopMac, a1: &[u8; L]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::AnyHopMac>::verify_truncated::<L>(a0, a1) } }
    { fn f<const L: usize>(a0: &kangarootwelve::AnyHopMac, a1: &[u8; L], a2: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::AnyHopMac>::verify_truncated_custom::<L>(a0, a1, a2) } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::clone::Clone { a } }
    { use kangarootwelve::Hash; }
    { const fn f<const N: usize>(a0: [u8; N]) -> kangarootwelve::Hash<N> { <kangarootwelve::Hash<N>>::from_bytes(a0) } }
    { const fn f<'s, const N: usize>(a0: &'s kangarootwelve::Hash<N>) -> &'s [u8; N] { <kangarootwelve::Hash<N>>::as_bytes(a0) } }
    { const fn f<const N: usize>(a0: &str) -> std::result::Result<kangarootwelve::Hash<N>, kangarootwelve::ParseHashError> { <kangarootwelve::Hash<N>>::from_hex(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::Hash<N>) -> kangarootwelve::Hex<N> { <kangarootwelve::Hash<N>>::to_hex(a0) } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::marker::Copy { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::Eq { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::PartialOrd { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::cmp::Ord { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::convert::From<[u8; N]> { a } }
    { fn f<const N: usize>(a: [u8; N]) -> impl std::convert::From<kangarootwelve::Hash<N>> { a } }
    { fn f<'s, const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::convert::TryFrom<&'s [u8], Error = kangarootwelve::ParseHashError> { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::default::Default { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl std::convert::AsMut<[u8]> { a } }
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
    { fn f(afound: usize, aexpected: usize) -> kangarootwelve::ParseHashError { kangarootwelve::ParseHashError::WrongByteCount { found: afound, expected: aexpected } } }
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
    { fn f<const N: usize, const ROUNDS: usize>(a0: &[u8], a1: &[u8]) -> kangarootwelve::Hash<N> { <kangarootwelve::Kt<N, ROUNDS>>::hash_custom(a0, a1) } }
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
    { fn f<const N: usize>(a0: &[u8], a1: &[impl std::convert::AsRef<[u8]>], a2: &[u8], a3: &mut [impl std::convert::AsMut<[u8]>]) { <kangarootwelve::HopMac<N>>::mac_many(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::HopMac<N>>::verify(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8], a2: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::HopMac<N>>::verify_custom(a0, a1, a2) } }
    { fn f<const N: usize, const L: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8; L]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::HopMac<N>>::verify_truncated::<L>(a0, a1) } }
    { fn f<const N: usize, const L: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8; L], a2: &[u8]) -> std::result::Result<(), kangarootwelve::VerifyError> { <kangarootwelve::HopMac<N>>::verify_truncated_custom::<L>(a0, a1, a2) } }
    { fn f<const N: usize>(a0: &[u8]) -> kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::new(a0) } }
    { fn f<const N: usize>(a0: &[u8], a1: kangarootwelve::Backend) -> kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::with_backend(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: &[u8]) -> &'s mut kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::update(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>) -> u64 { <kangarootwelve::HopMac<N>>::count(a0) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>) -> &'s mut kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::reset(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>) -> kangarootwelve::Hash<N> { <kangarootwelve::HopMac<N>>::finalize(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8]) -> kangarootwelve::Hash<N> { <kangarootwelve::HopMac<N>>::finalize_custom(a0, a1) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>) -> kangarootwelve::Reader { <kangarootwelve::HopMac<N>>::finalize_xof(a0) } }
    { fn f<const N: usize>(a0: &kangarootwelve::HopMac<N>, a1: &[u8]) -> kangarootwelve::Reader { <kangarootwelve::HopMac<N>>::finalize_custom_xof(a0, a1) } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::fmt::Debug { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl kangarootwelve::leaves::Algorithm { a } }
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
    { use kangarootwelve::Hex; }
    { fn f(a: kangarootwelve::Backend) -> keccak_p::Backend { a } }
    { fn f(a: kangarootwelve::Domain) -> turboshake::Domain { a } }
    { fn f(a: kangarootwelve::ImportError) -> turboshake::ImportError { a } }
    { fn f(a: kangarootwelve::Reader) -> turboshake::Reader { a } }
    { fn f(a: kangarootwelve::SavedState) -> turboshake::SavedState { a } }
};

#[cfg(any(feature = "digest"))]
const _: () = {
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt<'a, 168>) -> kangarootwelve::compat::CustomRefKt128<'a> { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt<'a, 136>) -> kangarootwelve::compat::CustomRefKt256<'a> { a } }
    { use kangarootwelve::compat::custom::CustomRefKt128; }
    { fn f<'a>(a0: &'a [u8]) -> kangarootwelve::compat::custom::CustomRefKt128<'a> { <kangarootwelve::compat::custom::CustomRefKt128<'a>>::new_customized(a0) } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::clone::Clone { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt128<'a>) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::custom::CustomRefKt256; }
    { fn f<'a>(a0: &'a [u8]) -> kangarootwelve::compat::custom::CustomRefKt256<'a> { <kangarootwelve::compat::custom::CustomRefKt256<'a>>::new_customized(a0) } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::clone::Clone { a } }
    { fn f<'a>(a: kangarootwelve::compat::custom::CustomRefKt256<'a>) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::digest; }
    { fn f<T: kangarootwelve::compat::Digest>() { fn g<T: digest::Digest>() {} g::<T>() } }
    { fn f<T: kangarootwelve::compat::ExtendableOutput>() { fn g<T: digest::ExtendableOutput>() {} g::<T>() } }
    { fn f<T: kangarootwelve::compat::KeyInit>() { fn g<T: digest::common::KeyInit>() {} g::<T>() } }
    { fn f<T: kangarootwelve::compat::Mac>() { fn g<T: digest::Mac>() {} g::<T>() } }
    { fn f<T: kangarootwelve::compat::Update>() { fn g<T: digest::Update>() {} g::<T>() } }
    { fn f<T: kangarootwelve::compat::XofReader>() { fn g<T: digest::XofReader>() {} g::<T>() } }
    { fn f(a: kangarootwelve::compat::Kt<168>) -> kangarootwelve::compat::Kt128 { a } }
    { fn f(a: kangarootwelve::compat::Kt<136>) -> kangarootwelve::compat::Kt256 { a } }
    { fn f(a: kangarootwelve::compat::KtReader<168>) -> kangarootwelve::compat::Kt128Reader { a } }
    { fn f(a: kangarootwelve::compat::KtReader<136>) -> kangarootwelve::compat::Kt256Reader { a } }
    { use kangarootwelve::compat::HopMac128; }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::MacMarker { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::KeySizeUser<KeySize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl digest::common::KeyInit { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl std::clone::Clone { a } }
    { use kangarootwelve::compat::HopMac256; }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::MacMarker { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::KeySizeUser<KeySize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl digest::common::KeyInit { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl std::clone::Clone { a } }
    { use kangarootwelve::compat::K12_256; }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::K12_512; }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::OutputSizeUser<OutputSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::FixedOutput { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::FixedOutputReset { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl digest::common::BlockSizeUser<BlockSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::Kt128; }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::Kt128Reader; }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl digest::XofReader { a } }
    { use kangarootwelve::compat::Kt256; }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::Kt256Reader; }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl digest::XofReader { a } }
    { use kangarootwelve::compat::M14; }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::M14Reader> { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl digest::common::hazmat::SerializableState<SerializedStateSize = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B1>, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { use kangarootwelve::compat::M14Reader; }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl digest::XofReader { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt<'a, 168>) -> kangarootwelve::compat::CustomRefKt128<'a> { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt<'a, 136>) -> kangarootwelve::compat::CustomRefKt256<'a> { a } }
    { use kangarootwelve::compat::CustomRefKt128; }
    { fn f<'a>(a0: &'a [u8]) -> kangarootwelve::compat::CustomRefKt128<'a> { <kangarootwelve::compat::CustomRefKt128<'a>>::new_customized(a0) } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::clone::Clone { a } }
    { fn f<'a>(a: kangarootwelve::compat::CustomRefKt128<'a>) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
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
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl digest::ExtendableOutputReset { a } }
};

#[cfg(all(feature = "digest", feature = "zeroize"))]
const _: () = {
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt128<'_>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomRefKt256<'_>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::HopMac128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::HopMac256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::K12_256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::K12_512) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::M14) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt128<'_>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomRefKt256<'_>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(all(feature = "alloc", feature = "digest"))]
const _: () = {
    { fn f(a: kangarootwelve::compat::custom::CustomKt<168>) -> kangarootwelve::compat::CustomKt128 { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt<136>) -> kangarootwelve::compat::CustomKt256 { a } }
    { use kangarootwelve::compat::custom::CustomKt128; }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::CustomizedInit { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::ops::Drop { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl digest::ExtendableOutputReset { a } }
    { use kangarootwelve::compat::custom::CustomKt256; }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::default::Default { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::CustomizedInit { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::ops::Drop { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl digest::ExtendableOutputReset { a } }
    { fn f(a: kangarootwelve::compat::CustomKt<168>) -> kangarootwelve::compat::CustomKt128 { a } }
    { fn f(a: kangarootwelve::compat::CustomKt<136>) -> kangarootwelve::compat::CustomKt256 { a } }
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
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt128Reader> { a } }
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
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::Update { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::common::Reset { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::common::AlgorithmName { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::HashMarker { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::CollisionResistance<CollisionResistance = digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UInt<digest::typenum::UTerm, digest::typenum::B1>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>, digest::typenum::B0>> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::ExtendableOutput<Reader = kangarootwelve::compat::Kt256Reader> { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl digest::ExtendableOutputReset { a } }
};

#[cfg(all(feature = "alloc", feature = "digest", feature = "zeroize"))]
const _: () = {
    { fn f(a: kangarootwelve::compat::custom::CustomKt128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::custom::CustomKt256) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomKt128) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::compat::CustomKt256) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(all(feature = "digest", feature = "rand_core"))]
const _: () = {
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f(a: kangarootwelve::compat::Kt128Reader) -> impl rand_core::TryCryptoRng { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f(a: kangarootwelve::compat::Kt256Reader) -> impl rand_core::TryCryptoRng { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl rand_core::TryRng<Error = std::convert::Infallible> { a } }
    { fn f(a: kangarootwelve::compat::M14Reader) -> impl rand_core::TryCryptoRng { a } }
};

#[cfg(any(feature = "alloc", feature = "default", feature = "rayon", feature = "std"))]
const _: () = {
    { use kangarootwelve::index::IndexBuilder; }
    { fn f(a0: kangarootwelve::Algorithm) -> std::result::Result<kangarootwelve::index::IndexBuilder, kangarootwelve::Unsupported> { <kangarootwelve::index::IndexBuilder>::new(a0) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: &[u8]) -> &'s mut kangarootwelve::index::IndexBuilder { <kangarootwelve::index::IndexBuilder>::update(a0, a1) } }
    { fn f(a0: &kangarootwelve::index::IndexBuilder) -> u64 { <kangarootwelve::index::IndexBuilder>::count(a0) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: u64, a2: &[u8]) -> std::result::Result<&'s mut kangarootwelve::index::IndexBuilder, kangarootwelve::index::VerifyError> { <kangarootwelve::index::IndexBuilder>::rewrite(a0, a1, a2) } }
    { fn f(a0: &kangarootwelve::index::IndexBuilder) -> std::vec::Vec<u8> { <kangarootwelve::index::IndexBuilder>::finish(a0) } }
    { fn f(a0: &kangarootwelve::index::IndexBuilder, a1: &[u8]) -> std::vec::Vec<u8> { <kangarootwelve::index::IndexBuilder>::digest(a0, a1) } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::clone::Clone { a } }
    { fn f<'s, 'a>(a: kangarootwelve::index::IndexBuilder) -> impl std::convert::From<&'s kangarootwelve::index::Index<'a>> { a } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::fmt::Debug { a } }
    { fn f<'a>(a0: kangarootwelve::index::Index<'a>) -> kangarootwelve::index::Index<'static> { <kangarootwelve::index::Index<'a>>::into_owned(a0) } }
};

#[cfg(any(feature = "default", feature = "rayon", feature = "std"))]
const _: () = {
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::index::IndexBuilder> { <kangarootwelve::index::IndexBuilder>::update_reader(a0, a1) } }
    { fn f(a: kangarootwelve::index::IndexBuilder) -> impl std::io::Write { a } }
    { fn f(a: std::io::Error) -> impl std::convert::From<kangarootwelve::index::OpenError> { a } }
    { fn f(a: std::io::Error) -> impl std::convert::From<kangarootwelve::index::VerifyError> { a } }
    { use kangarootwelve::index::VerifiedReader; }
    { fn f<'a, R>(a: kangarootwelve::index::VerifiedReader<'a, R>) -> impl std::marker::Send where R: std::marker::Send { a } }
    { fn f<'a, R>(a: kangarootwelve::index::VerifiedReader<'a, R>) -> impl std::marker::Sync where R: std::marker::Sync { a } }
    { fn f<'a, R>(a: kangarootwelve::index::VerifiedReader<'a, R>) -> impl std::marker::Unpin where R: std::marker::Unpin { a } }
    { fn f<'a, R>(a: kangarootwelve::index::VerifiedReader<'a, R>) -> impl std::panic::UnwindSafe where R: std::panic::UnwindSafe { a } }
    { fn f<'a, R>(a: kangarootwelve::index::VerifiedReader<'a, R>) -> impl std::panic::RefUnwindSafe where R: std::panic::RefUnwindSafe { a } }
    { fn f<R: std::io::Read>(a: kangarootwelve::index::VerifiedReader<'_, R>) -> impl std::io::BufRead { a } }
    { fn f<R: std::io::Read>(a: kangarootwelve::index::VerifiedReader<'_, R>) -> impl std::io::Read { a } }
    { fn f<R>(a: kangarootwelve::index::VerifiedReader<'_, R>) -> impl std::fmt::Debug { a } }
    { fn f<'a, R: std::io::Read>(a0: &kangarootwelve::index::Index<'a>, a1: u64, a2: R) -> kangarootwelve::index::VerifiedReader<'a, R> { <kangarootwelve::index::Index<'a>>::reader::<R>(a0, a1, a2) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::AnyHasher> { <kangarootwelve::AnyHasher>::update_reader(a0, a1) } }
    { fn f(a: kangarootwelve::AnyHasher) -> impl std::io::Write { a } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::AnyHopMac> { <kangarootwelve::AnyHopMac>::update_reader(a0, a1) } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl std::io::Write { a } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::Kt<N, ROUNDS>> { <kangarootwelve::Kt<N, ROUNDS>>::update_reader(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl std::io::Write { a } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::HopMac<N>> { <kangarootwelve::HopMac<N>>::update_reader(a0, a1) } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl std::io::Write { a } }
};

#[cfg(any(feature = "rayon"))]
const _: () = {
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: &[u8]) -> &'s mut kangarootwelve::index::IndexBuilder { <kangarootwelve::index::IndexBuilder>::update_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::index::IndexBuilder> { <kangarootwelve::index::IndexBuilder>::update_reader_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: &std::fs::File) -> std::io::Result<&'s mut kangarootwelve::index::IndexBuilder> { <kangarootwelve::index::IndexBuilder>::update_file_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::index::IndexBuilder, a1: &std::fs::File, a2: impl std::ops::FnMut(u64) + std::marker::Send) -> std::io::Result<&'s mut kangarootwelve::index::IndexBuilder> { <kangarootwelve::index::IndexBuilder>::update_file_rayon_with_progress(a0, a1, a2) } }
    { fn f(a0: kangarootwelve::Algorithm, a1: &[impl std::convert::AsRef<[u8]> + std::marker::Sync], a2: kangarootwelve::Domain, a3: &[u8], a4: &mut [impl std::convert::AsMut<[u8]> + std::marker::Send]) -> std::result::Result<(), kangarootwelve::Unsupported> { <kangarootwelve::Algorithm>::hash_many_rayon(a0, a1, a2, a3, a4) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher, a1: &[u8]) -> &'s mut kangarootwelve::AnyHasher { <kangarootwelve::AnyHasher>::update_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::AnyHasher> { <kangarootwelve::AnyHasher>::update_reader_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher, a1: &std::fs::File) -> std::io::Result<&'s mut kangarootwelve::AnyHasher> { <kangarootwelve::AnyHasher>::update_file_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHasher, a1: &std::fs::File, a2: impl std::ops::FnMut(u64) + std::marker::Send) -> std::io::Result<&'s mut kangarootwelve::AnyHasher> { <kangarootwelve::AnyHasher>::update_file_rayon_with_progress(a0, a1, a2) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac, a1: &[u8]) -> &'s mut kangarootwelve::AnyHopMac { <kangarootwelve::AnyHopMac>::update_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::AnyHopMac> { <kangarootwelve::AnyHopMac>::update_reader_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac, a1: &std::fs::File) -> std::io::Result<&'s mut kangarootwelve::AnyHopMac> { <kangarootwelve::AnyHopMac>::update_file_rayon(a0, a1) } }
    { fn f<'s>(a0: &'s mut kangarootwelve::AnyHopMac, a1: &std::fs::File, a2: impl std::ops::FnMut(u64) + std::marker::Send) -> std::io::Result<&'s mut kangarootwelve::AnyHopMac> { <kangarootwelve::AnyHopMac>::update_file_rayon_with_progress(a0, a1, a2) } }
    { use kangarootwelve::FileChanged; }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::marker::Send { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::marker::Sync { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::marker::Unpin { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::clone::Clone { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::marker::Copy { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::fmt::Debug { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::cmp::PartialEq { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::cmp::Eq { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::fmt::Display { a } }
    { fn f(a: kangarootwelve::FileChanged) -> impl std::error::Error { a } }
    { use kangarootwelve::FileWatch; }
    { fn f<'a>(a0: &'a std::fs::File, a1: &std::fs::Metadata) -> kangarootwelve::FileWatch<'a> { <kangarootwelve::FileWatch<'a>>::start(a0, a1) } }
    { fn f<'a>(a0: kangarootwelve::FileWatch<'a>) -> std::io::Result<()> { <kangarootwelve::FileWatch<'a>>::confirm_unchanged(a0) } }
    { fn f<'a>(a: kangarootwelve::FileWatch<'a>) -> impl std::marker::Send { a } }
    { fn f<'a>(a: kangarootwelve::FileWatch<'a>) -> impl std::marker::Sync { a } }
    { fn f<'a>(a: kangarootwelve::FileWatch<'a>) -> impl std::marker::Unpin { a } }
    { fn f<'a>(a: kangarootwelve::FileWatch<'a>) -> impl std::panic::UnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::FileWatch<'a>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<'a>(a: kangarootwelve::FileWatch<'a>) -> impl std::fmt::Debug { a } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: &std::fs::File) -> std::io::Result<&'s mut kangarootwelve::Kt<N, ROUNDS>> { <kangarootwelve::Kt<N, ROUNDS>>::update_file_rayon(a0, a1) } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: &std::fs::File, a2: impl std::ops::FnMut(u64) + std::marker::Send) -> std::io::Result<&'s mut kangarootwelve::Kt<N, ROUNDS>> { <kangarootwelve::Kt<N, ROUNDS>>::update_file_rayon_with_progress(a0, a1, a2) } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: &[u8]) -> &'s mut kangarootwelve::Kt<N, ROUNDS> { <kangarootwelve::Kt<N, ROUNDS>>::update_rayon(a0, a1) } }
    { fn f<const N: usize, const ROUNDS: usize>(a0: &[impl std::convert::AsRef<[u8]> + std::marker::Sync], a1: &[u8], a2: &mut [impl std::convert::AsMut<[u8]> + std::marker::Send]) { <kangarootwelve::Kt<N, ROUNDS>>::hash_many_rayon(a0, a1, a2) } }
    { fn f<'s, const N: usize, const ROUNDS: usize>(a0: &'s mut kangarootwelve::Kt<N, ROUNDS>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::Kt<N, ROUNDS>> { <kangarootwelve::Kt<N, ROUNDS>>::update_reader_rayon(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: &[u8]) -> &'s mut kangarootwelve::HopMac<N> { <kangarootwelve::HopMac<N>>::update_rayon(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: impl std::io::Read) -> std::io::Result<&'s mut kangarootwelve::HopMac<N>> { <kangarootwelve::HopMac<N>>::update_reader_rayon(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: &std::fs::File) -> std::io::Result<&'s mut kangarootwelve::HopMac<N>> { <kangarootwelve::HopMac<N>>::update_file_rayon(a0, a1) } }
    { fn f<'s, const N: usize>(a0: &'s mut kangarootwelve::HopMac<N>, a1: &std::fs::File, a2: impl std::ops::FnMut(u64) + std::marker::Send) -> std::io::Result<&'s mut kangarootwelve::HopMac<N>> { <kangarootwelve::HopMac<N>>::update_file_rayon_with_progress(a0, a1, a2) } }
};

#[cfg(any(feature = "zeroize"))]
const _: () = {
    { fn f(a: kangarootwelve::AnyHasher) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f(a: kangarootwelve::AnyHopMac) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl zeroize::Zeroize { a } }
    { fn f<const N: usize, const ROUNDS: usize>(a: kangarootwelve::Kt<N, ROUNDS>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize>(a: kangarootwelve::HopMac<N>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "serde"))]
const _: () = {
    { fn f<const N: usize>(a: kangarootwelve::Hash<N>) -> impl serde::Serialize { a } }
    { fn f<'de, const N: usize>(a: kangarootwelve::Hash<N>) -> impl serde::Deserialize<'de> { a } }
};

#[cfg(any(feature = "rand_core"))]
const _: () = {
    { use kangarootwelve::rand_core; }
};

// Written by record_api.py from keccak-sponge as it was released. Do not edit.

const _: () = {
    { use keccak_sponge::Duplex; }
    { fn f<const WIDTH: usize>(a0: usize, a1: usize) -> std::result::Result<keccak_sponge::Duplex<WIDTH>, keccak_sponge::ParameterError> { <keccak_sponge::Duplex<WIDTH>>::new(a0, a1) } }
    { fn f<const WIDTH: usize>(a0: usize, a1: usize, a2: keccak_sponge::Backend) -> std::result::Result<keccak_sponge::Duplex<WIDTH>, keccak_sponge::ParameterError> { <keccak_sponge::Duplex<WIDTH>>::with_backend(a0, a1, a2) } }
    { fn f<const WIDTH: usize>(a0: &mut keccak_sponge::Duplex<WIDTH>, a1: &[u8], a2: keccak_sponge::Suffix, a3: &mut [u8]) -> std::result::Result<(), keccak_sponge::ParameterError> { <keccak_sponge::Duplex<WIDTH>>::duplexing(a0, a1, a2, a3) } }
    { fn f<'s, const WIDTH: usize>(a0: &'s mut keccak_sponge::Duplex<WIDTH>) -> &'s mut keccak_sponge::Duplex<WIDTH> { <keccak_sponge::Duplex<WIDTH>>::reset(a0) } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::marker::Send { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::marker::Sync { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::marker::Unpin { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::clone::Clone { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl std::fmt::Debug { a } }
    { fn f(afound: usize, amost: usize) -> keccak_sponge::ParameterError { keccak_sponge::ParameterError::SpongeRate { found: afound, most: amost } } }
    { fn f(afound: usize, amost: usize) -> keccak_sponge::ParameterError { keccak_sponge::ParameterError::DuplexRate { found: afound, most: amost } } }
    { fn f(afound: usize, amost: usize) -> keccak_sponge::ParameterError { keccak_sponge::ParameterError::Rounds { found: afound, most: amost } } }
    { fn f(afound: u8) -> keccak_sponge::ParameterError { keccak_sponge::ParameterError::Suffix { found: afound } } }
    { fn f(afound: usize, amost: usize) -> keccak_sponge::ParameterError { keccak_sponge::ParameterError::DuplexInput { found: afound, most: amost } } }
    { fn f(afound: usize, amost: usize) -> keccak_sponge::ParameterError { keccak_sponge::ParameterError::DuplexOutput { found: afound, most: amost } } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::marker::Send { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::fmt::Display { a } }
    { fn f(a: keccak_sponge::ParameterError) -> impl std::error::Error { a } }
    { fn f(a: keccak_sponge::Backend) -> keccak_p::Backend { a } }
    { use keccak_sponge::Sponge; }
    { fn f<const WIDTH: usize>(a0: usize, a1: usize) -> std::result::Result<keccak_sponge::Sponge<WIDTH>, keccak_sponge::ParameterError> { <keccak_sponge::Sponge<WIDTH>>::new(a0, a1) } }
    { fn f<const WIDTH: usize>(a0: usize, a1: usize, a2: keccak_sponge::Backend) -> std::result::Result<keccak_sponge::Sponge<WIDTH>, keccak_sponge::ParameterError> { <keccak_sponge::Sponge<WIDTH>>::with_backend(a0, a1, a2) } }
    { fn f<'s, const WIDTH: usize>(a0: &'s mut keccak_sponge::Sponge<WIDTH>, a1: &[u8]) -> &'s mut keccak_sponge::Sponge<WIDTH> { <keccak_sponge::Sponge<WIDTH>>::update(a0, a1) } }
    { fn f<const WIDTH: usize>(a0: &keccak_sponge::Sponge<WIDTH>, a1: keccak_sponge::Suffix) -> keccak_sponge::SpongeReader<WIDTH> { <keccak_sponge::Sponge<WIDTH>>::finalize_xof(a0, a1) } }
    { fn f<'s, const WIDTH: usize>(a0: &'s mut keccak_sponge::Sponge<WIDTH>) -> &'s mut keccak_sponge::Sponge<WIDTH> { <keccak_sponge::Sponge<WIDTH>>::reset(a0) } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::marker::Send { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::marker::Sync { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::marker::Unpin { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::clone::Clone { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::fmt::Debug { a } }
    { use keccak_sponge::SpongeReader; }
    { fn f<const WIDTH: usize>(a0: &mut keccak_sponge::SpongeReader<WIDTH>, a1: &mut [u8]) { <keccak_sponge::SpongeReader<WIDTH>>::squeeze(a0, a1) } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::marker::Send { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::marker::Sync { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::marker::Unpin { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::clone::Clone { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::fmt::Debug { a } }
    { use keccak_sponge::Suffix; }
    { const fn f(a0: u8) -> std::result::Result<keccak_sponge::Suffix, keccak_sponge::ParameterError> { <keccak_sponge::Suffix>::new(a0) } }
    { const fn f<const DELIMITED: u8>() -> keccak_sponge::Suffix { <keccak_sponge::Suffix>::of::<DELIMITED>() } }
    { const fn f(a0: keccak_sponge::Suffix) -> u8 { <keccak_sponge::Suffix>::get(a0) } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::marker::Send { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::hash::Hash { a } }
    { fn f(a: keccak_sponge::Suffix) -> impl std::fmt::Debug { a } }
};

#[cfg(any(feature = "zeroize"))]
const _: () = {
    { fn f<const WIDTH: usize>(a: keccak_sponge::Duplex<WIDTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl zeroize::ZeroizeOnDrop { a } }
};

#[cfg(any(feature = "default", feature = "rayon", feature = "std"))]
const _: () = {
    { fn f<const WIDTH: usize>(a: keccak_sponge::Sponge<WIDTH>) -> impl std::io::Write { a } }
    { fn f<const WIDTH: usize>(a: keccak_sponge::SpongeReader<WIDTH>) -> impl std::io::Read { a } }
};

// Written by record_api.py from keccak-p as it was released. Do not edit.

const _: () = {
    { use keccak_p::Backend; }
    { fn f() -> keccak_p::Backend { <keccak_p::Backend>::detect() } }
    { fn f() -> impl std::iter::Iterator<Item = keccak_p::Backend> + std::clone::Clone { <keccak_p::Backend>::available() } }
    { fn f<'s>(a0: keccak_p::Backend) -> &'static str { <keccak_p::Backend>::name(a0) } }
    { fn f(a: keccak_p::Backend) -> impl std::marker::Send { a } }
    { fn f(a: keccak_p::Backend) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_p::Backend) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_p::Backend) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_p::Backend) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_p::Backend) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_p::Backend) -> impl std::marker::Copy { a } }
    { fn f(a: keccak_p::Backend) -> impl std::default::Default { a } }
    { fn f(a: keccak_p::Backend) -> impl std::cmp::PartialEq { a } }
    { fn f(a: keccak_p::Backend) -> impl std::cmp::Eq { a } }
    { fn f(a: keccak_p::Backend) -> impl std::fmt::Debug { a } }
    { fn f(a0: &mut [u8; 25], a1: usize) { keccak_p::p200(a0, a1) } }
    { fn f(a0: &mut [u16; 25], a1: usize) { keccak_p::p400(a0, a1) } }
    { fn f(a0: &mut [u32; 25], a1: usize) { keccak_p::p800(a0, a1) } }
    { fn f(a0: &mut [u64; 25], a1: usize) { keccak_p::p1600(a0, a1) } }
    { fn f(a0: &mut [[u64; 25]; 2], a1: usize) { keccak_p::p1600_x2(a0, a1) } }
    { fn f(a0: &mut [[u64; 25]; 4], a1: usize) { keccak_p::p1600_x4(a0, a1) } }
    { fn f(a0: &mut [[u64; 25]; 8], a1: usize) { keccak_p::p1600_x8(a0, a1) } }
    { use keccak_p::State; }
    { fn f() -> keccak_p::State { <keccak_p::State>::new() } }
    { fn f(a0: keccak_p::Backend) -> keccak_p::State { <keccak_p::State>::with_backend(a0) } }
    { fn f(a0: &keccak_p::State) -> keccak_p::Backend { <keccak_p::State>::backend(a0) } }
    { fn f(a0: &mut keccak_p::State) { <keccak_p::State>::reset(a0) } }
    { fn f(a0: &mut keccak_p::State, a1: usize, a2: u8) { <keccak_p::State>::add_byte(a0, a1, a2) } }
    { fn f(a0: &mut keccak_p::State, a1: usize, a2: &[u8]) { <keccak_p::State>::add_bytes(a0, a1, a2) } }
    { fn f(a0: &mut keccak_p::State, a1: usize, a2: &[u8]) { <keccak_p::State>::overwrite_bytes(a0, a1, a2) } }
    { fn f(a0: &mut keccak_p::State, a1: usize, a2: usize) { <keccak_p::State>::overwrite_with_zeros(a0, a1, a2) } }
    { fn f(a0: &keccak_p::State, a1: usize, a2: &mut [u8]) { <keccak_p::State>::extract_bytes(a0, a1, a2) } }
    { fn f(a0: &keccak_p::State, a1: usize, a2: &mut [u8]) { <keccak_p::State>::extract_and_add_bytes(a0, a1, a2) } }
    { fn f(a0: &mut keccak_p::State, a1: usize) { <keccak_p::State>::permute(a0, a1) } }
    { fn f(a: keccak_p::State) -> impl std::marker::Send { a } }
    { fn f(a: keccak_p::State) -> impl std::marker::Sync { a } }
    { fn f(a: keccak_p::State) -> impl std::marker::Unpin { a } }
    { fn f(a: keccak_p::State) -> impl std::panic::UnwindSafe { a } }
    { fn f(a: keccak_p::State) -> impl std::panic::RefUnwindSafe { a } }
    { fn f(a: keccak_p::State) -> impl std::clone::Clone { a } }
    { fn f(a: keccak_p::State) -> impl std::default::Default { a } }
    { fn f(a: keccak_p::State) -> impl std::fmt::Debug { a } }
    { fn f(a: keccak_p::State) -> impl std::ops::Drop { a } }
    { use keccak_p::States; }
    { fn f<const N: usize>() -> keccak_p::States<N> { <keccak_p::States<N>>::new() } }
    { fn f<const N: usize>(a0: keccak_p::Backend) -> keccak_p::States<N> { <keccak_p::States<N>>::with_backend(a0) } }
    { fn f<const N: usize>(a0: &keccak_p::States<N>) -> keccak_p::Backend { <keccak_p::States<N>>::backend(a0) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize) { <keccak_p::States<N>>::reset(a0, a1) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>) { <keccak_p::States<N>>::reset_all(a0) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: usize, a3: u8) { <keccak_p::States<N>>::add_byte(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: usize, a3: &[u8]) { <keccak_p::States<N>>::add_bytes(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: usize, a3: &[u8]) { <keccak_p::States<N>>::overwrite_bytes(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: usize, a3: usize) { <keccak_p::States<N>>::overwrite_with_zeros(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &keccak_p::States<N>, a1: usize, a2: usize, a3: &mut [u8]) { <keccak_p::States<N>>::extract_bytes(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &keccak_p::States<N>, a1: usize, a2: usize, a3: &mut [u8]) { <keccak_p::States<N>>::extract_and_add_bytes(a0, a1, a2, a3) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: [&[u8]; N]) { <keccak_p::States<N>>::add_bytes_all(a0, a1, a2) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: [&[u8]; N]) { <keccak_p::States<N>>::overwrite_bytes_all(a0, a1, a2) } }
    { fn f<const N: usize>(a0: &keccak_p::States<N>, a1: usize, a2: [&mut [u8]; N]) { <keccak_p::States<N>>::extract_bytes_all(a0, a1, a2) } }
    { fn f<const N: usize>(a0: &keccak_p::States<N>, a1: usize, a2: [&mut [u8]; N]) { <keccak_p::States<N>>::extract_and_add_bytes_all(a0, a1, a2) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize, a2: usize) { <keccak_p::States<N>>::permute(a0, a1, a2) } }
    { fn f<const N: usize>(a0: &mut keccak_p::States<N>, a1: usize) { <keccak_p::States<N>>::permute_all(a0, a1) } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::marker::Send { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::marker::Sync { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::marker::Unpin { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::panic::UnwindSafe { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::panic::RefUnwindSafe { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::clone::Clone { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::default::Default { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::fmt::Debug { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl std::ops::Drop { a } }
};

#[cfg(any(feature = "zeroize"))]
const _: () = {
    { fn f(a: keccak_p::State) -> impl zeroize::ZeroizeOnDrop { a } }
    { fn f<const N: usize>(a: keccak_p::States<N>) -> impl zeroize::ZeroizeOnDrop { a } }
};

//! RustCrypto's names that choose the function by its rate: 168 for KT128, and 136 for KT256.

use super::xof;

/// [`Kt128`](super::Kt128) for a `RATE` of 168, and [`Kt256`](super::Kt256) for 136.
pub type Kt<const RATE: usize> = <Rate<RATE> as Family>::Plain;

/// The output of [`Kt`].
pub type KtReader<const RATE: usize> = <Rate<RATE> as Family>::Reader;

/// [`Kt`] with a borrowed customization string.
pub type CustomRefKt<'a, const RATE: usize> = <Rate<RATE> as Family>::Borrowing<'a>;

/// [`Kt`] with its own copy of a customization string.
#[cfg(feature = "alloc")]
pub type CustomKt<const RATE: usize> = <Rate<RATE> as Family>::Owning;

#[derive(Debug)]
pub struct Rate<const RATE: usize>;

#[diagnostic::on_unimplemented(message = "the rate must be 168, for KT128, or 136, for KT256")]
pub trait Family {
    type Plain;
    type Reader;
    type Borrowing<'a>;
    #[cfg(feature = "alloc")]
    type Owning;
}

impl Family for Rate<168> {
    type Plain = xof::Kt128;
    type Reader = xof::Kt128Reader;
    type Borrowing<'a> = xof::CustomRefKt128<'a>;
    #[cfg(feature = "alloc")]
    type Owning = xof::CustomKt128;
}

impl Family for Rate<136> {
    type Plain = xof::Kt256;
    type Reader = xof::Kt256Reader;
    type Borrowing<'a> = xof::CustomRefKt256<'a>;
    #[cfg(feature = "alloc")]
    type Owning = xof::CustomKt256;
}

//! The engine under the modes. Any release may change it.

pub use crate::duplex::OpenDuplex;
pub use crate::widths::NarrowState;

//! The engine under the modes. Any release may change it.

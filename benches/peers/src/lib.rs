//! What the two races share: src/main.rs has KangarooTwelve's, and src/bin/modes the other modes'.

pub mod contenders;
pub mod duel;
pub mod interfaces;
pub mod ourselves;
pub mod race;
pub mod report;
pub mod without_avx512;
pub mod work;
mod zig;

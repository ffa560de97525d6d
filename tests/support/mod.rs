//! What the tests and the benchmarks share.
#![allow(dead_code, reason = "each test and benchmark uses a part")]

pub mod boards;
pub mod bots;
#[cfg(feature = "alloc")]
pub mod games;
#[cfg(unix)]
pub mod guard_page;
pub mod inputs;
#[cfg(feature = "search")]
pub mod matches;
pub mod play;
pub mod reference;
pub mod renju;
pub mod rivals;

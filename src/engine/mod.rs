//! The board representations and the SIMD dispatch that the public types are built on.

pub mod bitboard;
pub mod facts;
#[cfg(feature = "alloc")]
pub mod fallible;
pub mod rng;
pub mod row_bits;
pub mod scan;
pub mod simd;
pub mod walk;

//! The private machinery that the public types are built on: SIMD dispatch, the three
//! representations of a larger board, and the random number generator.

#[cfg(feature = "grid")]
pub mod bitboard;
#[cfg(feature = "grid")]
pub mod dead_draw;
#[cfg(feature = "grid")]
pub mod facts;
#[cfg(feature = "alloc")]
pub mod fallible;
#[cfg(feature = "grid")]
pub mod method;
pub mod rng;
#[cfg(feature = "grid")]
pub mod row_bits;
#[cfg(feature = "grid")]
pub mod scan;
#[cfg_attr(
    not(feature = "alloc"),
    allow(unused, reason = "only playouts use all of it")
)]
pub mod simd;
#[cfg(feature = "grid")]
pub mod walk;

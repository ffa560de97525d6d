//! The WebAssembly half of the package. JavaScript has already checked that each number is whole,
//! and passes a board as one byte for each cell.
//!
//! Each feature builds a module of its own, so that a bundle which only judges omits the searches.

#[cfg(any(feature = "judging", feature = "searching"))]
mod convert;
#[cfg(feature = "judging")]
mod judging;
#[cfg(feature = "searching")]
mod searching;
#[cfg(feature = "searching")]
mod ultimate;

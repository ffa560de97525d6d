//! The WebAssembly half. JavaScript has checked that each number is whole, and a board is a byte a cell.
//!
//! It is built twice, so that those who only judge need not download the searches and their table.

mod convert;
#[cfg(not(feature = "search"))]
mod judging;
#[cfg(feature = "search")]
mod searching;

//! `Hard`'s engine for five in a row without gravity: gomoku and renju.
//!
//! The `board` incrementally keeps the pattern that a stone would make in each line of each empty
//! cell, from the same tables that referee renju. So threats are counted, and never searched for.

mod board;
mod kinds;
mod ordering;
mod search;
pub mod training;
mod weights;

pub use board::suits;
pub use search::Gomoku;

//! Perfect play on up to 64 cells, and an opponent for any board. `docs/search.md` explains both.
//!
//! Work is counted in nodes, never in time, so every machine gives the same results.

mod exact;
mod lookahead;
mod opponent;
mod solver;

pub use opponent::{Difficulty, Opponent};
pub use solver::{SolveError, Solver};

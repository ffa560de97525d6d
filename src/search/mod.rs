//! Perfect play on up to 64 cells, and an opponent for any board. `docs/search.md` explains both.
//!
//! Work is counted in nodes, never in time, so every machine gives the same results.

mod alpha_beta;
mod general;
pub mod gomoku;
#[cfg(feature = "ultimate")]
mod mcts;
mod opponent;
mod solver;
#[cfg(feature = "ultimate")]
mod ultimate;

pub use opponent::{Difficulty, Opponent};
pub use solver::{ReviewedMove, SolveError, Solver};

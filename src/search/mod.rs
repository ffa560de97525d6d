//! Perfect play on up to 64 cells, and an opponent for any board. `docs/search.md` explains both.
//!
//! Work is counted in nodes, never in time, so every machine gives the same results.

mod general;
mod gomoku;
#[cfg(feature = "ultimate")]
mod mcts;
mod opponent;
mod solver;

pub use opponent::{Difficulty, Opponent, ParseDifficultyError};
pub use solver::{ReviewedMove, SolveError, Solver};

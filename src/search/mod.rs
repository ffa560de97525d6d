//! Perfect play on up to 64 cells, and an opponent for any board. `docs/search.md` explains both.
//!
//! Work is counted in nodes, never in time, so every machine gives the same results.

mod difficulty;
mod general;
mod gomoku;
#[cfg(feature = "ultimate")]
mod mcts;
mod opponent;
mod review;
mod solver;
#[cfg(feature = "ultimate")]
mod ultimate;

pub use difficulty::{Difficulty, ParseDifficultyError};
pub use opponent::Opponent;
pub use review::ReviewedMove;
pub use solver::{SolveError, Solver};

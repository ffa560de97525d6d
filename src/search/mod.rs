//! Perfect play on up to 64 cells, and an opponent for any board. `docs/search.md` explains both.
//!
//! Work is counted in nodes, never in time, so every machine gives the same results.

mod alpha_beta;
mod analysis;
mod forced_win;
mod general;
pub mod gomoku;
mod heuristic;
#[cfg(feature = "ultimate")]
mod mcts;
mod opponent;
mod rated_move;
mod solver;
#[cfg(feature = "ultimate")]
mod ultimate;

pub use opponent::{Difficulty, Opponent};
pub use rated_move::RatedMove;
pub use solver::{ReviewedMove, SolveError, Solver};

//! Proves or disproves that one player, the *attacker*, wins within some number of their moves.
//!
//! It is exact under any rules and at any size, so it is what `Solver` uses past its 64 cells.
//! `board` lists the windows that are nearly full. `search` is a depth-first AND/OR search, whose
//! defender tries only the moves in a relevance `zone`. `prover` deepens that, forcing moves first.

mod board;
mod prover;
mod search;
mod zone;

pub use prover::{Limits, Prover};

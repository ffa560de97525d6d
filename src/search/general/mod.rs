//! The general engine: a heuristic search for any board and any rules.
//!
//! `region` crops a huge board to the part near the marks. `board` plays and evaluates moves
//! there, from the `ratings` of its open windows.

mod board;
mod levels;
mod ratings;
mod region;
mod search;

pub use board::Board;
pub use levels::Candidates;
pub use ratings::STEP;
pub use region::Region;

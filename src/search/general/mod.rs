//! The general engine: a heuristic search for any board and any rules.
//!
//! `region` crops a huge board to the part near the marks. `board` plays moves there, `ratings`
//! incrementally scores the open windows, and `evaluation` turns those scores into a value.

mod board;
mod evaluation;
mod levels;
mod ratings;
mod region;
mod search;

pub use levels::Root;
pub use ratings::STEP;

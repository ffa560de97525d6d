//! Exact search on words: negamax with null windows.
//!
//! Each search asks one question, "is this position's score at least the target?". It answers with
//! a bound on the score: at least the target for yes, and below it for no. `falling` answers under
//! gravity and `free` without it, and `search` chooses the questions.

mod api;
mod checkpoint;
mod effort;
mod falling;
mod free;
mod memory;
mod node;
mod search;
mod survey;
mod symmetry;

pub use api::{SolveError, Solver};
pub use checkpoint::Checkpoint;
pub use effort::{Effort, OutOfNodes};
pub use memory::{Memory, USUAL_BYTES};
pub use node::Node;
pub use search::{Search, pieces_fall};

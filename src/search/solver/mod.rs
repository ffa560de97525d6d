//! Exact search on words: negamax with null windows.
//!
//! Each search asks one question, "is this position's score at least the target?". It answers with
//! a bound on the score: at least the target for yes, and below it for no. `search` answers under
//! gravity and `search` without it, and `search` chooses the questions.

mod api;
mod checkpoint;
mod free;
mod gravity;
mod node;
mod review;
mod search;
mod table;

pub use api::{SolveError, Solver};
pub use checkpoint::{Checkpoint, Context, OutOfNodes};
pub use node::Node;
pub use review::ReviewedMove;
pub use search::{Search, pieces_fall};
pub use table::{DEFAULT_BYTES, TranspositionTable};

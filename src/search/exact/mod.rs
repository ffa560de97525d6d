//! Exact search on words: negamax with null windows.
//!
//! Each search asks one question, "is this position's score at least the target?". It answers with
//! a bound on the score: at least the target for yes, and below it for no.

mod falling;
mod memory;
mod negamax;
mod node;
mod survey;
mod symmetry;

pub use memory::{Memory, USUAL_BYTES};
pub use negamax::{OutOfNodes, Search};
pub use node::Node;
pub use survey::is_surveyed;

//! A search by evaluation, for boards and rules that are beyond the solver.
//!
//! A position is worth the sum of its open stretches, each weighed by how full it is. Only cells near
//! the marks are tried, and at each node only the most promising few.

mod alpha_beta;
mod sketch;

pub use alpha_beta::{Effort, Lookahead};
pub use sketch::STEP;

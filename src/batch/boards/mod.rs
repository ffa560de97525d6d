//! Batches of boards under any rules, stored end to end with a byte for each cell.

mod answer;
mod bitboards;
mod greedy;
mod judge;
mod play;
mod row_bits;

pub use play::PlayError;

//! Judging boards of any size.

mod last_move;
mod legality;
mod lines;
mod reach;
mod view;
mod winner;

pub use view::{Grid, GridError};

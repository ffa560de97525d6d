//! Judging boards of any size.

mod legality;
mod lines;
mod reach;
mod view;
mod winner;

pub use view::{Grid, GridError};

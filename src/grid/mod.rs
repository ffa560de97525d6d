//! Judging boards of any size.

mod error;
mod legality;
mod lines;
mod packed;
mod reach;
mod scan;
mod split;
mod view;
pub(crate) mod walk;

pub use error::GridError;
pub use view::Grid;

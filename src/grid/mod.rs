//! Judging boards of any size.

mod by_rows;
mod by_words;
mod error;
mod legality;
mod lines;
mod scan;
mod split;
mod view;
pub(crate) mod walk;

pub use error::GridError;
pub use view::Grid;

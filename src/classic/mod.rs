//! 3×3, where every answer is computed at build time and looked up.

pub(crate) mod board;
#[cfg(feature = "book")]
mod book;
mod layout;
pub(crate) mod lookup;
mod moves;
mod position;
mod symmetry;
pub(crate) mod tables;
mod text;

pub use board::{Board, BoardError};
pub use layout::STATES;
pub use lookup::{has_line, has_won, standing};
pub use moves::{Moves, MovesIter};
pub use position::Position;
pub use symmetry::Symmetry;
pub use text::ParseBoardError;

//! The words that every layer shares. Nothing here imports from another layer.

mod errors;
mod line;
mod marks;
mod outcome;
mod rows;

pub use errors::{
    BatchError, BoardError, GridError, Illegal, InvalidCell, InvalidCode, MoveError,
    ParseBoardError, PositionError, RulesError,
};
pub use line::Line;
pub use marks::{Cell, Player};
pub use outcome::{Status, Winner};
pub(crate) use rows::write_rows;

pub(crate) const MAX_SIDE: usize = 4096;

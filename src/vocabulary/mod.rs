//! The words that every layer shares. Nothing here imports from another layer.

mod errors;
mod line;
mod marks;
mod outcome;

pub use errors::{
    BatchError, BoardError, GridError, Illegal, InvalidCell, InvalidCode, MoveError,
    ParseBoardError, PositionError, RulesError,
};
pub use line::Line;
pub(crate) use marks::write_rows;
pub use marks::{Cell, Player};
pub use outcome::{Status, Winner};

pub(crate) const MAX_SIDE: usize = 4096;

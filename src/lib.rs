#![doc = include_str!("../README.md")]
#![no_std]

mod batch;
mod classic;
mod vocabulary;

pub use batch::{Kernel, has_won_batch};
#[cfg(feature = "book")]
pub use classic::Forecast;
pub use classic::{Board, Moves, MovesIter, Position, STATES, Symmetry, has_line, has_won};
pub use vocabulary::{
    BatchError, BoardError, Cell, GridError, Illegal, InvalidCell, InvalidCode, Line, MoveError,
    ParseBoardError, Player, PositionError, RulesError, Status, Winner,
};

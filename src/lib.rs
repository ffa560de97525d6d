#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod batch;
mod classic;
mod grid;
#[cfg(feature = "serde")]
mod stored;
mod vocabulary;

pub use batch::{Kernel, has_won_batch};
#[cfg(feature = "book")]
pub use classic::Forecast;
pub use classic::{Board, Moves, MovesIter, Position, STATES, Symmetry, has_line, has_won};
#[cfg(feature = "alloc")]
pub use grid::Game;
pub use grid::{Grid, Rules};
pub use vocabulary::{
    BatchError, BoardError, Cell, GridError, Illegal, InvalidCell, InvalidCode, Line, MoveError,
    ParseBoardError, Player, PositionError, RulesError, Status, Winner,
};

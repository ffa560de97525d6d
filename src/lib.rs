#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod batch;
mod classic;
#[cfg(feature = "alloc")]
mod game;
mod grid;
#[cfg(feature = "serde")]
mod stored;
mod vocabulary;

pub use batch::{BatchError, Kernel, has_won_batch};
#[cfg(feature = "book")]
pub use classic::Forecast;
pub use classic::{
    Board, BoardError, InvalidCode, Moves, MovesIter, ParseBoardError, Position, PositionError,
    STATES, Symmetry, has_line, has_won,
};
#[cfg(feature = "alloc")]
pub use game::Game;
pub use grid::{Grid, GridError};
pub use vocabulary::{
    Cell, Illegal, InvalidCell, Line, MoveError, Player, Rules, RulesError, Status, Winner,
};

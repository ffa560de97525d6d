//! What can be wrong with the cells of a grid.

use crate::{InvalidCell, Rules, RulesError};
use core::error::Error;
use core::fmt;

/// Why cells make no [`Grid`](crate::Grid), or a cell is not in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridError {
    /// The slice is not as long as the rules say.
    WrongLength {
        /// Its length.
        len: usize,
        /// Width times height.
        expected: usize,
    },
    /// The slice's length is not the square of a side from 1 to 4,096.
    NotSquare {
        /// Its length.
        len: usize,
    },
    /// A byte is above 2.
    InvalidByte {
        /// The first such cell.
        cell: usize,
        /// What it holds.
        byte: u8,
    },
    /// The grid has no such cell.
    OffBoard {
        /// The cell asked for.
        cell: usize,
        /// How many cells the grid has.
        len: usize,
    },
    /// A picture is not as wide or as high as the rules say.
    OtherShape {
        /// Its width.
        width: usize,
        /// Its height.
        height: usize,
    },
    /// A picture states other rules, or another player to move.
    OtherRules(RulesError),
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WrongLength { len, expected } => {
                write!(f, "{len} cells given, but the board has {expected}")
            }
            Self::NotSquare { len } => {
                write!(
                    f,
                    "{len} cells make no square with a side from 1 to {}",
                    Rules::MAX_SIDE
                )
            }
            Self::InvalidByte { cell, byte } => {
                write!(f, "cell {cell}: {}", InvalidCell::Byte(byte))
            }
            Self::OffBoard { cell, len } => write!(f, "cell {cell} is off a board of {len} cells"),
            Self::OtherRules(error) => error.fmt(f),
            Self::OtherShape { width, height } => {
                write!(
                    f,
                    "the board is {width}x{height}, and the rules are for another size"
                )
            }
        }
    }
}

impl Error for GridError {}

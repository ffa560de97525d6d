//! One small error type for each way to fail.

use super::MAX_SIDE;
use core::{error::Error, fmt};

/// A 3×3 code of 19,683 or more.
///
/// It has no payload, so that the result of [`has_won`](crate::has_won) is one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct InvalidCode;

impl fmt::Display for InvalidCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("invalid code: 3×3 codes run from 0 to 19682")
    }
}

/// A byte or character that stands for no [`Cell`](crate::Cell).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InvalidCell {
    /// A byte above 2.
    Byte(u8),
    /// A character other than `X`, `O` and `.`.
    Char(char),
}

impl fmt::Display for InvalidCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte(byte) => write!(f, "{byte} is no mark: use 0 (empty), 1 (X) or 2 (O)"),
            Self::Char(mark) => write!(f, "{mark:?} is no mark: use 'X', 'O' or '.'"),
        }
    }
}

/// Why no game reaches a board. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Illegal {
    /// Under gravity, a piece has an empty cell beneath it.
    Floating,
    /// Whoever moved first has neither as many marks as the other nor one more.
    WrongCounts,
    /// Both players have a line.
    BothWon,
    /// The loser moved last, or no one move could have made all the winner's lines.
    PlayedAfterWin,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Floating => "a piece has an empty cell beneath it",
            Self::WrongCounts => "the numbers of marks do not fit whoever moved first",
            Self::BothWon => "both players have a line",
            Self::PlayedAfterWin => "play went on after the game was won",
        })
    }
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum MoveError {
    /// The game is won or drawn.
    GameOver,
    /// The board has no such cell or column.
    OffBoard,
    /// The cell holds a mark.
    Taken,
    /// Under gravity, the cell beneath is empty.
    InAir,
    /// The column has no empty cell.
    ColumnFull,
    /// A column was named in a game without gravity.
    NoGravity,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "the game is over",
            Self::OffBoard => "the move is off the board",
            Self::Taken => "the cell is taken",
            Self::InAir => "the cell beneath is empty",
            Self::ColumnFull => "the column is full",
            Self::NoGravity => "pieces do not fall in this game",
        })
    }
}

/// What was wrong with a batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BatchError {
    /// The slices differ in length. Nothing was written.
    UnequalLengths {
        /// The length of the input.
        codes: usize,
        /// The length of the output.
        winners: usize,
    },
    /// Some codes were invalid. Their slots hold `Nobody`, and all others were answered.
    InvalidCodes {
        /// The index of the first.
        first: usize,
        /// How many there were.
        count: usize,
    },
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnequalLengths { codes, winners } => {
                write!(f, "{codes} codes, but room for {winners} winners")
            }
            Self::InvalidCodes { first, count } => {
                write!(
                    f,
                    "{InvalidCode} ({count} in all, the first at index {first})"
                )
            }
        }
    }
}

/// Why bytes or masks make no [`Board`](crate::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BoardError {
    /// A byte is above 2.
    InvalidByte {
        /// The first such cell.
        cell: usize,
        /// What it holds.
        byte: u8,
    },
    /// A mask has a bit set above the ninth.
    MaskTooWide {
        /// That mask.
        mask: u16,
    },
    /// Both masks claim a cell.
    Overlap {
        /// The first such cell.
        cell: usize,
    },
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidByte { cell, byte } => GridError::InvalidByte { cell, byte }.fmt(f),
            Self::MaskTooWide { mask } => write!(f, "mask {mask:#x} is above the limit, 0x1ff"),
            Self::Overlap { cell } => write!(f, "cell {cell} is in both masks"),
        }
    }
}

/// Why text is no [`Board`](crate::Board). Columns count characters from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character is neither a mark nor a slash.
    InvalidMark {
        /// Where it stands.
        column: usize,
        /// The character.
        found: char,
    },
    /// A slash does not stand alone between two rows of three.
    MisplacedSlash {
        /// Where it stands.
        column: usize,
    },
    /// The text ends before the ninth mark.
    TooShort {
        /// How many marks it has.
        marks: usize,
    },
    /// The text has a tenth mark.
    TooLong,
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::InvalidMark { column, found } => {
                write!(f, "column {column}: {}", InvalidCell::Char(found))
            }
            Self::MisplacedSlash { column } => {
                write!(f, "column {column}: a slash belongs between rows of three")
            }
            Self::TooShort { marks } => write!(f, "a board has 9 marks, not {marks}"),
            Self::TooLong => f.write_str("a board has 9 marks, and this has more"),
        }
    }
}

/// Why stored bits or a grid make no [`Position`](crate::Position).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PositionError {
    /// The low 15 bits are no code.
    InvalidCode,
    /// No game reaches the board.
    Illegal(Illegal),
    /// The grid's rules are not 3×3, three in a row, without gravity.
    OtherRules,
}

impl From<InvalidCode> for PositionError {
    fn from(_: InvalidCode) -> Self {
        Self::InvalidCode
    }
}

impl From<Illegal> for PositionError {
    fn from(reason: Illegal) -> Self {
        Self::Illegal(reason)
    }
}

impl fmt::Display for PositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidCode => InvalidCode.fmt(f),
            Self::Illegal(reason) => write!(f, "no game reaches this board: {reason}"),
            Self::OtherRules => f.write_str("a position is 3×3, three in a row, without gravity"),
        }
    }
}

/// Why numbers make no [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RulesError {
    /// The width is 0 or over 4,096.
    Width(usize),
    /// The height is 0 or over 4,096.
    Height(usize),
    /// k is 0 or longer than both sides.
    K {
        /// The length asked for.
        k: usize,
        /// The limit.
        longer_side: usize,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Width(width) => write!(f, "width {width} is outside 1 to {MAX_SIDE}"),
            Self::Height(height) => write!(f, "height {height} is outside 1 to {MAX_SIDE}"),
            Self::K { k, longer_side } => {
                write!(f, "k = {k} is outside 1 to {longer_side}, the longer side")
            }
        }
    }
}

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
                    "{len} cells make no square with a side from 1 to {MAX_SIDE}"
                )
            }
            Self::InvalidByte { cell, byte } => {
                write!(f, "cell {cell}: {}", InvalidCell::Byte(byte))
            }
            Self::OffBoard { cell, len } => write!(f, "cell {cell} is off a board of {len} cells"),
        }
    }
}

impl Error for InvalidCode {}
impl Error for InvalidCell {}
impl Error for Illegal {}
impl Error for MoveError {}
impl Error for BatchError {}
impl Error for BoardError {}
impl Error for ParseBoardError {}
impl Error for PositionError {}
impl Error for RulesError {}
impl Error for GridError {}

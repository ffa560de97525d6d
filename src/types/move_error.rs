//! The reasons why a move is refused, in any game.

use core::error::Error;
use core::fmt;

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
    /// In ultimate tic-tac-toe, the last move named another board.
    WrongBoard,
    /// In ultimate tic-tac-toe, the board is won or full.
    ClosedBoard,
    /// In renju, the move would be a [`Foul`](crate::Foul) of Black's.
    Forbidden,
}

impl MoveError {
    /// The name under which it is stored, such as `in_air`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::OffBoard => "off_board",
            Self::Taken => "taken",
            Self::InAir => "in_air",
            Self::ColumnFull => "column_full",
            Self::NoGravity => "no_gravity",
            Self::WrongBoard => "wrong_board",
            Self::ClosedBoard => "closed_board",
            Self::Forbidden => "forbidden",
        }
    }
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
            Self::WrongBoard => "the last move named another board",
            Self::ClosedBoard => "the board is won or full",
            Self::Forbidden => "the move is forbidden to Black",
        })
    }
}

impl Error for MoveError {}

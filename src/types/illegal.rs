//! The reasons why no game reaches a board, of any size.

use core::error::Error;
use core::fmt;

/// Why a board is not accepted as one from a game. The first that applies is given.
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
    /// No order of moves gives this board. Only gravity and exact length can cause this.
    Unreachable,
    /// The search for an order of moves reached its [limit](crate::Grid::status), so the board may
    /// or may not be from a game.
    Undecided,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Floating => "a piece has an empty cell beneath it",
            Self::WrongCounts => "the numbers of marks do not fit whoever moved first",
            Self::BothWon => "both players have a line",
            Self::PlayedAfterWin => "play went on after the game was won",
            Self::Unreachable => "no order of moves gives this board",
            Self::Undecided => "the search for an order of moves reached its limit",
        })
    }
}

impl Error for Illegal {}

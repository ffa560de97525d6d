//! The result of perfect play.

use super::Player;
use core::fmt;

/// How a game ends if the winner hurries and the loser delays. Needs `book` or `openings`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Forecast {
    winner: Option<Player>,
    moves_left: u8,
}

impl Forecast {
    #[inline]
    pub(crate) const fn new(winner: Option<Player>, moves_left: u8) -> Forecast {
        Forecast { winner, moves_left }
    }

    /// Who wins, or `None` for a draw.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        self.winner
    }

    /// The moves until the end, counting both players'. A drawn game ends when the board is full.
    #[inline]
    pub const fn moves_left(self) -> u8 {
        self.moves_left
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(player) => write!(f, "{player} wins")?,
            None => f.write_str("a draw")?,
        }
        match self.moves_left {
            0 => Ok(()),
            1 => f.write_str(" in 1 move"),
            moves => write!(f, " in {moves} moves"),
        }
    }
}

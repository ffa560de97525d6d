//! The two kinds of answer: who has a line, and where a game stands.

use super::Player;
use core::fmt;

/// Who has a line, whether or not a game could reach the board.
///
/// Bit 0 of the value stands for X and bit 1 for O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(u8)]
pub enum Winner {
    /// Neither player: the game is drawn or unfinished.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "nobody"))]
    Nobody = 0,
    /// X alone.
    X = 1,
    /// O alone.
    O = 2,
    /// Both players, which no game reaches.
    #[cfg_attr(feature = "serde", serde(rename = "both"))]
    Both = 3,
}

impl Winner {
    /// The player who alone has a line.
    #[inline]
    pub const fn player(self) -> Option<Player> {
        match self {
            Winner::X => Some(Player::X),
            Winner::O => Some(Player::O),
            Winner::Nobody | Winner::Both => None,
        }
    }

    /// Reads the two low bits.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Winner {
        match bits & 3 {
            0 => Winner::Nobody,
            1 => Winner::X,
            2 => Winner::O,
            _ => Winner::Both,
        }
    }
}

impl From<Player> for Winner {
    #[inline]
    fn from(player: Player) -> Winner {
        Winner::from_bits(player.mark() as u8)
    }
}

impl From<Winner> for u8 {
    #[inline]
    fn from(winner: Winner) -> u8 {
        winner as u8
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["nobody", "X", "O", "both"][*self as usize])
    }
}

/// Where a legal game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on, and it is this player's turn.
    ToMove(Player),
    /// This player has a line.
    Won(Player),
    /// The board is full and nobody has a line.
    Draw,
}

impl Status {
    /// Whether the game is won or drawn.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self, Status::ToMove(_))
    }

    /// The player who has won, if one has.
    #[inline]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Status::Won(player) => Some(player),
            _ => None,
        }
    }

    /// The player whose turn it is, unless the game is over.
    #[inline]
    pub const fn to_move(self) -> Option<Player> {
        match self {
            Status::ToMove(player) => Some(player),
            _ => None,
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::ToMove(Player::X) => "X to move",
            Status::ToMove(Player::O) => "O to move",
            Status::Won(Player::X) => "X has won",
            Status::Won(Player::O) => "O has won",
            Status::Draw => "draw",
        })
    }
}

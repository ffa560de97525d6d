//! The answers: who has a line, where a game stands, and how it ends under perfect play.

use super::{Illegal, Player};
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

/// A board's [`Status`], or why it has none, in one byte. 0 to 4 are the C ABI's statuses.
///
/// ```
/// use noughts::{Illegal, Player, Standing, Status};
///
/// assert_eq!(Standing::XWon.status(), Some(Status::Won(Player::X)));
/// assert_eq!(Standing::BothWon.illegal(), Some(Illegal::BothWon));
/// assert_eq!(Standing::from(Ok(Status::Draw)) as u8, 4);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[repr(u8)]
#[non_exhaustive]
pub enum Standing {
    /// The game goes on, and it is X's turn.
    XToMove = 0,
    /// The game goes on, and it is O's turn.
    OToMove = 1,
    /// X has won.
    XWon = 2,
    /// O has won.
    OWon = 3,
    /// The board is full and nobody has a line.
    Draw = 4,
    /// See [`Illegal::Floating`].
    Floating = 5,
    /// See [`Illegal::WrongCounts`].
    WrongCounts = 6,
    /// See [`Illegal::BothWon`].
    BothWon = 7,
    /// See [`Illegal::PlayedAfterWin`].
    PlayedAfterWin = 8,
    /// The input is not a board: a code or a byte is out of range. This is the default, so that a
    /// slot which was never written cannot pass for a game.
    #[default]
    Invalid = 9,
    /// See [`Illegal::Unreachable`].
    Unreachable = 10,
    /// See [`Illegal::Undecided`].
    Undecided = 11,
}

impl Standing {
    /// Where the game stands, if the board is legal.
    #[inline]
    pub const fn status(self) -> Option<Status> {
        match self {
            Self::XToMove => Some(Status::ToMove(Player::X)),
            Self::OToMove => Some(Status::ToMove(Player::O)),
            Self::XWon => Some(Status::Won(Player::X)),
            Self::OWon => Some(Status::Won(Player::O)),
            Self::Draw => Some(Status::Draw),
            _ => None,
        }
    }

    /// Why the board is illegal. `None` if a game reaches it, and for [`Invalid`](Self::Invalid).
    #[inline]
    pub const fn illegal(self) -> Option<Illegal> {
        match self {
            Self::Floating => Some(Illegal::Floating),
            Self::WrongCounts => Some(Illegal::WrongCounts),
            Self::BothWon => Some(Illegal::BothWon),
            Self::PlayedAfterWin => Some(Illegal::PlayedAfterWin),
            Self::Unreachable => Some(Illegal::Unreachable),
            Self::Undecided => Some(Illegal::Undecided),
            _ => None,
        }
    }

    /// Converts the standing of a board whose bytes are known to be valid.
    #[inline]
    #[cfg(feature = "grid")]
    pub(crate) fn into_result(self) -> Result<Status, Illegal> {
        self.status()
            .ok_or(self.illegal().unwrap_or(Illegal::PlayedAfterWin))
    }
}

impl From<Status> for Standing {
    #[inline]
    fn from(status: Status) -> Standing {
        match status {
            Status::ToMove(Player::X) => Self::XToMove,
            Status::ToMove(Player::O) => Self::OToMove,
            Status::Won(Player::X) => Self::XWon,
            Status::Won(Player::O) => Self::OWon,
            Status::Draw => Self::Draw,
        }
    }
}

impl From<Illegal> for Standing {
    #[inline]
    fn from(reason: Illegal) -> Standing {
        match reason {
            Illegal::Floating => Self::Floating,
            Illegal::WrongCounts => Self::WrongCounts,
            Illegal::BothWon => Self::BothWon,
            Illegal::PlayedAfterWin => Self::PlayedAfterWin,
            Illegal::Unreachable => Self::Unreachable,
            Illegal::Undecided => Self::Undecided,
        }
    }
}

impl From<Result<Status, Illegal>> for Standing {
    #[inline]
    fn from(status: Result<Status, Illegal>) -> Standing {
        status.map_or_else(Standing::from, Standing::from)
    }
}

impl From<Standing> for u8 {
    #[inline]
    fn from(standing: Standing) -> u8 {
        standing as u8
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.status(), self.illegal()) {
            (Some(status), _) => status.fmt(f),
            (_, Some(reason @ Illegal::Undecided)) => write!(f, "undecided: {reason}"),
            (_, Some(reason)) => write!(f, "illegal: {reason}"),
            (None, None) => f.pad("not a board"),
        }
    }
}

/// How a game ends under perfect play, in which the winner hurries and the loser delays. It needs
/// the feature `book` or `openings`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg(any(feature = "book", feature = "openings"))]
pub struct Forecast {
    winner: Option<Player>,
    moves_left: u8,
}

#[cfg(any(feature = "book", feature = "openings"))]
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
    pub const fn moves_left(self) -> u8 {
        self.moves_left
    }
}

#[cfg(any(feature = "book", feature = "openings"))]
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

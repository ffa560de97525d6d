//! A status, or the reason for having none, in one byte.

use super::{Illegal, Player, Status};
use core::fmt;

/// All that is known of a stored board, in one byte. 0 to 4 are the C ABI's status codes.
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
    /// No board at all: a code or a byte is out of range. It is the default, so that a slot which
    /// was never answered does not pass for a game.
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

    /// Why the board is not accepted. `None` if a game reaches it, and for [`Invalid`](Self::Invalid).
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

    /// For a board whose bytes are known to be marks.
    #[inline]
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

//! The errors of `Games`.

use crate::MoveError;
use alloc::collections::TryReserveError;
use core::error::Error;
use core::fmt;

/// Why a call on [`Games`](crate::Games) was refused. No game has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GamesError {
    /// The games and their arrays could need over 16 GiB.
    TooMany,
    /// The allocator has no room.
    OutOfMemory,
    /// There is not one action for each game.
    UnequalLengths,
    /// The rules refuse an action.
    Refused {
        /// Which game, from 0.
        index: usize,
        /// Why it was refused.
        reason: MoveError,
    },
    /// The rival might win before the caller's first turn.
    NoTurn,
    /// The caller's `stop` was true.
    Stopped,
    /// A [`Snapshot`](crate::Snapshot) does not hold unfinished games under these rules.
    Damaged,
}

impl fmt::Display for GamesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooMany => "so many games are over the limit of 16 GiB",
            Self::OutOfMemory => "there is not enough memory for so many games",
            Self::UnequalLengths => "there must be one action for each game",
            Self::Refused { index, reason } => {
                return write!(f, "the action at index {index}: {reason}");
            }
            Self::NoTurn => "with k = 1, an opponent who moves first wins before your turn",
            Self::Stopped => "the work was stopped",
            Self::Damaged => "these saved games are damaged",
        })
    }
}

impl Error for GamesError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Refused { reason, .. } => Some(reason),
            _ => None,
        }
    }
}

impl From<TryReserveError> for GamesError {
    fn from(_: TryReserveError) -> GamesError {
        GamesError::OutOfMemory
    }
}

//! The errors of `Games`, and allocation that returns one.

use crate::MoveError;
use crate::engine::fallible;
use alloc::vec::Vec;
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

/// Every list that grows with the number of games is allocated through this, so that none can
/// abort.
pub fn try_with_capacity<T>(len: usize) -> Result<Vec<T>, GamesError> {
    fallible::try_with_capacity(len).map_err(|_| GamesError::OutOfMemory)
}

#[inline]
pub fn try_collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, GamesError> {
    let mut all = try_with_capacity(items.len())?;
    all.extend(items);
    Ok(all)
}

pub fn try_filled<T: Clone>(item: T, len: usize) -> Result<Vec<T>, GamesError> {
    fallible::try_filled(item, len).map_err(|_| GamesError::OutOfMemory)
}

/// A copy with the same capacity.
pub fn try_copy<T: Copy>(items: &Vec<T>) -> Result<Vec<T>, GamesError> {
    let mut copy = try_with_capacity(items.capacity())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

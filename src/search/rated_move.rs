//! One move of an analysis.

use crate::{Player, Status};
use alloc::vec::Vec;

/// A move that is not proved keeps at least this far from a certain win or loss.
const DOUBT: f32 = 0.01;

/// A move, with what a search found about it. [`Opponent::analyse`](crate::Opponent::analyse) makes
/// these. In ultimate, each move is the number 9 · board + cell.
#[derive(Clone, Debug, PartialEq)]
pub struct RatedMove {
    score: f32,
    proved: Option<Status>,
    /// This is never empty.
    pub(super) line: Vec<usize>,
}

impl RatedMove {
    pub(super) fn estimated(cell: usize, score: f32) -> RatedMove {
        RatedMove {
            score: score.clamp(DOUBT, 1.0 - DOUBT),
            proved: None,
            line: Vec::from([cell]),
        }
    }

    pub(super) fn certain(cell: usize, mover: Player, ending: Status) -> RatedMove {
        let score = ending
            .winner()
            .map_or(0.5, |winner| f32::from(winner == mover));
        RatedMove {
            score,
            proved: Some(ending),
            line: Vec::from([cell]),
        }
    }

    /// Where the mark goes.
    pub fn cell(&self) -> usize {
        self.line[0]
    }

    /// The points that the player who makes the move can expect: 1 for a win, ½ for a draw and 0
    /// for a loss. An estimate is calibrated on games between strong players, and lies between 0.01
    /// and 0.99.
    pub fn score(&self) -> f32 {
        self.score
    }

    /// How the game ends after this move with perfect play, if an exact search has proved that.
    pub fn proved(&self) -> Option<Status> {
        self.proved
    }

    /// The principal variation: this move, and the legal moves that the search expects to follow.
    /// It may stop short of the game's end.
    pub fn line(&self) -> &[usize] {
        &self.line
    }
}

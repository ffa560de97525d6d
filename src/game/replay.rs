//! A game from a list of its moves.

use super::Game;
use crate::{MoveError, Rules};
use core::{error::Error, fmt};

impl Game {
    /// The game after these cells are played in turn on an empty board.
    ///
    /// # Errors
    ///
    /// [`ReplayError`] for the first move that [`play`](Self::play) refuses.
    ///
    /// ```
    /// # use noughts::{Game, MoveError, Rules};
    /// assert_eq!(Game::from_moves(Rules::TIC_TAC_TOE, [4, 0])?.to_string(), "O../.X./...");
    ///
    /// let error = Game::from_moves(Rules::TIC_TAC_TOE, [4, 0, 4]).unwrap_err();
    /// assert_eq!((error.index(), error.reason()), (2, MoveError::Taken));
    /// # Ok::<(), noughts::ReplayError>(())
    /// ```
    pub fn from_moves(
        rules: Rules,
        cells: impl IntoIterator<Item = usize>,
    ) -> Result<Game, ReplayError> {
        Game::new(rules).replay(cells)
    }

    pub(crate) fn replay(
        mut self,
        cells: impl IntoIterator<Item = usize>,
    ) -> Result<Game, ReplayError> {
        for (index, cell) in cells.into_iter().enumerate() {
            self.play(cell).map_err(|reason| ReplayError {
                index,
                cell,
                reason,
            })?;
        }
        Ok(self)
    }
}

/// A move in a list was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReplayError {
    index: usize,
    cell: usize,
    reason: MoveError,
}

impl ReplayError {
    /// Where the move stands in the list, from 0.
    pub const fn index(self) -> usize {
        self.index
    }

    /// The cell that it named.
    pub const fn cell(self) -> usize {
        self.cell
    }

    /// Why it was refused.
    pub const fn reason(self) -> MoveError {
        self.reason
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ReplayError {
            index,
            cell,
            reason,
        } = self;
        write!(f, "the move at index {index}, to cell {cell}: {reason}")
    }
}

impl Error for ReplayError {}

//! The last-move check: walking outwards from one cell.

use super::view::check_length;
use super::{Grid, GridError};
use crate::engine::walk::wins_through;
use crate::{Cell, Player, Rules};

impl Grid<'_> {
    /// The last-move check: the player who has a winning line through this cell, if any.
    ///
    /// It reads only the four lines through the cell, at most k cells each way.
    ///
    /// # Errors
    ///
    /// [`GridError::OffBoard`] if there is no such cell.
    ///
    /// ```
    /// # use noughts::{Grid, Player, Rules};
    /// let grid = Grid::from_bytes(Rules::new(5, 1, 2)?, &[1, 1, 2, 0, 1])?;
    /// assert_eq!(grid.winner_through(1)?, Some(Player::X));
    /// assert_eq!(grid.winner_through(4)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winner_through(self, cell: usize) -> Result<Option<Player>, GridError> {
        let mark = mark_at(self.cells, cell)?;
        Ok(mark
            .player()
            .filter(|_| wins_through(self.rules, self.cells, cell, mark)))
    }

    /// [`winner_through`](Self::winner_through) for bytes, without the pass over the whole board
    /// that [`from_bytes`](Self::from_bytes) makes. Elsewhere than in `cell`, a byte above 2 is
    /// nobody's mark.
    ///
    /// # Errors
    ///
    /// [`GridError`] for a wrong length, a cell off the board, or a byte above 2 in that cell.
    ///
    /// ```
    /// # use noughts::{Grid, Player, Rules};
    /// let winner = Grid::winner_through_bytes(Rules::new(4, 1, 2)?, &[1, 2, 2, 0], 2)?;
    /// assert_eq!(winner, Some(Player::O));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winner_through_bytes(
        rules: Rules,
        cells: &[u8],
        cell: usize,
    ) -> Result<Option<Player>, GridError> {
        check_length(rules, cells.len())?;
        let byte = mark_at(cells, cell)?;
        let mark = Cell::from_digit(byte).ok_or(GridError::InvalidByte { cell, byte })?;
        Ok(mark
            .player()
            .filter(|_| wins_through(rules, cells, cell, byte)))
    }
}

fn mark_at<T: Copy>(cells: &[T], cell: usize) -> Result<T, GridError> {
    cells.get(cell).copied().ok_or(GridError::OffBoard {
        cell,
        len: cells.len(),
    })
}

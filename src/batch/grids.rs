//! Batches of boards under any rules.

use super::{LengthError, Marks, encode_batch, standing_batch};
use crate::vocabulary::Method;
use crate::words::{Shape, Words};
use crate::{Grid, Rules, Standing};

/// How many 3×3 boards are encoded before their codes are judged. Few enough to stay in cache.
const PIECE: usize = 1024;

impl Rules {
    /// Writes the standing of each board. The boards lie end to end, as bytes: 0 for empty, 1 for
    /// X and 2 for O. [`Marks::to_digits`] converts others.
    ///
    /// Each is judged as by [`Grid::status`]. One with any other byte is [`Standing::Invalid`], and
    /// costs only its own slot.
    ///
    /// # Errors
    ///
    /// [`LengthError`] unless there is exactly one board for each slot. Nothing is written.
    ///
    /// ```
    /// use noughts::{Rules, Standing::*};
    ///
    /// let cells = [
    ///     1, 1, 1,  2, 2, 0,  0, 0, 0,
    ///     1, 2, 1,  1, 2, 2,  2, 1, 1,
    ///     2, 2, 0,  0, 0, 0,  0, 0, 0,
    /// ];
    /// let mut standings = [Invalid; 3];
    /// Rules::TIC_TAC_TOE.standing_batch(&cells, &mut standings)?;
    /// assert_eq!(standings, [XWon, Draw, WrongCounts]);
    /// # Ok::<(), noughts::LengthError>(())
    /// ```
    pub fn standing_batch(
        self,
        cells: &[u8],
        standings: &mut [Standing],
    ) -> Result<(), LengthError> {
        LengthError::check(cells, standings, self.cell_count())?;
        let boards = cells.chunks_exact(self.cell_count());
        match self.method() {
            Method::Tables => {
                let mut codes = [0; PIECE];
                for (boards, standings) in cells
                    .as_chunks()
                    .0
                    .chunks(PIECE)
                    .zip(standings.chunks_mut(PIECE))
                {
                    let codes = &mut codes[..boards.len()];
                    encode_batch(boards, Marks::DIGITS, codes)?;
                    standing_batch(codes, self.first(), standings)?;
                }
            }
            Method::WinnerTable | Method::Words => {
                let shape = Shape::new(self);
                for (board, slot) in boards.zip(standings) {
                    let status = Words::from_bytes(board).map(|words| shape.status(words));
                    *slot = status.map_or(Standing::Invalid, Standing::from);
                }
            }
            Method::Scan => {
                for (board, slot) in boards.zip(standings) {
                    let status = Grid::from_bytes(self, board).map(Grid::status);
                    *slot = status.map_or(Standing::Invalid, Standing::from);
                }
            }
        }
        Ok(())
    }
}

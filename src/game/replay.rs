//! Replays a list of moves.

use super::Game;
use super::store::Store;
use crate::{MoveError, Rules};
use core::error::Error;
use core::fmt;

impl Game {
    /// The game after these cells are played on an empty board. In renju the last may be a foul,
    /// which [loses](Self::forfeit), so any [`history`](Self::history) from an empty board replays.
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
        let mut game = Game::new(rules);
        game.play_all(cells, false)?;
        Ok(game)
    }

    /// The game after pieces are dropped into these columns in turn, on an empty board. As in
    /// [`from_moves`](Self::from_moves), the last may be a foul.
    ///
    /// It may read past a refused move, but never more moves than the board has cells.
    ///
    /// # Errors
    ///
    /// [`ReplayError`] for the first move that [`play_column`](Self::play_column) refuses. Its
    /// [`cell`](ReplayError::cell) is the column.
    ///
    /// ```
    /// # use noughts::{Game, MoveError, Player, Rules, Status};
    /// let game = Game::from_columns(Rules::CONNECT_FOUR, [3, 4, 3, 4, 3, 4, 3])?;
    /// assert_eq!(game.status(), Status::Won(Player::X));
    ///
    /// let error = Game::from_columns(Rules::CONNECT_FOUR, [3, 7]).unwrap_err();
    /// assert_eq!((error.index(), error.cell(), error.reason()), (1, 7, MoveError::OffBoard));
    /// # Ok::<(), noughts::ReplayError>(())
    /// ```
    #[inline]
    pub fn from_columns(
        rules: Rules,
        columns: impl IntoIterator<Item = usize>,
    ) -> Result<Game, ReplayError> {
        let mut game = Game::new(rules);
        match &mut game.store {
            // Without exact length, a line stays a line. So one check at the end shows whether any
            // move came after a win, and only then are moves taken back.
            Store::Small(store) if rules.has_gravity() && !rules.has_exact_length() => {
                let mut refused = store.drop_all(columns.into_iter());
                game.status = loop {
                    match store.status_if_played_in_time() {
                        Some(status) => break status,
                        None => refused = store.undo().map(|(cell, _)| cell % rules.width()),
                    }
                };
                game.play_all(refused, true)?;
            }
            _ => game.play_all(columns, true)?,
        }
        Ok(game)
    }

    /// This game after more moves, played as a stored game's are: in renju the last may be a foul,
    /// which [loses](Self::forfeit).
    ///
    /// # Errors
    ///
    /// [`ReplayError`] for the first move that is refused. Its index counts the earlier moves too.
    pub fn with_moves(mut self, cells: &[usize]) -> Result<Game, ReplayError> {
        self.play_all(cells.iter().copied(), false)?;
        Ok(self)
    }

    /// Plays a list of moves, whose last may be a foul.
    #[inline(always)]
    pub(crate) fn play_all(
        &mut self,
        moves: impl IntoIterator<Item = usize>,
        is_column: bool,
    ) -> Result<(), ReplayError> {
        let mut moves = moves.into_iter();
        for cell in &mut moves {
            let played = if is_column {
                self.play_column(cell)
            } else {
                self.play(cell)
            };
            if let Err(reason) = played {
                let error = ReplayError {
                    index: self.history().len(),
                    cell,
                    is_column,
                    reason,
                };
                let is_last_foul = reason == MoveError::Forbidden && moves.next().is_none();
                return if is_last_foul {
                    self.play_foul(error)
                } else {
                    Err(error)
                };
            }
        }
        Ok(())
    }

    #[cold]
    fn play_foul(&mut self, refused: ReplayError) -> Result<(), ReplayError> {
        let cell = match refused.is_column {
            true => self.landing(refused.cell),
            false => Ok(refused.cell),
        };
        cell.and_then(|cell| self.play_or_forfeit(cell))
            .map(drop)
            .map_err(|_| refused)
    }
}

/// A move in a list was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReplayError {
    index: usize,
    cell: usize,
    is_column: bool,
    reason: MoveError,
}

impl ReplayError {
    /// Where the move stands in the list, from 0.
    pub const fn index(self) -> usize {
        self.index
    }

    /// The cell that it named, or for [`Game::from_columns`] the column.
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
        let (index, cell, reason) = (self.index, self.cell, self.reason);
        let kind = if self.is_column { "column" } else { "cell" };
        write!(f, "the move at index {index}, to {kind} {cell}: {reason}")
    }
}

impl Error for ReplayError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.reason)
    }
}

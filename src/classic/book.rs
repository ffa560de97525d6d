//! Perfect play, read from the book that `build.rs` solved.

use super::tables::{BOOK, MOVES_BACK};
use super::{Moves, Position, Symmetry};
use crate::{Forecast, Player, Status};

impl Position {
    /// Every move that wins fastest, else every move that draws, else every move that loses
    /// slowest. A finished game has none. Needs the `book` feature.
    ///
    /// ```
    /// # use noughts::{Player, Position};
    /// // Only the centre holds against a corner.
    /// let position = Position::start(Player::X).play(8)?;
    /// assert!(position.best_moves().into_iter().eq([4]));
    /// # Ok::<(), noughts::MoveError>(())
    /// ```
    #[inline]
    pub fn best_moves(self) -> Moves {
        let (entry, to_canonical) = self.book_entry();
        let rows = &MOVES_BACK[to_canonical as usize];
        Moves(
            (0..3)
                .map(|row| rows[row][usize::from(entry >> (3 * row) & 7)])
                .sum(),
        )
    }

    /// The result of perfect play. A finished game forecasts its own result, with no moves left.
    /// Needs the `book` feature.
    ///
    /// ```
    /// # use noughts::{Player, Position};
    /// let forecast = Position::new("XO./.../...".parse()?, Player::X)?.forecast();
    /// assert_eq!((forecast.winner(), forecast.moves_left()), (Some(Player::X), 5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn forecast(self) -> Forecast {
        let (winner, moves_left) = match self.status() {
            Status::Won(player) => (Some(player), 0),
            Status::Draw => (None, 0),
            Status::ToMove(player) => match (self.book_entry().0 >> 9) as u8 {
                0 => (None, self.board().empty_cells().len() as u8),
                // Whoever makes the last move wins.
                moves if moves % 2 == 1 => (Some(player), moves),
                moves => (Some(player.other()), moves),
            },
        };
        Forecast::new(winner, moves_left)
    }

    /// The book's entry, or 0 for a finished game, and the symmetry that leads to its key.
    #[inline]
    fn book_entry(self) -> (u16, Symmetry) {
        let (key, to_canonical) = match self.first() {
            Player::X => self.board(),
            Player::O => self.board().swap_players(),
        }
        .canonical();
        (BOOK.get(&key.code()).copied().unwrap_or(0), to_canonical)
    }
}

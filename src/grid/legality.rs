//! Whether a game can reach a board.

use super::Grid;
use crate::{Cell, Illegal, Line, Player, Position, Status, Winner};

impl Grid<'_> {
    /// Whose turn it is or how the game ended, in time linear in the cells.
    ///
    /// A board is legal when no piece floats, the counts fit whoever moved first, at most one
    /// player has a line, that player moved last, and one cell lies in every winning stretch of k.
    ///
    /// That test is exact for free placement. With gravity or exact length it never rejects a
    /// board that a game can reach, but it may accept one that no game can.
    ///
    /// # Errors
    ///
    /// The first [`Illegal`] reason that applies.
    ///
    /// ```
    /// # use noughts::{Grid, Illegal, Rules};
    /// let rules = Rules::square(2)?.with_gravity();
    /// assert_eq!(Grid::from_bytes(rules, &[1, 0, 0, 2])?.status(), Err(Illegal::Floating));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn status(self) -> Result<Status, Illegal> {
        if self.rules.has_gravity() && self.has_floating_piece() {
            return Err(Illegal::Floating);
        }
        if let Some(board) = self.as_board() {
            return Position::new(board, self.rules.first()).map(Position::status);
        }
        let (first, second) = (self.rules.first(), self.rules.first().other());
        let (firsts, seconds) = (self.count(first), self.count(second));
        let to_move = match firsts.checked_sub(seconds) {
            Some(0) => first,
            Some(1) => second,
            _ => return Err(Illegal::WrongCounts),
        };
        match self.winner() {
            Winner::Nobody if firsts + seconds == self.cells.len() => Ok(Status::Draw),
            Winner::Nobody => Ok(Status::ToMove(to_move)),
            Winner::Both => Err(Illegal::BothWon),
            winner if winner == to_move.into() || !self.one_move_made_every_line() => {
                Err(Illegal::PlayedAfterWin)
            }
            _ => Ok(Status::Won(to_move.other())),
        }
    }

    fn count(self, player: Player) -> usize {
        self.cells
            .iter()
            .filter(|&&cell| cell == player.mark())
            .count()
    }

    fn has_floating_piece(self) -> bool {
        let beneath = &self.cells[self.rules.width()..];
        let floats = |(&cell, &beneath)| cell != Cell::Empty && beneath == Cell::Empty;
        self.cells.iter().zip(beneath).any(floats)
    }

    fn one_move_made_every_line(self) -> bool {
        let k = self.rules.k();
        let mut lines = self.winning_lines();
        // At most four runs meet in a cell.
        let meeting: [Option<Line>; 4] = core::array::from_fn(|_| lines.next());
        let completes_all = |cell| {
            meeting
                .iter()
                .flatten()
                .all(|&line| is_in_every_stretch(cell, line, k))
        };
        lines.next().is_none() && meeting[0].is_some_and(|line| line.cells().any(completes_all))
    }
}

/// Whether the cell is on the line, with fewer than k of the line's cells on either side of it.
fn is_in_every_stretch(cell: usize, line: Line, k: usize) -> bool {
    let is_near = |distance: Option<usize>| {
        distance.is_some_and(|apart| apart.is_multiple_of(line.step()) && apart / line.step() < k)
    };
    is_near(cell.checked_sub(line.start())) && is_near(line.end().checked_sub(cell))
}

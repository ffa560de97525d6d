//! Walking along runs of equal cells: the last-move check, and the list of winning lines.

use super::Grid;
use super::direction::Direction;
use crate::{Cell, GridError, Line, Player, Winner};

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
        let len = self.cells.len();
        let mark = self.get(cell).ok_or(GridError::OffBoard { cell, len })?;
        Ok(mark.player().filter(|_| self.wins_through(cell, mark)))
    }

    /// Each whole winning run, once, in order of `(start, end)`. All of them take linear time.
    ///
    /// ```
    /// # use noughts::{Grid, Rules};
    /// let grid = Grid::from_bytes(Rules::new(6, 1, 3)?, &[0, 1, 1, 1, 1, 2])?;
    /// assert!(grid.winning_lines().map(|line| (line.start(), line.end())).eq([(1, 4)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_lines(self) -> impl Iterator<Item = Line> + Clone {
        // The scan is many times faster than the walk, and most boards have no line.
        let starts = if self.winner() == Winner::Nobody {
            0
        } else {
            self.cells.len()
        };
        (0..starts)
            .filter_map(move |start| self.lines_from(start))
            .flatten()
            .flatten()
    }

    /// The winning runs that begin at a cell, in order. `None` saves time where none does.
    fn lines_from(self, start: usize) -> Option<[Option<Line>; 4]> {
        let mark = self.cells[start];
        let player = mark.player()?;
        let mut lines = Direction::ALL.map(|direction| {
            let (before, after) = direction.room(self.rules, start);
            let stride = direction.stride(self.rules);
            if after + 1 < self.rules.k()
                || self.repeats(start, mark, -(stride as isize), before.min(1)) > 0
            {
                return None;
            }
            let len = 1 + self.repeats(start, mark, stride as isize, after);
            self.rules
                .wins_with(len)
                .then(|| Line::new(player, start, stride, len))
        });
        lines.iter().find_map(Option::as_ref)?;
        lines.sort_unstable();
        // Under k = 1 a lone cell is a run in several directions.
        for i in 0..3 {
            if lines[i] == lines[i + 1] {
                lines[i] = None;
            }
        }
        Some(lines)
    }

    /// Whether a cell, taken to hold `mark`, lies in a run of winning length.
    pub(super) fn wins_through(self, cell: usize, mark: Cell) -> bool {
        // Written out, so that each walk is compiled for its own direction.
        self.wins_along(cell, mark, Direction::Right)
            || self.wins_along(cell, mark, Direction::Down)
            || self.wins_along(cell, mark, Direction::DownRight)
            || self.wins_along(cell, mark, Direction::DownLeft)
    }

    #[inline(always)]
    pub(super) fn wins_along(self, cell: usize, mark: Cell, direction: Direction) -> bool {
        let (before, after) = direction.room(self.rules, cell);
        let (k, stride) = (self.rules.k(), direction.stride(self.rules) as isize);
        if before + 1 + after < k {
            return false;
        }
        // k steps each way are enough to tell exactly k from more.
        let backwards = self.repeats(cell, mark, -stride, before.min(k));
        let forwards = self.repeats(cell, mark, stride, after.min(k));
        self.rules.wins_with(backwards + 1 + forwards)
    }

    /// How many steps from a cell, up to `limit`, find `mark`.
    #[inline]
    fn repeats(self, cell: usize, mark: Cell, stride: isize, limit: usize) -> usize {
        let at = |steps: usize| self.cells[cell.wrapping_add_signed(steps as isize * stride)];
        (0..limit).take_while(|steps| at(steps + 1) == mark).count()
    }
}

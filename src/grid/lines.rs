//! The list of winning lines.

use super::Grid;
use super::walk::repeats;
use crate::vocabulary::Direction;
use crate::{Board, Line, Winner};

impl Grid<'_> {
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
        let has_lines = self.winner() != Winner::Nobody;
        let board = self.as_board().filter(|_| has_lines);
        let starts = if has_lines && board.is_none() {
            self.cells.len()
        } else {
            0
        };
        let walked = (0..starts)
            .filter_map(move |start| self.lines_from(start))
            .flatten()
            .flatten();
        board
            .into_iter()
            .flat_map(Board::winning_lines)
            .chain(walked)
    }

    /// The winning runs that begin at a cell, in order. `None` saves time where none does.
    fn lines_from(self, start: usize) -> Option<[Option<Line>; 4]> {
        let mark = self.cells[start];
        let player = mark.player()?;
        let mut lines = Direction::ALL.map(|direction| {
            let (before, after) = direction.room(self.rules, start);
            let stride = direction.stride(self.rules);
            if after + 1 < self.rules.k()
                || repeats(self.cells, start, mark, -(stride as isize), before.min(1)) > 0
            {
                return None;
            }
            let len = 1 + repeats(self.cells, start, mark, stride as isize, after);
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
}

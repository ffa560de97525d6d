//! A grid's lines: the winning ones, and its rows, columns and diagonals.

use super::Grid;
use crate::engine::bitboard::Bits;
use crate::engine::walk::{Direction, Run};
use crate::{Board, Cell, Line, Winner};

/// How many cells are filtered at a time.
const BLOCK: usize = 64;
/// How many cells of a run the filter tests. More would cost more than the walks that they saved.
const SIEVE_DEPTH: usize = 8;

impl Grid<'_> {
    /// Each maximal winning run, once, in order of `(start, end)`. They take linear time.
    ///
    /// ```
    /// # use noughts::{Grid, Rules};
    /// let grid = Grid::from_bytes(Rules::new(6, 1, 3)?, &[0, 1, 1, 1, 1, 2])?;
    /// assert!(grid.winning_lines().map(|line| (line.start(), line.end())).eq([(1, 4)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winning_lines(self) -> impl Iterator<Item = Line> + Clone {
        // A `Result` lets two iterators of different types share one return type.
        let mut lines = self
            .as_board()
            .map(Board::winning_lines)
            .ok_or_else(|| self.scanned_lines());
        core::iter::from_fn(move || lines.as_mut().map_or_else(Iterator::next, Iterator::next))
    }

    fn scanned_lines(self) -> impl Iterator<Item = Line> + Clone {
        // One pass finds all the lines of a legal board. A board with more needs a second pass.
        let few = self.few_lines();
        let mut sorted = few.unwrap_or_default();
        sorted.sort_unstable();
        let many = (0..if few.is_some() { 0 } else { self.cells.len() })
            .step_by(BLOCK)
            .flat_map(move |first| self.possible_starts(first).map(move |lane| first + lane))
            .filter_map(move |start| self.lines_from(start));
        core::iter::once(sorted).chain(many).flatten().flatten()
    }

    /// Where length must be exact, the runs that are longer than k.
    pub(super) fn overlines(self) -> impl Iterator<Item = Line> {
        let longer = self.rules.for_overlines().into_iter();
        longer.flat_map(move |rules| Grid { rules, ..self }.scanned_lines())
    }

    pub(super) fn who_has_overline(self) -> Winner {
        let longer = self.rules.for_overlines();
        longer.map_or(Winner::Nobody, |rules| Grid { rules, ..self }.winner())
    }

    /// A superset of the cells at which a line starts, within the block that begins at `first`.
    fn possible_starts(self, first: usize) -> Bits {
        let mut starts = [0; BLOCK];
        for direction in Direction::fitting(self.rules) {
            let mut held = [Winner::Both as u8; BLOCK];
            for step in 0..self.rules.k().min(SIEVE_DEPTH) {
                let further = self
                    .cells
                    .get(first + step * direction.stride(self.rules)..);
                held.iter_mut()
                    .zip(further.unwrap_or_default())
                    .for_each(|(lane, &cell)| *lane &= cell as u8);
            }
            starts
                .iter_mut()
                .zip(held)
                .for_each(|(start, lane)| *start |= lane);
        }
        let lanes = 0..BLOCK.min(self.cells.len() - first);
        Bits(lanes.map(|lane| u64::from(starts[lane] != 0) << lane).sum())
    }

    /// The winning runs that begin at a cell, in order. `None` saves time where none does.
    fn lines_from(self, start: usize) -> Option<[Option<Line>; 4]> {
        let mark = self.cells[start];
        let player = mark.player()?;
        let mut lines = Direction::ALL.map(|direction| {
            let holds = |cell: usize| self.cells[cell] == mark;
            let (before, after) = direction.room(self.rules, start);
            // Measuring a run only from its first cell keeps the whole list linear.
            if after + 1 < self.rules.k()
                || before > 0 && holds(start - direction.stride(self.rules))
            {
                return None;
            }
            let whole = Run::through(self.rules, start, direction, after, holds);
            self.rules
                .wins_with(whole.len(), mark)
                .then(|| whole.line_of(player))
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

impl Grid<'_> {
    /// Each row from the top, left to right.
    ///
    /// ```
    /// # use noughts::{Grid, Rules};
    /// fn text(line: impl Iterator<Item = noughts::Cell>) -> String {
    ///     line.map(char::from).collect()
    /// }
    ///
    /// let grid = Grid::from_bytes(Rules::new(3, 2, 2)?, &[1, 2, 0, 0, 1, 2])?;
    /// assert!(grid.rows().map(text).eq(["XO.", ".XO"]));
    /// assert!(grid.columns().map(text).eq(["X.", "OX", ".O"]));
    /// assert!(grid.diagonals().map(text).eq(["XX", "OO", "O.", ".X"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rows(self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Cell>> {
        self.cells
            .chunks(self.rules.width())
            .map(|row| row.iter().copied())
    }

    /// Each column from the left, top to bottom.
    pub fn columns(self) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = Cell>> {
        (0..self.rules.width()).map(move |top| self.onwards_from(top, Direction::Down))
    }

    /// Each diagonal at least k long, top to bottom: those that run down to the right, then those
    /// that run down to the left, each kind in order of its first cell.
    ///
    /// On N×N with k = N these are the two long ones, also when N is 1.
    pub fn diagonals(self) -> impl Iterator<Item = impl ExactSizeIterator<Item = Cell>> {
        let (width, height) = (self.rules.width(), self.rules.height());
        [(Direction::DownRight, 0), (Direction::DownLeft, width - 1)]
            .into_iter()
            .flat_map(move |(direction, side)| {
                let starts = (0..width).chain((1..height).map(move |row| row * width + side));
                starts.map(move |start| self.onwards_from(start, direction))
            })
            .filter(move |diagonal| diagonal.len() >= self.rules.k())
    }

    fn onwards_from(
        self,
        start: usize,
        direction: Direction,
    ) -> impl ExactSizeIterator<Item = Cell> {
        let (_, after) = direction.room(self.rules, start);
        let stride = direction.stride(self.rules);
        (0..after + 1).map(move |step| self.cells[start + step * stride])
    }
}
